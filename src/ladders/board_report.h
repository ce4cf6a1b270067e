/* Errors and warnings about a board file, each with the file's name and a line. */
#ifndef LADDERS_BOARD_REPORT_H
#define LADDERS_BOARD_REPORT_H

#include <serpentine/ladders_board.h>

#include "base/lines.h"
#include "base/macros.h"

/* What a warning is about. Only the first on each topic is kept. */
typedef enum board_topic {
    TOPIC_SIZE,
    TOPIC_OPENING,
    TOPIC_COLUMNS,
    TOPIC_SECTION,
    TOPIC_TOTAL,
    TOPIC_PLAYERS,
    TOPIC_COUNT
} board_topic;

typedef struct board_report {
    const char *name;
    sp_error *error;
    char warnings[TOPIC_COUNT][SP_ERROR_SIZE];
} board_report;

/* Records a failure as "name:line: 'the line' ...", and returns false. */
bool sp_board_refuse(board_report *report, const sp_lines *line, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Records a warning in the same form. */
void sp_board_warn(board_report *report, board_topic topic, const sp_lines *line,
                   const char *format, ...) PRINTF_LIKE(4, 5);

/* Puts the name, and the line unless it is 0, before a failure already recorded. Returns false. */
bool sp_board_locate(board_report *report, size_t line);

/* Gives the warnings to the board. Returns false if there is no memory for them. */
bool sp_board_hand_over(board_report *report, sp_ladders_board *board);

#endif
