/* Cutting one line of a board file into numbers and words. */
#ifndef LADDERS_BOARD_TOKENS_H
#define LADDERS_BOARD_TOKENS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ladders/board_words.h"

/* The punctuation between two tokens is a set of these. */
enum {
    MARK_ARROW = 1 << 0,
    MARK_COLON = 1 << 1,
    MARK_OPEN = 1 << 2,
    MARK_CLOSE = 1 << 3,
    MARK_COMMA = 1 << 4, /* Or a semicolon or a tab. */
    MARK_BAR = 1 << 5,
    MARK_QUOTE = 1 << 6
};

typedef struct board_token {
    const char *text;
    size_t size;
    unsigned meaning;
    unsigned marks; /* Those since the token before. */
    int value;      /* Of a number, or -1 if it is too large. */
    int digit_runs; /* In any script. "v1.2" has two. */
    bool numeric;   /* A digit comes before any letter. */
} board_token;

/* It points into the line, which must outlive it. A copy reads on independently. */
typedef struct board_tokens {
    const char *at, *end;
    uint64_t skipped_cells; /* A bit for each cell whose tokens are left out. */
    size_t cell;            /* The latest token's cell in a row of a table, counting from 0. */
    unsigned marks;         /* All that have been passed. */
    unsigned previous;      /* The latest token's meaning. */
    bool quoted;
} board_tokens;

/* Starts before the first token, past a list's bullet or number. */
board_tokens sp_board_tokens_open(const char *text, size_t size);

/* The same, but a line that is all comment is read as if it were not. */
board_tokens sp_board_tokens_open_comment(const char *text, size_t size);

/* Returns false at the end of the line or at a comment. */
bool sp_board_tokens_next(board_tokens *tokens, board_token *token);

/* Returns the bit for the latest token's cell, or 0 if that is too far along to have one. */
uint64_t sp_board_tokens_cell_bit(const board_tokens *tokens);

#endif
