/* Telling a level, a board and a record apart by what is in them, whatever they are called. */
#ifndef STORE_FILE_KIND_H
#define STORE_FILE_KIND_H

#include <stdbool.h>

#include <serpentine/error.h>

typedef enum file_kind {
    FILE_KIND_NONE,
    FILE_KIND_LEVEL,
    FILE_KIND_BOARD,
    FILE_KIND_RECORD
} file_kind;

/*
 * A level or a board has been read through, but a record only looks like one. For FILE_KIND_NONE
 * the error has the file's name, and the fault in it as whichever it is more like.
 */
file_kind file_kind_of(const char *path, sp_error *error);

/* Returns whether a file is a board, or has a fault and is more like a board than a level. */
bool file_kind_is_like_board(const char *path);

#endif
