/* A picture with transparency, and painting it: by whole runs if it can be, or else resampled. */
#ifndef GFX_BITMAP_H
#define GFX_BITMAP_H

#include "gfx/raster.h"

/* Columns of one row. Each range stops before its end. */
typedef struct bitmap_row {
    int begin, end;             /* All that is not transparent. */
    int solid_begin, solid_end; /* Its longest opaque run. */
} bitmap_row;

typedef struct bitmap {
    uint64_t id; /* Equal only for equal pictures. */
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB, premultiplied. */
    bitmap_row *rows;
} bitmap;

/*
 * Where a bitmap lies. The offset of a point from `centre`, dotted with `across` and with `down`,
 * is its offset from the middle of the bitmap.
 */
typedef struct bitmap_pose {
    vec centre, across, down;
    tint tint;
} bitmap_pose;

/*
 * Fills in an image that has its size, from rows of red, green, blue and alpha bytes that are
 * `pitch` bytes apart. Without memory it has no pixels, and paints nothing.
 */
void bitmap_load(bitmap *image, const uint8_t *rgba, size_t pitch);
void bitmap_release(bitmap *image);

/* `opacity` runs to 255. */
void bitmap_paint(const raster *target, const bitmap *image, const bitmap_pose *pose,
                  uint32_t opacity);

#endif
