#include "gfx/canvas.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/fail.h"
#include "gfx/hash.h"
#include "gfx/tiles.h"

enum {
    CORNERS = 4,
    LEAST_SHARED_AREA = 1 << 20 /* Fewer pixels than this are not worth starting threads for. */
};

struct canvas {
    fonts *fonts;
    sprites *sprites;
    canvas_workers *workers;
    framebuffer lent; /* For the next frame. */
    uint32_t *own_pixels;
    uint32_t *pixels; /* Its own or borrowed. */
    tile_grid grid;
    atomic_int next_row; /* Of tiles, for whichever thread is free. */
    pixel_box clip;
    primitive clip_corners[CORNERS];
    size_t clip_corner_count;
    float opacity;
    display_list list;
    size_t list_capacity;
    size_t edge_count, edge_capacity;
    size_t corner_pixels, corner_capacity;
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

void canvas_destroy(canvas *c)
{
    if (c != NULL) {
        fonts_destroy(c->fonts);
        sprites_destroy(c->sprites);
        tiles_release(&c->grid);
        free(c->own_pixels);
        free(c->list.primitives);
        free(c->list.store.edges);
        free(c->list.store.corners);
        free(c);
    }
}

fonts *canvas_fonts(canvas *c)
{
    return c->fonts;
}

void canvas_share_work(canvas *c, canvas_workers *workers)
{
    c->workers = workers;
}

void canvas_borrow(canvas *c, framebuffer lent)
{
    c->lent = lent;
}

/* Forgets the last frame unless the pixels to paint on still hold it. */
static void choose_pixels(canvas *c, int width, int height)
{
    const framebuffer lent = c->lent;
    c->lent = (framebuffer){0};
    const bool borrow = lent.pixels != NULL && lent.width == width && lent.height == height;
    const bool kept = borrow ? c->pixels == lent.pixels && !lent.stale : c->own_pixels != NULL;
    if (kept && width == c->grid.width && height == c->grid.height) {
        return;
    }
    free(c->own_pixels);
    c->own_pixels = borrow ? NULL : calloc((size_t)width * (size_t)height, sizeof *c->pixels);
    c->pixels = borrow ? lent.pixels : c->own_pixels;
    c->out_of_memory = !tiles_resize(&c->grid, width, height) || c->pixels == NULL;
}

void canvas_begin(canvas *c, int width, int height, color background)
{
    assert(width > 0 && height > 0);
    c->clip_corner_count = 0;
    choose_pixels(c, width, height);
    fonts_next_frame(c->fonts);
    sprites_next_frame(c->sprites);
    c->list.count = 0;
    c->edge_count = 0;
    c->corner_pixels = 0;
    c->opacity = 1;
    canvas_unclip(c);
    canvas_rect(c, (rect){0, 0, (float)width, (float)height}, background | BLACK);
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

/* `detail` is a hash of whatever decides the primitive's pixels, beyond its bounds and paint. */
static void append(canvas *c, const primitive *added, uint64_t detail)
{
    display_list *list = &c->list;
    list->primitives =
        reserve(c, list->primitives, &c->list_capacity, list->count + 1, sizeof *added);
    if (!box_is_empty(added->bounds) && !c->out_of_memory) {
        list->primitives[list->count++] = *added;
        tiles_note(&c->grid, list, detail);
    }
}

/* Appends it at the frame's present opacity. */
static void add(canvas *c, primitive *added, uint64_t detail)
{
    added->paint = color_fade(added->paint, c->opacity);
    if (added->paint >> 24 != 0) {
        append(c, added, detail);
    }
}

static void append_corner(canvas *c, primitive corner, primitive_kind kind)
{
    corner.kind = kind;
    const float place[] = {corner.corner.centre.x, corner.corner.centre.y, corner.corner.radius};
    append(c, &corner, hash_bytes(kind, place, sizeof place));
}

void canvas_unclip(canvas *c)
{
    while (c->clip_corner_count > 0) {
        append_corner(c, c->clip_corners[--c->clip_corner_count], PRIMITIVE_RESTORE_CORNER);
    }
    c->clip = (pixel_box){0, 0, c->grid.width, c->grid.height};
}

void canvas_clip(canvas *c, rect area)
{
    canvas_unclip(c);
    c->clip = clipped(c, area);
}

void canvas_clip_rounded(canvas *c, rect area, float radius)
{
    canvas_clip(c, area);
    const vec low = {floorf(area.x + 0.5F), floorf(area.y + 0.5F)};
    const vec high = {floorf(area.x + area.w + 0.5F), floorf(area.y + area.h + 0.5F)};
    radius = lesser(radius, lesser(high.x - low.x, high.y - low.y) / 2);
    for (int i = 0; radius > 0 && i < CORNERS; i++) {
        const bool right = i % 2 == 1;
        const bool bottom = i / 2 == 1;
        const vec centre = {right ? high.x - radius : low.x + radius,
                            bottom ? high.y - radius : low.y + radius};
        const pixel_box box =
            clipped(c, (rect){right ? centre.x : low.x, bottom ? centre.y : low.y, radius, radius});
        const primitive corner = {.bounds = box, .corner = {c->corner_pixels, centre, radius}};
        c->corner_pixels += (size_t)(box.right - box.left) * (size_t)(box.bottom - box.top);
        c->list.store.corners = reserve(c, c->list.store.corners, &c->corner_capacity,
                                        c->corner_pixels, sizeof *c->list.store.corners);
        c->clip_corners[c->clip_corner_count++] = corner;
        append_corner(c, corner, PRIMITIVE_SAVE_CORNER);
    }
}

void canvas_rect(canvas *c, rect area, color paint)
{
    add(c, &(primitive){.bounds = clipped(c, area), .kind = PRIMITIVE_FILL, .paint = paint}, 0);
}

void canvas_gradient(canvas *c, rect area, color top, color bottom)
{
    const gradient shade = {area.y, area.h, color_fade(top, c->opacity),
                            color_fade(bottom, c->opacity)};
    append(c,
           &(primitive){.bounds = clipped(c, area), .kind = PRIMITIVE_GRADIENT, .gradient = shade},
           hash_bytes(PRIMITIVE_GRADIENT, &shade, sizeof shade));
}

void canvas_outline(canvas *c, rect area, float radius, float width, color paint)
{
    if (area.w > 0 && area.h > 0) {
        primitive added = {.bounds = clipped(c, rect_grow(area, 0.5F)),
                           .kind = PRIMITIVE_ROUNDED,
                           .paint = paint,
                           .rounded = {area, radius, width}};
        add(c, &added, hash_bytes(PRIMITIVE_ROUNDED, &added.rounded, sizeof added.rounded));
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
    primitive added = {.bounds = clipped(c, rect_grow(area, 0.5F)),
                       .kind = PRIMITIVE_POLYGON,
                       .paint = paint,
                       .polygon = {.first_edge = c->edge_count}};
    c->list.store.edges = reserve(c, c->list.store.edges, &c->edge_capacity, c->edge_count + count,
                                  sizeof *c->list.store.edges);
    if (box_is_empty(added.bounds) || c->out_of_memory) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const vec next = corners[i + 1 < count ? i + 1 : 0];
        const vec side = vec_sub(next, corners[i]);
        if (vec_dot(side, side) > 1e-5F) { /* A shorter side has no reliable direction. */
            c->list.store.edges[c->edge_count++] =
                raster_edge_between(corners[i], next, seams >> i & 1U);
        }
    }
    added.polygon.count = c->edge_count - added.polygon.first_edge;
    if (added.polygon.count >= 3) {
        add(c, &added, hash_bytes(seams, corners, count * sizeof *corners));
    }
}

void canvas_lettering(canvas *c, const lettering *line, vec origin, color paint)
{
    const int left = (int)lroundf(origin.x) - line->margin;
    const int top = (int)lroundf(origin.y) - line->ascent;
    const pixel_box place = {left, top, left + line->width, top + line->height};
    add(c,
        &(primitive){.bounds = box_intersect(place, c->clip),
                     .kind = PRIMITIVE_MASK,
                     .paint = paint,
                     .mask = {line->coverage, place}},
        hash_bytes(line->id, &place, sizeof place));
    if (line->emoji.pixels != NULL) {
        const vec centre = {(float)(place.left + place.right) / 2,
                            (float)(place.top + place.bottom) / 2};
        add(c,
            &(primitive){
                .bounds = box_intersect(place, c->clip),
                .kind = PRIMITIVE_SPRITE,
                .paint = paint,
                .sprite = {&line->emoji, {.centre = centre, .across = {1, 0}, .down = {0, 1}}}},
            hash_bytes(line->id, &centre, sizeof centre));
    }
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
    primitive added = {.bounds = clipped(c, reach), .kind = PRIMITIVE_SPRITE, .paint = WHITE};
    if (box_is_empty(added.bounds)) {
        return;
    }
    const bitmap *image = sprites_order(c->sprites, name, (int)lesser(size.x, SPRITE_MAX_SIDE),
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

static void run(canvas *c, void (*work)(void *context), bool worth_sharing)
{
    if (worth_sharing && c->workers != NULL) {
        c->workers(work, c);
    } else {
        work(c);
    }
}

static void draw_sprites(void *context)
{
    sprites_draw_ordered(((canvas *)context)->sprites);
}

static void repaint_rows(void *context)
{
    canvas *c = context;
    for (int row = c->next_row++; row < c->grid.down; row = c->next_row++) {
        tiles_repaint_row(&c->grid, row, &c->list, c->pixels);
    }
}

sp_status canvas_finish(canvas *c, picture *result, sp_error *error)
{
    canvas_unclip(c);
    if (c->out_of_memory) {
        return sp_fail_memory(error);
    }
    run(c, draw_sprites, sprites_ordered(c->sprites) > 1);
    c->next_row = 0;
    run(c, repaint_rows, tiles_find_changes(&c->grid) >= LEAST_SHARED_AREA);
    const tile_grid *grid = &c->grid;
    *result = (picture){c->pixels, grid->width, grid->height, grid->changes, grid->change_count};
    return SP_OK;
}
