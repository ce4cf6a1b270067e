/* The signs round an item that show its fields: its time, its owner, its shields and its number. */
#include "screens/snake/layers.h"

static const float URGENT_TICKS = 10; /* An item fades, or grows more urgent, over its last few. */
static const float RING_RADIUS = 0.58F; /* In cells. */

enum {
    RING_PIECES = 32
};

float scene_urgency(const sp_snake_item *item)
{
    return item->timer > 0 ? clamp(1 - (float)(item->timer - 1) / URGENT_TICKS, 0, 1) : 0;
}

color scene_danger(const scene *on)
{
    return world_legible(on->place, on->ui->theme->apple);
}

static bool has_ring(const sp_snake_item *item)
{
    return (item->kind->traits & SP_ITEM_PRIZE) != 0 || item->owner != 0;
}

float scene_item_opacity(const sp_snake_item *item)
{
    const bool warns = (item->kind->traits & SP_ITEM_WARNS) != 0 || item->kind->blast > 0;
    return warns || has_ring(item) ? 1 : lerp(1, 0.4F, scene_urgency(item));
}

static rib ring_rib(vec centre, float radius, float turns)
{
    const vec out = vec_from_angle(2 * PI * turns - PI / 2);
    return (rib){vec_along(centre, out, radius), vec_right(out), 0.11F * radius};
}

void scene_draw_ring(const scene *on, vec centre, float radius, float share, color paint)
{
    for (int i = 0; (float)i < share * RING_PIECES; i++) {
        shape_ribbon(on->c, ring_rib(centre, radius, (float)i / RING_PIECES),
                     ring_rib(centre, radius, lesser((float)(i + 1) / RING_PIECES, share)), paint);
    }
}

/* A prize, or a place that is kept for a snake, lies in a glow with its time left round it. */
static void draw_glow(const scene *on, const sp_snake_item *item, vec at, float size)
{
    const bool owned = item->owner != 0;
    const color paint = owned ? scene_skin(on, item->owner - 1U).head : on->ui->theme->goal;
    const float left = item->timer > 0 ? (float)item->timer / (float)MAX(item->lifetime, 1) : 1;
    const float radius = (owned ? 1.2F : 1) * RING_RADIUS * size;
    shape_disc(on->c, at, radius, color_fade(paint, owned ? 0.7F : 0.4F));
    scene_draw_ring(on, at, radius, lesser(left, 1), world_legible(on->place, paint));
}

void scene_draw_signs_under(const scene *on, const sp_snake_item *item, vec at, float scale)
{
    const float size = scale * on->view->cell;
    if (size < 1) {
        return;
    }
    if ((item->kind->traits & SP_ITEM_WARNS) != 0) {
        canvas_rounded(on->c, rect_around(at, 0.94F * size, 0.94F * size), 0.14F * size,
                       color_fade(on->ui->theme->apple, lerp(0.6F, 1, scene_urgency(item))));
    }
    if (has_ring(item)) {
        draw_glow(on, item, at, size);
    }
}

static bool is_shut(const sp_snake_item *item, sp_dir side)
{
    return (item->shut >> side & 1U) != 0;
}

/* Draws one coat of paint on the bars along the shut sides. */
static void draw_bars(const scene *on, const sp_snake_item *item, rect cell, float width,
                      color paint)
{
    const float reach = 0.46F * cell.w;
    for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
        if (is_shut(item, side)) {
            shape_line(on->c, vec_local(rect_centre(cell), dir_vector(side), reach, -reach),
                       vec_local(rect_centre(cell), dir_vector(side), reach, reach), width * cell.w,
                       paint);
        }
    }
}

/* An arrow points in at each side that is open. */
static void draw_shields(const scene *on, const sp_snake_item *item, vec at, float size)
{
    const theme *colors = on->ui->theme;
    const rect cell = rect_around(at, size, size);
    draw_bars(on, item, cell, 0.24F, colors->pupil);
    draw_bars(on, item, cell, 0.12F, color_mix(colors->eye, colors->pupil, 0.18F));
    for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
        if (!is_shut(item, side)) {
            const vec out = dir_vector(side);
            shape_pointer(on->c, vec_along(at, out, 0.68F * size), vec_scale(out, -1), 0.26F * size,
                          world_legible(on->place, colors->goal));
        }
    }
}

/* The number of what can be eaten is on a light disc, and any other is on a dark one. */
static void draw_number(const scene *on, const sp_snake_item *item, vec at, float size)
{
    const theme *colors = on->ui->theme;
    const bool food = (item->kind->traits & SP_ITEM_FEEDS) != 0;
    const float height = item->number < 10 ? 0.46F : item->number < 100 ? 0.37F : 0.26F;
    at.y += 0.06F * size;
    shape_disc(on->c, at, 0.27F * size, food ? colors->eye : colors->pupil);
    text_drawf(on->c, at,
               (text_style){.size = height * on->view->cell,
                            .paint = food ? colors->pupil : colors->eye,
                            .bold = true,
                            .align = ALIGN_CENTRE},
               "%d", (int)item->number);
}

void scene_draw_signs_over(const scene *on, const sp_snake_item *item, vec at, float scale)
{
    const float size = scale * on->view->cell;
    if (size < 1) {
        return;
    }
    if (item->shut != 0 && (item->kind->traits & SP_ITEM_ONE_WAY) == 0) {
        draw_shields(on, item, at, size);
    }
    if (item->dir != SP_DIR_NONE) {
        const vec way = dir_vector(item->dir);
        shape_pointer(on->c, vec_along(at, way, 0.8F * size), way, 0.24F * size, scene_danger(on));
    }
    if (item->number != 0) {
        draw_number(on, item, at, size);
    }
}
