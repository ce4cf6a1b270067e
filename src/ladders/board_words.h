/* The words that mean something in a board file. */
#ifndef LADDERS_BOARD_WORDS_H
#define LADDERS_BOARD_WORDS_H

#include <stddef.h>

/* A token's meaning is a set of these. */
enum {
    MEANS_NUMBER = 1 << 0,
    MEANS_UNKNOWN = 1 << 1,
    MEANS_FILLER = 1 << 2, /* It changes nothing, like "the". */

    MEANS_SNAKE = 1 << 3,
    MEANS_LADDER = 1 << 4,
    MEANS_PLURAL = 1 << 5,
    MEANS_INITIAL = 1 << 6, /* One letter, which counts only beside a jump. */

    MEANS_START = 1 << 7,
    MEANS_END = 1 << 8,
    MEANS_TOP = 1 << 9,
    MEANS_BOTTOM = 1 << 10,
    MEANS_TYPE = 1 << 11, /* It heads a column of "snake" and "ladder". */

    MEANS_SIZE = 1 << 12,
    MEANS_LIKELY_SIZE = 1 << 13,
    MEANS_BOARD = 1 << 14,
    MEANS_TIMES = 1 << 15,
    MEANS_PLAYERS = 1 << 16,
    MEANS_TOTAL = 1 << 17,
    MEANS_DISTANCE = 1 << 18,

    MEANS_KIND = MEANS_SNAKE | MEANS_LADDER,
    MEANS_DIRECTION = MEANS_START | MEANS_END,
    MEANS_HEIGHT = MEANS_TOP | MEANS_BOTTOM,
    MEANS_ROLE = MEANS_DIRECTION | MEANS_HEIGHT,
    MEANS_ANY_SIZE = MEANS_SIZE | MEANS_LIKELY_SIZE,
    MEANS_PART_OF_JUMP = MEANS_NUMBER | MEANS_FILLER | MEANS_KIND | MEANS_PLURAL | MEANS_INITIAL |
                         MEANS_ROLE | MEANS_TYPE
};

typedef struct board_word {
    unsigned meaning;
    size_t size; /* Or 0 if there is no word. */
} board_word;

/* Finds the longest word, in any case, that `text` begins with. More letters may follow it. */
board_word sp_board_word_find(const char *text, size_t size);

#endif
