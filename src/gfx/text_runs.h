/* Splitting a line into runs, each in one font, one script and one direction. */
#ifndef GFX_TEXT_RUNS_H
#define GFX_TEXT_RUNS_H

#include "gfx/bundled_fonts.h"
#include "gfx/system_fonts.h"

typedef struct font_sources {
    bundled_fonts *bundled;
    system_fonts *system;
} font_sources;

typedef struct text_run {
    size_t start, end;
    system_face *face; /* Or NULL, for the bundled `family`. */
    typeface family;
    uint8_t level; /* As gfx/direction.h gives it. */
} text_run;

typedef struct text_runs {
    text_run *runs; /* From left to right. The caller frees them. */
    size_t count;
    bool lacks_font; /* No font has one of the letters, which is drawn as a box. */
} text_runs;

/* Without memory there are no runs. */
text_runs text_runs_split(font_sources sources, const char *text, font_style style);

#endif
