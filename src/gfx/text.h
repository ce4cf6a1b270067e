/* Placing text on the canvas. */
#ifndef GFX_TEXT_H
#define GFX_TEXT_H

#include "base/macros.h"
#include "gfx/canvas.h"

typedef enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} text_align;

typedef struct text_style {
    float size; /* In pixels. */
    color paint;
    bool bold;
    text_align align;
    float outline;   /* If above zero, only a line that reaches this far from the edges is drawn. */
    float max_width; /* If above zero, longer text shrinks a little, then ends in an ellipsis. */
} text_style;

/* Draws one line, with the middle of its capitals at `at.y`. Returns its width. */
float text_draw(canvas *c, vec at, text_style style, const char *text);
float text_drawf(canvas *c, vec at, text_style style, const char *format, ...) PRINTF_LIKE(4, 5);

/* Returns a line's natural width. */
float text_width(canvas *c, text_style style, const char *text);

/* Each asks of a line in a style what its namesake in gfx/typeset.h does. */
float text_caret(canvas *c, text_style style, const char *text, size_t place);
size_t text_place_nearest(canvas *c, text_style style, const char *text, float x);
size_t text_spans(canvas *c, text_style style, const char *text, size_t start, size_t end,
                  text_span spans[TEXT_MAX_SPANS]);
bool text_lacks_font(canvas *c, text_style style, const char *text);

/*
 * Draws text broken at spaces to fit `style.max_width`, and returns the height that it took. A path
 * such as "3 → 9 → 31" is broken only if it is longer than a line.
 */
float text_paragraph(canvas *c, vec at, text_style style, const char *text);

/* Returns the height that a paragraph would take. */
float text_paragraph_height(canvas *c, text_style style, const char *text);

#endif
