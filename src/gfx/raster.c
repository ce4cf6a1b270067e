#include "gfx/raster.h"

#include <string.h>

enum {
    OPAQUE = 256,
    STRIP_ROWS = 16,
    BLOCK = 4,      /* Pixels that fit in a vector register, */
    CACHE_LINE = 16 /* and in a line of the cache. */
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

static inline uint32_t opacity_at(color paint, float coverage)
{
    return (uint32_t)(int)(clamp(coverage, 0, 1) * (float)opacity_of(paint));
}

/* The same as blend(), but byte by byte, which compilers turn into vector instructions. */
static void blend_blocks(uint32_t *pixels, int count, color paint, uint32_t opacity)
{
    const color inks[BLOCK] = {paint | BLACK, paint | BLACK, paint | BLACK, paint | BLACK};
    uint8_t block[sizeof inks];
    memcpy(block, inks, sizeof block);
    uint16_t ink[sizeof block];
    for (size_t i = 0; i < sizeof block; i++) {
        ink[i] = (uint16_t)(block[i] * opacity);
    }
    const uint16_t rest = (uint16_t)(OPAQUE - opacity);
    for (uint8_t *bytes = (uint8_t *)pixels; count > 0; count--, bytes += sizeof block) {
        for (size_t i = 0; i < sizeof block; i++) {
            bytes[i] = (uint8_t)((uint16_t)(bytes[i] * rest + ink[i]) >> 8);
        }
    }
}

/* A loop that stores a cache line at a time is twice as quick as the plain one. */
static inline void set_pixels(uint32_t *pixels, int count, color paint)
{
    for (; count >= CACHE_LINE; count -= CACHE_LINE, pixels += CACHE_LINE) {
        for (int i = 0; i < CACHE_LINE; i++) {
            pixels[i] = paint;
        }
    }
    for (int i = 0; i < count; i++) {
        pixels[i] = paint;
    }
}

static inline void blend_span(uint32_t *row, span run, color paint, uint32_t opacity)
{
    if (opacity == OPAQUE) {
        set_pixels(&row[run.begin], run.end - run.begin, paint);
    } else if (opacity > 0) {
        const int blocks = (run.end - run.begin) / BLOCK;
        if (blocks > 0) {
            blend_blocks(&row[run.begin], blocks, paint, opacity);
        }
        for (int x = run.begin + blocks * BLOCK; x < run.end; x++) {
            row[x] = blend(row[x], paint, opacity);
        }
    }
}

static inline void fill_span(uint32_t *row, span run, color paint)
{
    blend_span(row, run, paint, opacity_of(paint));
}

static inline uint32_t *row_of(const raster *target, int y)
{
    return target->pixels + (size_t)y * target->stride;
}

/* Returns the pixels of `limit` whose centres lie from `left` to `right`. */
static inline span span_within(span limit, float left, float right)
{
    const float begin = clamp(left + 0.5F, (float)limit.begin, (float)limit.end);
    return (span){(int)begin, (int)clamp(right + 0.5F, begin, (float)limit.end)};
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

/* `outside` is the distance from the core. */
static inline uint32_t rounded_opacity(const rounded *shape, float outside)
{
    const float depth = shape->radius - outside;
    const float hollow = shape->border > 0 ? clamp(depth - shape->border + 0.5F, 0, 1) : 0;
    return opacity_at(shape->paint, lesser(depth + 0.5F, 1) - hollow);
}

static inline void rounded_fringe(const rounded *shape, uint32_t *row, span run, float dy)
{
    for (int x = run.begin; x < run.end; x++) {
        const float dx = fabsf((float)x + 0.5F - shape->centre.x) - shape->core.x;
        const float outside = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : greater(dx, dy);
        row[x] = blend(row[x], shape->paint, rounded_opacity(shape, outside));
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
        /* Along the top and bottom edges, the pixels between the corners are all alike. */
        const bool on_edge = dy > radius - (border + 0.5F);
        const float half = shape.core.x + lesser(dy, 0);
        const span inner = on_edge
                               ? span_within(touched, shape.centre.x - half, shape.centre.x + half)
                               : rounded_span(&shape, touched, dy, border + 0.5F);
        rounded_fringe(&shape, row, (span){touched.begin, inner.begin}, dy);
        if (on_edge) {
            blend_span(row, inner, paint, rounded_opacity(&shape, dy));
        } else if (border <= 0) {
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

/* Where a polygon begins and ends in each of a few rows, which are worked out side by side. */
typedef struct strip {
    int rows; /* A whole number of blocks. */
    float y[STRIP_ROWS];
    float touched_left[STRIP_ROWS], touched_right[STRIP_ROWS];
    float solid_left[STRIP_ROWS], solid_right[STRIP_ROWS];
    span touched[STRIP_ROWS], solid[STRIP_ROWS];
    raster_edge soft[RASTER_MAX_EDGES]; /* The edges that may fade a pixel in these rows. */
    size_t soft_count;
} strip;

static inline float crossing_of(raster_edge edge, float y)
{
    return -(edge.b * y + edge.c) * edge.inverse_a;
}

static inline void cut_strip(strip *s, raster_edge edge)
{
    if (edge.a > 0) {
        for (int i = 0; i < s->rows; i++) {
            const float crossing = crossing_of(edge, s->y[i]);
            s->touched_left[i] = greater(s->touched_left[i], crossing - edge.fringe);
            s->solid_left[i] = greater(s->solid_left[i], crossing + edge.fringe);
        }
    } else {
        for (int i = 0; i < s->rows; i++) {
            const float crossing = crossing_of(edge, s->y[i]);
            s->touched_right[i] = lesser(s->touched_right[i], crossing + edge.fringe);
            s->solid_right[i] = lesser(s->solid_right[i], crossing - edge.fringe);
        }
    }
}

static inline bool fades_strip(const strip *s, raster_edge edge)
{
    const float *nearest = edge.a > 0 ? s->touched_left : s->touched_right;
    int near_rows = 0;
    for (int i = 0; i < s->rows; i++) {
        near_rows += edge.a * nearest[i] + edge.b * s->y[i] + edge.c < 1;
    }
    return edge.fringe > 0 && near_rows > 0;
}

static void measure_strip(strip *s, const raster_edge *edges, size_t count, span limit, int top)
{
    for (int i = 0; i < s->rows; i++) {
        s->y[i] = (float)(top + i) + 0.5F;
        s->touched_left[i] = s->solid_left[i] = (float)limit.begin;
        s->touched_right[i] = s->solid_right[i] = (float)limit.end;
    }
    for (size_t i = 0; i < count; i++) {
        cut_strip(s, edges[i]);
    }
    for (int i = 0; i < s->rows; i++) {
        const span touched = span_within(limit, s->touched_left[i], s->touched_right[i]);
        s->touched[i] = touched;
        s->solid[i] = span_within(touched, s->solid_left[i], s->solid_right[i]);
    }
    s->soft_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (fades_strip(s, edges[i])) {
            s->soft[s->soft_count++] = edges[i];
        }
    }
}

static inline void polygon_fringe(const strip *s, uint32_t *row, span run, float y, color paint)
{
    for (int x = run.begin; x < run.end; x++) {
        float depth = 1;
        for (const raster_edge *edge = s->soft; edge < s->soft + s->soft_count; edge++) {
            depth = lesser(depth, edge->a * ((float)x + 0.5F) + edge->b * y + edge->c);
        }
        row[x] = blend(row[x], paint, opacity_at(paint, depth + 0.5F));
    }
}

void raster_polygon(const raster *target, const raster_edge *edges, size_t count, color paint)
{
    const pixel_box clip = target->clip;
    const span limit = {clip.left, clip.right};
    strip s;
    for (int top = clip.top; top < clip.bottom; top += STRIP_ROWS) {
        const int rows = MIN(STRIP_ROWS, clip.bottom - top);
        s.rows = (rows + BLOCK - 1) / BLOCK * BLOCK;
        measure_strip(&s, edges, count, limit, top);
        for (int i = 0; i < s.rows && top + i < clip.bottom; i++) {
            uint32_t *row = row_of(target, top + i);
            const span outer = s.touched[i];
            const span inner = s.solid[i];
            polygon_fringe(&s, row, (span){outer.begin, inner.begin}, s.y[i], paint);
            fill_span(row, inner, paint);
            polygon_fringe(&s, row, (span){inner.end, outer.end}, s.y[i], paint);
        }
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
            if (level != 0) {
                row[x] = blend(row[x], paint, (level + (level >> 7)) * opacity / OPAQUE);
            }
        }
    }
}
