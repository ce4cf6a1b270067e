/* The lines of a level file that make a character stand for a piece. */
#ifndef SNAKE_LEVEL_LEGEND_H
#define SNAKE_LEVEL_LEGEND_H

#include "snake/level_line.h"
#include "snake/level_reader.h"

struct level_grid;

enum {
    SP_LEVEL_MAX_MEANINGS = 64
};

typedef struct level_meaning {
    uint32_t character;
    sp_piece piece;
    level_place at;
} level_meaning;

typedef struct level_legend {
    level_meaning meanings[SP_LEVEL_MAX_MEANINGS];
    size_t count;
} level_legend;

/* Returns the sp_piece that a word names, or -1. */
int sp_level_piece_named(level_line word);

/* Returns the symbol that a tidy picture has for a piece. */
char sp_level_piece_symbol(sp_piece piece);

/* Returns the piece that a symbol of a tidy picture stands for. */
sp_piece sp_level_piece_drawn(char symbol);

/* Takes in the current line, whose value should be one character. */
sp_status sp_level_legend_read(const level_reader *reader, level_legend *legend,
                               const sp_lines *lines, sp_piece piece, level_line value);

/* Gives those cells their symbols, and leaves them looking like plain wall or floor. */
void sp_level_legend_apply(const level_legend *legend, const struct level_grid *grid);

/* Adds to `text` a line for the floor, and one for each other piece in use but the wall. */
void sp_level_legend_write(const sp_snake_level *level, char *text, size_t size);

#endif
