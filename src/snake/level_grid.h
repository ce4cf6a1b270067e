/* The picture of a level as a rectangle of cells, however its rows were spaced or separated. */
#ifndef SNAKE_LEVEL_GRID_H
#define SNAKE_LEVEL_GRID_H

#include "snake/level_outline.h"

enum {
    SP_LEVEL_EMOJI_STYLE = 0xFE0F /* It follows some coloured squares, and takes no room. */
};

typedef struct level_cell {
    uint32_t character; /* As typed, or a space where nothing was. */
    uint32_t column;    /* In the file. */
    char symbol;        /* What it means, in the game's own alphabet, once that is known. */
} level_cell;

typedef struct level_grid {
    size_t width, height;
    size_t line;       /* Of the first row. */
    level_cell *cells; /* In reading order. Free them with sp_free(), even after a failure. */
} level_grid;

sp_status sp_level_grid_read(const level_reader *reader, const level_outline *outline,
                             level_grid *grid);

static inline size_t sp_level_grid_count(const level_grid *grid)
{
    return grid->width * grid->height;
}

static inline level_place sp_level_grid_place(const level_grid *grid, size_t index)
{
    return (level_place){grid->line + index / grid->width, grid->cells[index].column};
}

static inline sp_cell sp_level_grid_cell(const level_grid *grid, size_t index)
{
    return (sp_cell){(int32_t)(index / grid->width), (int32_t)(index % grid->width)};
}

#endif
