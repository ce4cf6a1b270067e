/* What one line of a board file says, taken by itself. */
#ifndef LADDERS_BOARD_LINE_H
#define LADDERS_BOARD_LINE_H

#include <stddef.h>

typedef enum board_line_kind {
    LINE_BLANK,  /* Nothing but separators and a comment. */
    LINE_PROSE,  /* Words that cannot be meant as a jump, and so may be a title. */
    LINE_SIZE,   /* One number. */
    LINE_COUNT,  /* One number. */
    LINE_JUMP,   /* Two numbers. */
    LINE_SNAKE,  /* Two numbers. */
    LINE_LADDER, /* Two numbers. */
    LINE_BAD_SIZE,
    LINE_BAD_JUMP
} board_line_kind;

typedef struct board_line {
    board_line_kind kind;
    int numbers[2];
    const char *fault; /* What is wrong with a bad jump, to follow the line in a message. */
} board_line;

board_line sp_board_line_read(const char *text, size_t size);

#endif
