/* What is inside a level, for the board to lay itself out from. */
#ifndef SNAKE_LEVEL_H
#define SNAKE_LEVEL_H

#include <serpentine/snake_level.h>

#include "base/macros.h"

enum {
    SP_PIECE_COUNT = SP_PIECE_ARROW_LEFT + 1,
    SP_LEVEL_TITLE_SIZE = 96,
    SP_LEVEL_MAX_WARNINGS = 12 /* Each kind is given once, so no file has more. */
};

struct sp_snake_level {
    int32_t width, height;
    uint8_t *pieces; /* The sp_piece of each cell, in reading order. */
    size_t counts[SP_PIECE_COUNT];
    sp_level_settings settings;
    bool plain;
    sp_cell starts[SP_SNAKE_MAX_SNAKES];
    int start_count;
    sp_snake_portal portals[SP_SNAKE_MAX_PORTALS];
    size_t portal_count;
    int quota;
    char title[SP_LEVEL_TITLE_SIZE];
    char *text;
    size_t layout;       /* Where in the text the part that bears on play begins. */
    size_t picture_line; /* Of the first row, in the file that it was read from. */
    bool extended;       /* That file's lines for pieces and later settings counted. */
    char warnings[SP_LEVEL_MAX_WARNINGS][SP_ERROR_SIZE];
    size_t warning_count;
};

/* Returns the number of pieces that are neither wall nor floor. */
static inline size_t sp_level_item_count(const sp_snake_level *level)
{
    return (size_t)level->width * (size_t)level->height - level->counts[SP_PIECE_FLOOR] -
           level->counts[SP_PIECE_WALL];
}

/* Returns the number of apples that the picture gives, its crates' included. */
static inline size_t sp_level_apple_count(const sp_snake_level *level)
{
    const size_t *counts = level->counts;
    return counts[SP_PIECE_APPLE] + MIN(counts[SP_PIECE_CRATE], counts[SP_PIECE_MARK]);
}

#endif
