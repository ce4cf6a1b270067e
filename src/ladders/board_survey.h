/* What can be told about a board file only by looking ahead. */
#ifndef LADDERS_BOARD_SURVEY_H
#define LADDERS_BOARD_SURVEY_H

#include "ladders/board_reader.h"

/* What the first line of numbers is, in the forms that programming exercises use. */
typedef enum board_opening {
    OPENING_PLAIN,        /* A jump, or a count of jumps. */
    OPENING_TWO_COUNTS,   /* "2 3", above two jumps of one kind and then three of the other. */
    OPENING_MAYBE_COUNTS, /* A jump that could also be two counts, or a size and a count. */
    OPENING_BOARD_COUNT,  /* A lone number above another, too small to be the size. */
    OPENING_SIZE          /* A lone number that counts nothing, and that no square exceeds. */
} board_opening;

typedef struct board_survey {
    board_opening opening;
    size_t opening_line;
    int highest;       /* The highest square of any jump. */
    bool has_sections; /* A heading follows a jump. */
} board_survey;

board_survey sp_board_survey_take(board_reader reader);

/* Returns whether the reader is on a count or heading with nothing below but players' names. */
bool sp_board_lists_players(board_reader reader);

#endif
