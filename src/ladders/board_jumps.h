/* Putting a file's jumps on its board, and checking them against what the file says of them. */
#ifndef LADDERS_BOARD_JUMPS_H
#define LADDERS_BOARD_JUMPS_H

#include "ladders/board_reader.h"
#include "ladders/board_report.h"

/* Adds the jump that the reader is on. `has_sections` is as in the file's survey. */
bool sp_board_jumps_add(sp_ladders_board *board, const board_reader *r, bool has_sections,
                        board_report *report);

/* Warns of a line such as "Snakes: 3", from the reader on, that the finished board belies. */
void sp_board_jumps_check_totals(const sp_ladders_board *board, board_reader r,
                                 board_report *report);

#endif
