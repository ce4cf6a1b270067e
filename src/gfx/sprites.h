/*
 * The SVG files under assets/, as bitmaps. A sprite is named by its path without the extension,
 * such as "items/apple". Its file needs a viewBox, and cannot use text, clipping or filters. No
 * file is parsed until it is drawn.
 */
#ifndef GFX_SPRITES_H
#define GFX_SPRITES_H

#include <serpentine/error.h>

#include "gfx/bitmap.h"

enum {
    SPRITE_MAX_SIDE = 4096,
    SPRITE_CACHE_COUNT = 512,     /* Bitmaps. No frame can show more different ones. */
    SPRITE_CACHE_BYTES = 16 << 20 /* Exceeded only by the bitmaps of the latest two frames. */
};

typedef struct sprites sprites;

bool sprite_exists(const char *name);

sprites *sprites_create(sp_error *error);
void sprites_destroy(sprites *cache);

/* Lets the bitmaps that have been returned so far be dropped. */
void sprites_next_frame(sprites *cache);

/* Returns a sprite stretched to a size, or NULL if there is no such sprite, or no room for it. */
const bitmap *sprites_render(sprites *cache, const char *name, int width, int height);

/* The same, but a new bitmap has no pixels until it is drawn, and none then if that fails. */
const bitmap *sprites_order(sprites *cache, const char *name, int width, int height);

/* Returns how many are yet to be drawn. */
size_t sprites_ordered(const sprites *cache);

/* Draws them. Several threads may call it at once, to share the work. */
void sprites_draw_ordered(sprites *cache);

/* Returns the bytes of pixels that the cache holds. */
size_t sprites_size(const sprites *cache);

#endif
