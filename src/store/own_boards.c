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

static void open_board(own_board *own, const char *name)
{
    size_t size = 0;
    char *text = file_read(own->path, BOARD_SHELF.limit, &size, &own->problem);
    own->board = text != NULL ? sp_ladders_board_parse(text, size, name, &own->problem) : NULL;
    free(text);
    write_title(own->title, name);
}

own_boards own_boards_read(const folder *f)
{
    const shelf_listing files = shelf_list(f, &BOARD_SHELF);
    own_boards boards = {.list = files.count > 0 ? calloc(files.count, sizeof *boards.list) : NULL};
    for (size_t i = 0; boards.list != NULL && i < files.count; i++) {
        own_board *own = &boards.list[boards.count];
        if (shelf_path(f, &BOARD_SHELF, files.entries[i].name, own->path)) {
            open_board(own, files.entries[i].name);
            boards.count++;
        }
    }
    free(files.entries);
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
