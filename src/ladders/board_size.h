/* Deciding how many squares a board file has. */
#ifndef LADDERS_BOARD_SIZE_H
#define LADDERS_BOARD_SIZE_H

#include "ladders/board_report.h"
#include "ladders/board_survey.h"

typedef struct board_size {
    int squares;
    size_t line; /* The line that gave it, or 0 if it is the usual size. */
} board_size;

/*
 * A line such as "size 30" decides. Failing that, the first title or opening number that states a
 * size which holds every jump does. Any other that disagrees gets a warning.
 */
bool sp_board_size_read(board_reader start, const board_survey *survey, board_report *report,
                        board_size *size);

#endif
