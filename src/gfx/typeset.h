/*
 * Setting a line of UTF-8 in type. It is in Nunito, then Inter for the letters that Nunito lacks,
 * and the system's fonts for the rest. Places are offsets in bytes, between characters, and
 * distances are pixels from the line's left end. A typesetter belongs to the thread that draws the
 * screens.
 */
#ifndef GFX_TYPESET_H
#define GFX_TYPESET_H

#include <serpentine/error.h>

#include "gfx/lettering.h"

enum {
    TEXT_MAX_SPANS = 8
};

typedef struct text_span {
    int left, right;
} text_span;

typedef struct typesetter typesetter;

typesetter *typesetter_create(sp_error *error);
void typesetter_destroy(typesetter *t);

int typeset_width(typesetter *t, const char *text, font_style style);

/* Fills in a line that has its id. Returns false if there is nothing to show, or no memory. */
bool typeset_render(typesetter *t, const char *text, font_style style, lettering *line);

/* Returns where the character before `place` ends, or at place 0, where the first one begins. */
int typeset_caret(typesetter *t, const char *text, font_style style, size_t place);

/* Returns the place beside the character at `x`, on its nearer side. */
size_t typeset_place_nearest(typesetter *t, const char *text, font_style style, float x);

/* Lists where the text from `start` to `end` lies, which is in pieces if its direction changes. */
size_t typeset_spans(typesetter *t, const char *text, font_style style, size_t start, size_t end,
                     text_span spans[TEXT_MAX_SPANS]);

/* Returns whether the text has a letter that no font has. */
bool typeset_lacks_font(typesetter *t, const char *text, font_style style);

#endif
