/* What one line of a board file says, taken by itself. */
#ifndef LADDERS_BOARD_LINE_H
#define LADDERS_BOARD_LINE_H

#include "ladders/board_columns.h"

typedef enum board_line_type {
    LINE_BLANK,       /* Nothing but separators and a comment. */
    LINE_TITLE,       /* Words that cannot be meant as a jump. */
    LINE_HEADING,     /* "Ladders:", or "from,to". */
    LINE_PLAYERS,     /* "Players: 2". */
    LINE_SIZE,        /* "size 30". */
    LINE_LIKELY_SIZE, /* "My board, 30 squares". */
    LINE_COUNT,       /* A lone number. */
    LINE_TOTAL,       /* "Snakes: 3". */
    LINE_JUMPS,       /* One pair of squares, or a list of pairs. */
    LINE_BAD_SIZE,
    LINE_BAD_JUMP
} board_line_type;

typedef struct board_line {
    board_line_type type;
    unsigned kind;  /* MEANS_SNAKE or MEANS_LADDER if it names just one of them, or else 0. */
    int number;     /* The size, count or total. */
    bool has_roles; /* It has a word such as "from" or "top". */

    size_t pairs;      /* How many jumps it has. */
    bool labelled;     /* A number that is no square comes first, as in "Ladder 1: 4 to 14". */
    bool bare;         /* It has numbers only, with no word, arrow or colon. */
    board_roles roles; /* What it calls its own squares. */

    bool may_be_size;    /* A title has a number or a word that could be meant as the size. */
    bool may_be_columns; /* A title has words that could be meant as a header row. */

    const char *fault; /* What is wrong with a bad jump, to follow the line in a message. */
    board_token stray; /* The token at fault, if its size is not 0. */
} board_line;

board_line sp_board_line_read(board_tokens tokens);

#endif
