/* Finding a board's title in its file. */
#ifndef LADDERS_BOARD_TITLE_H
#define LADDERS_BOARD_TITLE_H

#include "ladders/board_reader.h"

/* As a comment, any words at all can be a title, even those that look like a jump or a size. */
#define TITLE_COMMENT "# Title:"

/* Takes the first such comment, or else the first title above the jumps. */
void sp_board_title_read(board_reader start, sp_ladders_board *board);

#endif
