#include "store/own_boards.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static void write_title(char title[OWN_BOARD_TITLE_SIZE], const char *name)
{
    sp_utf8_copy(title, OWN_BOARD_TITLE_SIZE, sp_quote(name).text);
    char *extension = strrchr(title, '.');
    if (extension != NULL) {
        *extension = '\0';
    }
    for (char *gap = title; (gap = strchr(gap, '-')) != NULL;) {
        *gap = ' ';
    }
    title[0] = (char)toupper((unsigned char)title[0]);
}

static void open_board(void *item, const shelf_text *file)
{
    own_board *own = item;
    memcpy(own->path, file->path, sizeof own->path);
    own->problem = file->problem;
    if (file->text != NULL) {
        own->board = sp_ladders_board_parse(file->text, file->size, file->name, &own->problem);
    }
    write_title(own->title, file->name);
}

own_boards own_boards_read(const folder *f)
{
    own_boards boards;
    boards.list = shelf_read_all(f, &BOARD_SHELF, sizeof *boards.list, open_board, &boards.count);
    return boards;
}

void own_boards_release(own_boards *boards)
{
    for (size_t i = 0; i < boards->count; i++) {
        sp_ladders_board_destroy(boards->list[i].board);
    }
    free(boards->list);
    *boards = (own_boards){0};
}

int own_boards_find(const own_boards *boards, const char *path)
{
    int place = (int)boards->count - 1;
    while (place >= 0 && strcmp(boards->list[place].path, path) != 0) {
        place--;
    }
    return place;
}

sp_status own_boards_rename(const folder *f, char path[FOLDER_PATH_SIZE], const char *title,
                            sp_error *error)
{
    shelf_file file = {0};
    memcpy(file.path, path, sizeof file.path);
    const sp_status status = shelf_rename(f, &BOARD_SHELF, &file, title, error);
    memcpy(path, file.path, sizeof file.path);
    return status;
}
