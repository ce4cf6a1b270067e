/*
 * Turns shapes into anti-aliased pixels. Each row is split into a solid run, which is just filled,
 * and a fringe, where coverage comes from the distance to the edge. So the arithmetic follows a
 * shape's outline, not its area.
 */
#ifndef GFX_RASTER_H
#define GFX_RASTER_H

#include <stddef.h>

#include "base/macros.h"
#include "gfx/geometry.h"

enum {
    RASTER_MAX_EDGES = 32 /* Of a polygon. */
};

/* Whole pixels, from the first pair up to but not including the second. */
typedef struct pixel_box {
    int left, top, right, bottom;
} pixel_box;

static inline pixel_box box_intersect(pixel_box a, pixel_box b)
{
    return (pixel_box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                       MIN(a.bottom, b.bottom)};
}

static inline bool box_is_empty(pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/* A colour that changes evenly from one height to another. */
typedef struct gradient {
    float top, height;
    color from, to;
} gradient;

/* Pixels to draw on, and the part of them that may change. */
typedef struct raster {
    uint32_t *pixels;
    size_t stride;
    pixel_box clip;
} raster;

/* A line with the inside of a polygon on one side, where a*x + b*y + c is the distance from it. */
typedef struct raster_edge {
    float a, b, c;
    float inverse_a;
    float fringe; /* Half the width of the soft border along a row, or 0 for a seam. */
} raster_edge;

/*
 * Makes the edge from `from` to `to`, with the inside on its right. A seam is not anti-aliased:
 * two polygons that share one cover each pixel exactly once between them.
 */
raster_edge raster_edge_between(vec from, vec to, bool seam);

/* Each fills the whole clip. */
void raster_fill(const raster *target, color paint);
void raster_gradient(const raster *target, gradient shade);

/* Fills a rounded rectangle, or only its border if `border` is above zero. */
void raster_rounded(const raster *target, rect area, float radius, float border, color paint);

/* Fills a convex polygon. */
void raster_polygon(const raster *target, const raster_edge *edges, size_t count, color paint);

/* Paints through 8-bit coverage that lies on `place`, which holds the clip. */
void raster_mask(const raster *target, const uint8_t *coverage, pixel_box place, color paint);

#endif
