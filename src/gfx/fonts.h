/* The compiled-in typeface, with bounded caches of its sizes and of the lines drawn in it. */
#ifndef GFX_FONTS_H
#define GFX_FONTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

typedef struct fonts fonts;

/* One line of text as 8-bit coverage. */
typedef struct lettering {
    uint64_t id; /* The same text, size and weight give the same id. */
    uint8_t *coverage;
    int width, height;
    int ascent; /* From the top to the baseline. */
} lettering;

fonts *fonts_create(sp_error *error);
void fonts_destroy(fonts *cache);

/* Lets the lines used so far be evicted. */
void fonts_next_frame(fonts *cache);

/* Returns UTF-8 `text` at `size` pixels, valid for this frame, or NULL if there is nothing to show.
 */
const lettering *fonts_render(fonts *cache, const char *text, int size, bool bold);

/* Returns the width that `text` would have, without rendering it. */
int fonts_measure(fonts *cache, const char *text, int size, bool bold);

#endif
