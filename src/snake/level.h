/* What is inside a level, for the board to lay itself out from. */
#ifndef SNAKE_LEVEL_H
#define SNAKE_LEVEL_H

#include <serpentine/snake_level.h>

enum {
    SP_LEVEL_TITLE_SIZE = 96,
    SP_LEVEL_MAX_WARNINGS = 12 /* Each kind is given once, so no file has more. */
};

struct sp_snake_level {
    int32_t width, height;
    bool *walls; /* For each cell, in reading order. */
    sp_cell starts[SP_SNAKE_MAX_SNAKES];
    int start_count;
    sp_snake_portal portals[SP_SNAKE_MAX_PORTALS];
    size_t portal_count;
    int quota;
    char title[SP_LEVEL_TITLE_SIZE];
    char *text;
    char warnings[SP_LEVEL_MAX_WARNINGS][SP_ERROR_SIZE];
    size_t warning_count;
};

#endif
