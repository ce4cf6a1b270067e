/* Bounded caches of the lines of text that have been measured and drawn. */
#ifndef GFX_FONTS_H
#define GFX_FONTS_H

#include "gfx/typeset.h"

typedef struct fonts fonts;

fonts *fonts_create(sp_error *error);
void fonts_destroy(fonts *cache);

/* For the questions whose answers are not cached. */
typesetter *fonts_typesetter(fonts *cache);

/* Lets the lines used so far be evicted. */
void fonts_next_frame(fonts *cache);

/* Returns UTF-8 `text`, valid for this frame, or NULL if there is nothing to show. */
const lettering *fonts_render(fonts *cache, const char *text, font_style style);

/* Returns the width that `text` would have in solid letters, without rendering it. */
int fonts_measure(fonts *cache, const char *text, font_style style);

#endif
