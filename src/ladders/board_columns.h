/* A header row, and which way the two squares of a jump are to be taken. */
#ifndef LADDERS_BOARD_COLUMNS_H
#define LADDERS_BOARD_COLUMNS_H

#include <serpentine/ladders_board.h>

#include "ladders/board_tokens.h"

/* What the first and the second square are called, each as a part of MEANS_ROLE. */
typedef struct board_roles {
    unsigned first, second;
} board_roles;

typedef struct board_columns {
    board_roles roles;
    uint64_t others;  /* A bit for each cell that is no part of a jump, such as a note. */
    size_t last_cell; /* Counting from 0. */
} board_columns;

/* Returns whether the line names both squares of a jump, and fills `columns` only if so. */
bool sp_board_columns_read(board_tokens tokens, board_columns *columns);

/* Returns whether the roles are a top and a bottom, and the squares as written bear that out. */
bool sp_board_roles_are_heights(board_roles roles, sp_ladders_jump written);

/* Turns two squares, as written, into a jump. `kind` is MEANS_SNAKE, MEANS_LADDER or 0. */
sp_ladders_jump sp_board_roles_apply(board_roles roles, unsigned kind, sp_ladders_jump written);

#endif
