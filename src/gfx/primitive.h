/* One entry in the canvas's list of things to paint. Only the canvas makes them. */
#ifndef GFX_PRIMITIVE_H
#define GFX_PRIMITIVE_H

#include "gfx/bitmap.h"

typedef enum primitive_kind {
    PRIMITIVE_FILL,
    PRIMITIVE_GRADIENT,
    PRIMITIVE_ROUNDED,
    PRIMITIVE_POLYGON,
    PRIMITIVE_MASK,
    PRIMITIVE_SPRITE,
    /* A rounded clip saves each of its corners first, and at the end restores what is outside. */
    PRIMITIVE_SAVE_CORNER,
    PRIMITIVE_RESTORE_CORNER
} primitive_kind;

typedef struct primitive {
    pixel_box bounds; /* Already clipped. */
    primitive_kind kind;
    color paint;
    union {
        gradient gradient;
        struct {
            rect area;
            float radius, border;
        } rounded;
        struct {
            size_t first_edge, count;
        } polygon;
        struct {
            const uint8_t *coverage;
            pixel_box place;
        } mask;
        struct {
            const bitmap *image;
            bitmap_pose pose;
        } sprite;
        struct {
            size_t first_pixel;
            vec centre;
            float radius;
        } corner;
    };
} primitive;

/* What is too large to be in a primitive. */
typedef struct primitive_store {
    raster_edge *edges;
    uint32_t *corners;
} primitive_store;

typedef enum primitive_cover {
    COVERS_NONE,
    COVERS_SOME, /* Also the answer when in doubt. */
    COVERS_ALL
} primitive_cover;

/* Returns how much of `box`, which is within its bounds, it paints at full strength. */
primitive_cover primitive_covers(const primitive *p, const primitive_store *store, pixel_box box);

/* Returns whether nothing shows through the pixels that it covers. */
bool primitive_is_opaque(const primitive *p);

/* The target's clip must be within its bounds. */
void primitive_paint(const primitive *p, const primitive_store *store, const raster *target);

#endif
