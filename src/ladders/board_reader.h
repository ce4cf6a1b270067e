/* Walking through a board file, with each line taken under the headings above it. */
#ifndef LADDERS_BOARD_READER_H
#define LADDERS_BOARD_READER_H

#include "base/lines.h"
#include "ladders/board_line.h"

/* Set `lines` and zero the rest to begin. A copy reads on independently. */
typedef struct board_reader {
    sp_lines lines;
    board_line line;

    /* These hold on a LINE_JUMPS. */
    sp_ladders_jump written; /* The two squares in the order of the text. */
    sp_ladders_jump jump;
    bool unsure;    /* They are a top and a bottom, and nothing says of what. */
    bool misplaced; /* They are not in the columns that the header row gives them. */

    unsigned section; /* The kind that the latest heading named, or 0. */
    board_columns columns;
    board_tokens rest; /* What is left of a list of jumps. */
} board_reader;

/* Moves to the next line that is not blank, or the next jump of a list. Returns false if none. */
bool sp_board_reader_next(board_reader *reader);

#endif
