/* Which lines of a level file are its picture. */
#ifndef SNAKE_LEVEL_OUTLINE_H
#define SNAKE_LEVEL_OUTLINE_H

#include "snake/level_header.h"

typedef struct level_outline {
    level_header header;
    sp_lines top;  /* At the first row. */
    size_t height; /* The rows follow one another, and some may be blank. */
} level_outline;

/* Reads the header, and finds the rows. `lines` has just been opened. */
sp_status sp_level_outline_read(const level_reader *reader, sp_lines lines, level_outline *outline);

/* Refuses the row at `at`, because line `gap` above it is not a row. */
sp_status sp_level_refuse_gap(const level_reader *reader, level_place at, size_t gap);

#endif
