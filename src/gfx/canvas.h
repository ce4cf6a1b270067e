/*
 * The picture. Drawing calls only list shapes; canvas_finish() compares the list with the last
 * frame's, tile by tile, and repaints the tiles that differ. So a screen draws everything every
 * frame, and pays only for what moved.
 *
 * The pixels are made here and not by SDL's renderers, because its software renderer snaps
 * vertices to whole pixels and neither anti-aliases. Every renderer shows the same picture.
 */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/fonts.h"
#include "gfx/raster.h"
#include "gfx/sprites.h"

enum {
    CANVAS_MAX_CORNERS = RASTER_MAX_EDGES
};

typedef struct canvas canvas;

/* A finished frame, valid until the next one begins. */
typedef struct picture {
    const uint32_t *pixels; /* 0xFFRRGGBB, row after row. */
    int width, height;
    const pixel_box *changes; /* What differs from the frame before. */
    size_t change_count;
} picture;

canvas *canvas_create(sp_error *error);
void canvas_destroy(canvas *c);

/* Calls `work` on several threads at once, and returns when all the calls have. */
typedef void canvas_workers(void (*work)(void *context), void *context);

/* Has large changes painted, and new sprites drawn, by `workers` from now on. */
void canvas_share_work(canvas *c, canvas_workers *workers);

/* Pixels that belong to someone else, such as a window, row after row with no gaps. */
typedef struct framebuffer {
    uint32_t *pixels; /* NULL for none. */
    int width, height;
    bool stale; /* They do not hold the last frame. */
} framebuffer;

/* Has the next frame painted straight into `lent`, if it is of that size. */
void canvas_borrow(canvas *c, framebuffer lent);

/* Starts a frame. */
void canvas_begin(canvas *c, int width, int height, color background);

/* Paints the frame. It fails if memory ran out at any time since the canvas was last resized. */
sp_status canvas_finish(canvas *c, picture *result, sp_error *error);

/* Each confines later drawing to `area`, until the next clip or canvas_unclip(). */
void canvas_clip(canvas *c, rect area);
void canvas_clip_rounded(canvas *c, rect area, float radius);
void canvas_unclip(canvas *c);

/* Scales the opacity of all later drawing in this frame. */
void canvas_opacity(canvas *c, float opacity);

/* Fills a rectangle, with its edges rounded to whole pixels. */
void canvas_rect(canvas *c, rect area, color paint);

/* The same, shading from one colour at its top to another at its bottom. */
void canvas_gradient(canvas *c, rect area, color top, color bottom);

void canvas_rounded(canvas *c, rect area, float radius, color paint);

/* Draws a border of `width` just inside a rounded rectangle. */
void canvas_outline(canvas *c, rect area, float radius, float width, color paint);

/* Fills a convex polygon with clockwise corners. Bit i of `seams` marks the edge from corner i. */
void canvas_polygon(canvas *c, const vec *corners, size_t count, uint32_t seams, color paint);

/* Paints a line of text with its baseline starting at `origin`. */
void canvas_lettering(canvas *c, const lettering *line, vec origin, color paint);

/* How a sprite is changed as it is painted. None of it makes the SVG be drawn again. */
typedef struct sprite_style {
    float scale;   /* About its middle. At 0 nothing is drawn. */
    float angle;   /* Clockwise, in radians. */
    bool mirrored; /* Left for right, before it is turned. */
    tint tint;
} sprite_style;

#define SPRITE_PLAIN ((sprite_style){.scale = 1})

/*
 * Paints the sprite called `name`, if there is one, stretched over `area` in whole pixels. Each
 * size of area is drawn from the SVG and cached, so animate the style's scale and not the size.
 */
void canvas_sprite(canvas *c, const char *name, rect area, sprite_style style);

fonts *canvas_fonts(canvas *c);

#endif
