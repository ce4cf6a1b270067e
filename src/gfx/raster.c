#include "gfx/raster.h"

enum {
    OPAQUE = 256
};

typedef struct span {
    int begin, end;
} span;

static uint32_t opacity_of(color paint)
{
    return (paint >> 24) + (paint >> 31);
}

/* Red and blue are mixed in one multiplication, and green in another. */
static inline uint32_t blend(uint32_t under, color paint, uint32_t opacity)
{
    const uint32_t rest = OPAQUE - opacity;
    const uint32_t red_blue = (paint & 0xFF00FFU) * opacity + (under & 0xFF00FFU) * rest;
    const uint32_t green = (paint & 0x00FF00U) * opacity + (under & 0x00FF00U) * rest;
    return BLACK | ((red_blue & 0xFF00FF00U) | (green & 0x00FF0000U)) >> 8;
}

static inline void cover(uint32_t *pixel, color paint, float coverage)
{
    *pixel =
        blend(*pixel, paint, (uint32_t)(int)(clamp(coverage, 0, 1) * (float)opacity_of(paint)));
}

static inline void fill_span(uint32_t *row, span run, color paint)
{
    const uint32_t opacity = opacity_of(paint);
    if (opacity == OPAQUE) {
        for (int x = run.begin; x < run.end; x++) {
            row[x] = paint;
        }
    } else {
        for (int x = run.begin; x < run.end; x++) {
            row[x] = blend(row[x], paint, opacity);
        }
    }
}

static inline uint32_t *row_of(const raster *target, int y)
{
    return target->pixels + (size_t)y * target->stride;
}

/* Returns the pixels of `limit` whose centres lie from `left` to `right`. */
static inline span span_within(span limit, float left, float right)
{
    const int begin = (int)clamp(left + 0.5F, (float)limit.begin, (float)limit.end);
    return (span){begin, (int)clamp(right + 0.5F, (float)begin, (float)limit.end)};
}

void raster_fill(const raster *target, color paint)
{
    const pixel_box clip = target->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        fill_span(row_of(target, y), (span){clip.left, clip.right}, paint);
    }
}

void raster_gradient(const raster *target, gradient shade)
{
    const pixel_box clip = target->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        fill_span(row_of(target, y), (span){clip.left, clip.right},
                  color_mix(shade.from, shade.to, ((float)y + 0.5F - shade.top) / shade.height));
    }
}

/* A rounded rectangle is every point within `radius` of a smaller rectangle, its core. */
typedef struct rounded {
    vec centre;
    vec core; /* Half its size. */
    float radius;
    float border;
    color paint;
} rounded;

/* Returns the part of a row, `dy` outside the core, that lies at least `depth` inside the edge. */
static inline span rounded_span(const rounded *shape, span limit, float dy, float depth)
{
    const float reach = shape->radius - depth;
    if (dy > reach) {
        return (span){limit.begin, limit.begin};
    }
    const float half = shape->core.x + (dy > 0 ? sqrtf(reach * reach - dy * dy) : reach);
    return span_within(limit, shape->centre.x - half, shape->centre.x + half);
}

static inline void rounded_fringe(const rounded *shape, uint32_t *row, span run, float dy)
{
    for (int x = run.begin; x < run.end; x++) {
        const float dx = fabsf((float)x + 0.5F - shape->centre.x) - shape->core.x;
        const float outside = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : greater(dx, dy);
        const float depth = shape->radius - outside;
        const float hollow = shape->border > 0 ? clamp(depth - shape->border + 0.5F, 0, 1) : 0;
        cover(&row[x], shape->paint, lesser(depth + 0.5F, 1) - hollow);
    }
}

void raster_rounded(const raster *target, rect area, float radius, float border, color paint)
{
    radius = lesser(radius, lesser(area.w, area.h) / 2);
    const rounded shape = {
        rect_centre(area), {area.w / 2 - radius, area.h / 2 - radius}, radius, border, paint};
    const pixel_box clip = target->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *row = row_of(target, y);
        const float dy = fabsf((float)y + 0.5F - shape.centre.y) - shape.core.y;
        const span touched = rounded_span(&shape, (span){clip.left, clip.right}, dy, -0.5F);
        const span inner = rounded_span(&shape, touched, dy, border + 0.5F);
        rounded_fringe(&shape, row, (span){touched.begin, inner.begin}, dy);
        if (border <= 0) {
            fill_span(row, inner, paint);
        }
        rounded_fringe(&shape, row, (span){inner.end, touched.end}, dy);
    }
}

raster_edge raster_edge_between(vec from, vec to, bool seam)
{
    /* Every step is symmetric in the two ends, so a seam's two sides agree to the last bit. */
    const float least_slope = 1e-6F;
    vec normal = vec_right(vec_unit(vec_sub(to, from)));
    if (fabsf(normal.x) < least_slope) {
        normal.x = copysignf(least_slope, normal.y);
    }
    return (raster_edge){.a = normal.x,
                         .b = normal.y,
                         .c = -vec_dot(normal, vec_scale(vec_add(from, to), 0.5F)),
                         .inverse_a = 1 / normal.x,
                         .fringe = seam ? 0 : 0.5F / fabsf(normal.x)};
}

static inline void polygon_fringe(const raster_edge *edges, size_t count, uint32_t *row, span run,
                                  float y, color paint)
{
    for (int x = run.begin; x < run.end; x++) {
        float depth = 1;
        for (const raster_edge *edge = edges; edge < edges + count; edge++) {
            if (edge->fringe > 0) {
                depth = lesser(depth, edge->a * ((float)x + 0.5F) + edge->b * y + edge->c);
            }
        }
        cover(&row[x], paint, depth + 0.5F);
    }
}

void raster_polygon(const raster *target, const raster_edge *edges, size_t count, color paint)
{
    const pixel_box clip = target->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        const float middle = (float)y + 0.5F;
        vec touched = {(float)clip.left, (float)clip.right};
        vec solid = touched;
        for (const raster_edge *edge = edges; edge < edges + count; edge++) {
            const float crossing = -(edge->b * middle + edge->c) * edge->inverse_a;
            if (edge->a > 0) {
                touched.x = greater(touched.x, crossing - edge->fringe);
                solid.x = greater(solid.x, crossing + edge->fringe);
            } else {
                touched.y = lesser(touched.y, crossing + edge->fringe);
                solid.y = lesser(solid.y, crossing - edge->fringe);
            }
        }
        uint32_t *row = row_of(target, y);
        const span outer = span_within((span){clip.left, clip.right}, touched.x, touched.y);
        const span inner = span_within(outer, solid.x, solid.y);
        polygon_fringe(edges, count, row, (span){outer.begin, inner.begin}, middle, paint);
        fill_span(row, inner, paint);
        polygon_fringe(edges, count, row, (span){inner.end, outer.end}, middle, paint);
    }
}

void raster_mask(const raster *target, const uint8_t *coverage, pixel_box place, color paint)
{
    const pixel_box clip = target->clip;
    const uint32_t opacity = opacity_of(paint);
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *row = row_of(target, y);
        const uint8_t *line =
            coverage + (size_t)(y - place.top) * (size_t)(place.right - place.left);
        for (int x = clip.left; x < clip.right; x++) {
            const uint32_t level = line[x - place.left];
            row[x] = blend(row[x], paint, (level + (level >> 7)) * opacity / OPAQUE);
        }
    }
}
