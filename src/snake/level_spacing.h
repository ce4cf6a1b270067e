/* How the cells of a picture are set apart, and what its spaces mean. */
#ifndef SNAKE_LEVEL_SPACING_H
#define SNAKE_LEVEL_SPACING_H

#include "snake/level_outline.h"

typedef struct level_spacing {
    char separator;      /* Between cells, or 0 if each character is a cell. */
    bool blank_is_floor; /* A space or an empty cell is floor, so a row may stop short. */
    size_t indent;       /* The blanks that all rows begin with. */
} level_spacing;

level_spacing sp_level_spacing(const level_reader *reader, const level_outline *outline);

#endif
