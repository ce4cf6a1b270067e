/* The compiled-in typefaces, with a bounded cache of their sizes. */
#ifndef GFX_BUNDLED_FONTS_H
#define GFX_BUNDLED_FONTS_H

#include <serpentine/error.h>

#include "gfx/lettering.h"

enum {
    BUNDLED_TEXT_SIZE = 512 /* What is measured or painted at once must be shorter. */
};

/* In order of preference. FONT_FILES has a plain and a bold file for each. */
typedef enum typeface {
    TYPEFACE_NUNITO,
    TYPEFACE_INTER,
    TYPEFACE_COUNT
} typeface;

typedef struct bundled_text {
    typeface family;
    font_style style;
    const char *text;
    size_t length;
} bundled_text;

typedef struct bundled_fonts bundled_fonts;

bundled_fonts *bundled_fonts_create(sp_error *error);
void bundled_fonts_destroy(bundled_fonts *cache);

bool bundled_fonts_have(bundled_fonts *cache, typeface family, font_style style, uint32_t code);

/* Returns a lettering with no width or pixels, but the height and ascent of a line. */
lettering bundled_fonts_empty_line(bundled_fonts *cache, font_style style);

/* An outline adds nothing to it. */
int bundled_fonts_width(bundled_fonts *cache, bundled_text part);

/* Adds to a line's coverage, from the column `left` on. */
void bundled_fonts_paint(bundled_fonts *cache, bundled_text part, int left, lettering *line);

#endif
