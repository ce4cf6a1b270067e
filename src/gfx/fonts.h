/*
 * The compiled-in typefaces, with bounded caches of their sizes and of the lines drawn in them.
 * Text is in Nunito, but for the letters that it lacks, which are in Inter.
 */
#ifndef GFX_FONTS_H
#define GFX_FONTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

typedef struct fonts fonts;

typedef struct font_style {
    int size;    /* In pixels. */
    int outline; /* How far a line along the letters' edges reaches, or 0 for solid letters. */
    bool bold;
} font_style;

/* One line of text as 8-bit coverage. */
typedef struct lettering {
    uint64_t id; /* The same text and style give the same id. */
    uint8_t *coverage;
    int width, height;
    int ascent; /* From the top to the baseline. */
} lettering;

fonts *fonts_create(sp_error *error);
void fonts_destroy(fonts *cache);

/* Lets the lines used so far be evicted. */
void fonts_next_frame(fonts *cache);

/* Returns UTF-8 `text`, valid for this frame, or NULL if there is nothing to show. */
const lettering *fonts_render(fonts *cache, const char *text, font_style style);

/* Returns the width that `text` would have in solid letters, without rendering it. */
int fonts_measure(fonts *cache, const char *text, font_style style);

#endif
