#include "gfx/canvas.h"

#include <assert.h>
#include <stdlib.h>

#include "base/fail.h"
#include "gfx/hash.h"

enum {
    TILE = 64
};

typedef enum shape_kind {
    SHAPE_FILL,
    SHAPE_ROUNDED,
    SHAPE_POLYGON,
    SHAPE_MASK,
    SHAPE_SPRITE
} shape_kind;

typedef struct shape {
    pixel_box bounds; /* Already clipped. */
    shape_kind kind;
    color paint;
    union {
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
    };
} shape;

/* Hashes of every shape that touches a tile, in order. */
typedef struct tile {
    uint64_t wanted, painted;
} tile;

struct canvas {
    fonts *fonts;
    sprites *sprites;
    uint32_t *pixels;
    int width, height;
    tile *tiles;
    int tiles_across, tiles_down;
    pixel_box *changes;
    pixel_box clip;
    float opacity;
    shape *shapes;
    size_t shape_count, shape_capacity;
    raster_edge *edges;
    size_t edge_count, edge_capacity;
    bool out_of_memory;
};

canvas *canvas_create(sp_error *error)
{
    canvas *c = calloc(1, sizeof *c);
    if (c == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    c->sprites = sprites_create(error);
    c->fonts = c->sprites != NULL ? fonts_create(error) : NULL;
    if (c->fonts == NULL) {
        sprites_destroy(c->sprites);
        free(c);
        return NULL;
    }
    return c;
}

static void drop_pixels(canvas *c)
{
    free(c->pixels);
    free(c->tiles);
    free(c->changes);
}

void canvas_destroy(canvas *c)
{
    if (c != NULL) {
        fonts_destroy(c->fonts);
        sprites_destroy(c->sprites);
        drop_pixels(c);
        free(c->shapes);
        free(c->edges);
        free(c);
    }
}

fonts *canvas_fonts(canvas *c)
{
    return c->fonts;
}

static void resize(canvas *c, int width, int height)
{
    drop_pixels(c);
    c->tiles_across = (width + TILE - 1) / TILE;
    c->tiles_down = (height + TILE - 1) / TILE;
    const size_t tile_count = (size_t)c->tiles_across * (size_t)c->tiles_down;
    c->pixels = calloc((size_t)width * (size_t)height, sizeof *c->pixels);
    c->tiles = calloc(tile_count, sizeof *c->tiles);
    c->changes = calloc(tile_count, sizeof *c->changes);
    c->out_of_memory = c->pixels == NULL || c->tiles == NULL || c->changes == NULL;
    c->width = c->out_of_memory ? 0 : width;
    c->height = c->out_of_memory ? 0 : height;
}

void canvas_begin(canvas *c, int width, int height, color background)
{
    assert(width > 0 && height > 0);
    if (width != c->width || height != c->height) {
        resize(c, width, height);
    }
    fonts_next_frame(c->fonts);
    sprites_next_frame(c->sprites);
    c->shape_count = 0;
    c->edge_count = 0;
    c->opacity = 1;
    canvas_unclip(c);
    canvas_rect(c, (rect){0, 0, (float)width, (float)height}, background);
}

static pixel_box intersect(pixel_box a, pixel_box b)
{
    return (pixel_box){MAX(a.left, b.left), MAX(a.top, b.top), MIN(a.right, b.right),
                       MIN(a.bottom, b.bottom)};
}

static bool is_empty(pixel_box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

/* Returns the pixels of the clip whose centres are in `area`. */
static pixel_box clipped(const canvas *c, rect area)
{
    const float left = (float)c->clip.left;
    const float right = (float)c->clip.right;
    const float top = (float)c->clip.top;
    const float bottom = (float)c->clip.bottom;
    return (pixel_box){(int)clamp(area.x + 0.5F, left, right),
                       (int)clamp(area.y + 0.5F, top, bottom),
                       (int)clamp(area.x + area.w + 0.5F, left, right),
                       (int)clamp(area.y + area.h + 0.5F, top, bottom)};
}

void canvas_clip(canvas *c, rect area)
{
    canvas_unclip(c);
    c->clip = clipped(c, area);
}

void canvas_unclip(canvas *c)
{
    c->clip = (pixel_box){0, 0, c->width, c->height};
}

void canvas_opacity(canvas *c, float opacity)
{
    c->opacity = opacity;
}

/* Returns `items` with room for `needed`, or as it was if memory has run out. */
static void *reserve(canvas *c, void *items, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return items;
    }
    void *larger = realloc(items, 2 * needed * size);
    if (larger == NULL) {
        c->out_of_memory = true;
        return items;
    }
    *capacity = 2 * needed;
    return larger;
}

/* `detail` is a hash of whatever decides the shape's pixels, beyond its bounds and paint. */
static void add(canvas *c, const shape *added, uint64_t detail)
{
    const pixel_box box = added->bounds;
    c->shapes = reserve(c, c->shapes, &c->shape_capacity, c->shape_count + 1, sizeof *added);
    const color paint = color_fade(added->paint, c->opacity);
    if (is_empty(box) || paint >> 24 == 0 || c->out_of_memory) {
        return;
    }
    c->shapes[c->shape_count] = *added;
    c->shapes[c->shape_count++].paint = paint;
    const uint64_t hash = hash_bytes(hash_word(detail, paint), &box, sizeof box);
    for (int row = box.top / TILE; row * TILE < box.bottom; row++) {
        for (int col = box.left / TILE; col * TILE < box.right; col++) {
            tile *touched = &c->tiles[row * c->tiles_across + col];
            touched->wanted = hash_word(touched->wanted, hash);
        }
    }
}

void canvas_rect(canvas *c, rect area, color paint)
{
    add(c, &(shape){.bounds = clipped(c, area), .kind = SHAPE_FILL, .paint = paint}, 0);
}

void canvas_outline(canvas *c, rect area, float radius, float width, color paint)
{
    if (area.w > 0 && area.h > 0) {
        const shape added = {.bounds = clipped(c, rect_grow(area, 0.5F)),
                             .kind = SHAPE_ROUNDED,
                             .paint = paint,
                             .rounded = {area, radius, width}};
        add(c, &added, hash_bytes(SHAPE_ROUNDED, &added.rounded, sizeof added.rounded));
    }
}

void canvas_rounded(canvas *c, rect area, float radius, color paint)
{
    canvas_outline(c, area, radius, 0, paint);
}

void canvas_polygon(canvas *c, const vec *corners, size_t count, uint32_t seams, color paint)
{
    assert(count >= 3 && count <= CANVAS_MAX_CORNERS);
    vec low = corners[0];
    vec high = corners[0];
    for (size_t i = 1; i < count; i++) {
        low = (vec){lesser(low.x, corners[i].x), lesser(low.y, corners[i].y)};
        high = (vec){greater(high.x, corners[i].x), greater(high.y, corners[i].y)};
    }
    const rect area = {low.x, low.y, high.x - low.x, high.y - low.y};
    shape added = {.bounds = clipped(c, rect_grow(area, 0.5F)),
                   .kind = SHAPE_POLYGON,
                   .paint = paint,
                   .polygon = {.first_edge = c->edge_count}};
    c->edges = reserve(c, c->edges, &c->edge_capacity, c->edge_count + count, sizeof *c->edges);
    if (is_empty(added.bounds) || c->out_of_memory) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const vec next = corners[i + 1 < count ? i + 1 : 0];
        const vec side = vec_sub(next, corners[i]);
        if (vec_dot(side, side) > 1e-5F) { /* A shorter side has no reliable direction. */
            c->edges[c->edge_count++] = raster_edge_between(corners[i], next, seams >> i & 1U);
        }
    }
    added.polygon.count = c->edge_count - added.polygon.first_edge;
    if (added.polygon.count >= 3) {
        add(c, &added, hash_bytes(seams, corners, count * sizeof *corners));
    }
}

void canvas_lettering(canvas *c, const lettering *line, vec origin, color paint)
{
    const int left = (int)lroundf(origin.x);
    const int top = (int)lroundf(origin.y) - line->ascent;
    const pixel_box place = {left, top, left + line->width, top + line->height};
    add(c,
        &(shape){.bounds = intersect(place, c->clip),
                 .kind = SHAPE_MASK,
                 .paint = paint,
                 .mask = {line->coverage, place}},
        hash_bytes(line->id, &place, sizeof place));
}

void canvas_sprite(canvas *c, const char *name, rect area, sprite_style style)
{
    const vec size = {roundf(area.w), roundf(area.h)};
    if (size.x < 1 || size.y < 1 || style.scale * greater(size.x, size.y) < 1) {
        return;
    }
    const vec centre =
        rect_centre((rect){floorf(area.x + 0.5F), floorf(area.y + 0.5F), size.x, size.y});
    const vec along = vec_from_angle(style.angle);
    const rect reach =
        rect_around(centre, style.scale * (fabsf(along.x) * size.x + fabsf(along.y) * size.y),
                    style.scale * (fabsf(along.y) * size.x + fabsf(along.x) * size.y));
    shape added = {.bounds = clipped(c, reach), .kind = SHAPE_SPRITE, .paint = WHITE};
    if (is_empty(added.bounds)) {
        return;
    }
    const bitmap *image = sprites_render(c->sprites, name, (int)lesser(size.x, SPRITE_MAX_SIDE),
                                         (int)lesser(size.y, SPRITE_MAX_SIDE));
    if (image != NULL) {
        const float across = (float)image->width / (size.x * style.scale);
        const float down = (float)image->height / (size.y * style.scale);
        added.sprite.image = image;
        added.sprite.pose =
            (bitmap_pose){centre, vec_scale(along, style.mirrored ? -across : across),
                          vec_scale(vec_right(along), down), style.tint};
        add(c, &added, hash_bytes(image->id, &added.sprite.pose, sizeof added.sprite.pose));
    }
}

static void repaint(const canvas *c, pixel_box area)
{
    for (const shape *s = c->shapes; s < c->shapes + c->shape_count; s++) {
        const raster target = {c->pixels, (size_t)c->width, intersect(s->bounds, area)};
        if (is_empty(target.clip)) {
            continue;
        }
        switch (s->kind) {
        case SHAPE_FILL: raster_fill(&target, s->paint); break;
        case SHAPE_ROUNDED:
            raster_rounded(&target, s->rounded.area, s->rounded.radius, s->rounded.border,
                           s->paint);
            break;
        case SHAPE_POLYGON:
            raster_polygon(&target, c->edges + s->polygon.first_edge, s->polygon.count, s->paint);
            break;
        case SHAPE_MASK: raster_mask(&target, s->mask.coverage, s->mask.place, s->paint); break;
        case SHAPE_SPRITE:
            bitmap_paint(&target, s->sprite.image, &s->sprite.pose, s->paint >> 24);
            break;
        }
    }
}

/* Lists the changed tiles, joining neighbours in a row, and readies all for the next frame. */
static size_t find_changes(canvas *c)
{
    size_t count = 0;
    tile *next = c->tiles;
    for (int top = 0; top < c->height; top += TILE) {
        bool in_run = false;
        for (int left = 0; left < c->width; left += TILE, next++) {
            const bool changed = next->wanted != next->painted;
            if (changed && !in_run) {
                c->changes[count++] = (pixel_box){left, top, left, MIN(top + TILE, c->height)};
            }
            if (changed) {
                c->changes[count - 1].right = MIN(left + TILE, c->width);
            }
            in_run = changed;
            *next = (tile){.painted = next->wanted};
        }
    }
    return count;
}

sp_status canvas_finish(canvas *c, picture *result, sp_error *error)
{
    if (c->out_of_memory) {
        return sp_fail_memory(error);
    }
    *result = (picture){c->pixels, c->width, c->height, c->changes, find_changes(c)};
    for (size_t i = 0; i < result->change_count; i++) {
        repaint(c, c->changes[i]);
    }
    return SP_OK;
}
