/* What the library may do to a board, beyond what its users may. */
#ifndef LADDERS_BOARD_H
#define LADDERS_BOARD_H

#include <serpentine/ladders_board.h>

/* Adds a copy of `text` to what sp_ladders_board_warning gives. */
sp_status sp_board_add_warning(sp_ladders_board *board, const char *text, sp_error *error);

#endif
