/* The boards in the data folder's boards/, for the list that shows them. */
#ifndef STORE_OWN_BOARDS_H
#define STORE_OWN_BOARDS_H

#include <serpentine/ladders.h>

#include "store/shelf.h"

enum {
    OWN_BOARD_TITLE_SIZE = 64
};

typedef struct own_board {
    char path[FOLDER_PATH_SIZE];
    char title[OWN_BOARD_TITLE_SIZE]; /* From its file's name: my-hill.txt is "My hill". */
    sp_ladders_board *board;          /* NULL if it cannot be read. */
    sp_error problem;                 /* Why not, with the file's name and the line. */
} own_board;

/* Start from zero. */
typedef struct own_boards {
    own_board *list; /* In order of their files' names. */
    size_t count;
} own_boards;

/* Lists every file, readable or not. */
own_boards own_boards_read(const folder *f);
void own_boards_release(own_boards *boards);

/* Returns the place in the list of the board at `path`, or -1. */
int own_boards_find(const own_boards *boards, const char *path);

/* Names the file after the title, and leaves its text alone. `path` follows the file. */
sp_status own_boards_rename(const folder *f, char path[FOLDER_PATH_SIZE], const char *title,
                            sp_error *error);

#endif
