/* A line of text as pixels, and the style that it is drawn in. */
#ifndef GFX_LETTERING_H
#define GFX_LETTERING_H

#include "gfx/bitmap.h"

typedef struct font_style {
    int size;    /* In pixels. */
    int outline; /* How far a line along the letters' edges reaches, or 0 for solid letters. */
    bool bold;
} font_style;

typedef struct lettering {
    uint64_t id;       /* The same text and style give the same id. */
    uint8_t *coverage; /* A byte for each pixel. */
    bitmap emoji;      /* Of the same size. It has pixels only if the line has emoji. */
    int width, height;
    int ascent; /* From the top to the baseline. */
    int margin; /* From the left to where the text starts. */
} lettering;

#endif
