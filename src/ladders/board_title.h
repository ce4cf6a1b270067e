/* Finding a board's title in its file. */
#ifndef LADDERS_BOARD_TITLE_H
#define LADDERS_BOARD_TITLE_H

#include "ladders/board_reader.h"

/* As a comment, any words at all can be a title, even those that look like a jump or a size. */
#define TITLE_COMMENT "# Title:"

/* Returns whether a line begins with such a comment, in any case. */
bool sp_board_title_is_comment(const char *text, size_t size);

/*
 * Reads the first such comment, or else the first title above the jumps, and returns the number of
 * its line. With neither it returns 0, and leaves `title` alone.
 */
size_t sp_board_title_read(board_reader start, char title[SP_LADDERS_TITLE_SIZE]);

#endif
