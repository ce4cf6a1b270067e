/*
 * What is read before a file's own parser is chosen: a typed path, the kind of a dropped file, and
 * the header of unsaved work. No path in the input is ever opened.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <serpentine/snake_level.h>

#include "fuzz/fuzz.h"
#include "screens/typed_path.h"
#include "store/file_kind.h"
#include "store/unsaved.h"

#define WORK "unsaved/levels-input.txt"

enum {
    SHORT_PATH_SIZE = 48 /* So that inputs often overflow it. */
};

static void read_as_path(const char *typed)
{
    char path[SHORT_PATH_SIZE];
    typed_path_resolve(typed, path, sizeof path);
    const bool as_typed = strncmp(path, typed, sizeof path - 1) == 0;
    const bool is_address = strncmp(typed, "file://", strlen("file://")) == 0;
    expect(strlen(path) < sizeof path);
    expect(as_typed || typed[0] == '~' || (is_address && path[0] == '/'));
}

static void read_as_dropped(const char *path, const char *text, size_t size)
{
    sp_error error = {0};
    const file_kind kind = file_kind_of(path, &error);
    sp_snake_level *level = sp_snake_level_parse(text, size, "input", NULL);
    sp_ladders_board *board = sp_ladders_board_parse(text, size, "input", NULL);
    expect(kind != FILE_KIND_LEVEL || level != NULL);
    expect(kind != FILE_KIND_BOARD || board != NULL);
    if (kind == FILE_KIND_NONE) {
        expect(level == NULL && board == NULL);
        expect_refusal(&error, strrchr(path, '/') + 1);
    } else {
        expect(file_kind_is_like_board(path) == (kind == FILE_KIND_BOARD));
    }
    sp_ladders_board_destroy(board);
    sp_snake_level_destroy(level);
}

/* Work is recovered with its path and all that follows that, or else set aside with a note. */
static void read_as_unsaved_work(const char *whole)
{
    unsaved_hold hold = {0};
    shelf_file file = {0};
    notes n = {0};
    char *text = unsaved_recover(fuzz_folder(), &LEVEL_SHELF, &hold, &file, &n);
    unsaved_let_go(fuzz_folder(), &hold);
    if (text == NULL) {
        char aside[FOLDER_PATH_SIZE];
        expect(folder_path(fuzz_folder(), WORK ".damaged-1", aside) && remove(aside) == 0);
        expect(n.count == 1);
        expect_printable(n.lines[0]);
        return;
    }
    const char *origin = strchr(whole, '\n') + 1;
    const size_t length = strlen(file.path);
    expect(strncmp(origin, file.path, length) == 0 && strcmp(origin + length + 1, text) == 0);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char path[FOLDER_PATH_SIZE];
    expect(folder_path_to_write(fuzz_folder(), WORK, path, &(notes){0}));
    fuzz_store(WORK, data, size, path);
    char *text = fuzz_string(data, size);
    read_as_path(text);
    read_as_dropped(path, (const char *)data, size);
    read_as_unsaved_work(text);
    free(text);
    return 0;
}
