/* Items that blow up: the zone that each will hit, and the flash when it does. */
#include "screens/snake/layers.h"

enum {
    MAX_ZONES = 9, /* One for the board, and one across each edge and corner. */
    SPARKS = 12
};

/* Lists where an item's zone is drawn: more than once, if it may run over an edge that wraps. */
static size_t find_zones(const camera *view, const snake_view *s, const sp_snake_item *item,
                         rect *zones)
{
    const bool wraps = sp_snake_board_wraps(sp_snake_get_board(s->game));
    const int across = wraps && !view->x.loops;
    const int down = wraps && !view->y.loops;
    const float side = (float)(2 * item->kind->blast + 1) * view->cell;
    const rect zone = rect_around(camera_centre(view, item->cell), side, side);
    size_t count = 0;
    for (int row = -down; row <= down; row++) {
        for (int col = -across; col <= across; col++) {
            const vec shift = {(float)(col * view->x.cells), (float)(row * view->y.cells)};
            zones[count] = rect_shift(zone, vec_scale(shift, view->cell));
            count += rect_overlaps(zones[count], view->field);
        }
    }
    return count;
}

static void draw_zone(const scene *on, rect zone, float urgency)
{
    const float cell = on->view->cell;
    const color paint = scene_danger(on);
    canvas_rounded(on->c, zone, 0.25F * cell, color_fade(paint, lerp(0.12F, 0.42F, urgency)));
    canvas_outline(on->c, zone, 0.25F * cell, greater(lerp(0.05F, 0.14F, urgency) * cell, 1),
                   paint);
}

void layer_blast_zones(const scene *on)
{
    const sp_snake_board *board = scene_board(on);
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        const float urgency = scene_urgency(&item);
        rect zones[MAX_ZONES];
        const size_t count = item.kind->blast > 0 ? find_zones(on->view, on->s, &item, zones) : 0;
        for (size_t j = 0; j < count; j++) {
            draw_zone(on, zones[j], urgency * urgency);
        }
    }
}

static void draw_flash(const scene *on, rect zone, float progress)
{
    canvas *c = on->c;
    const theme *colors = on->ui->theme;
    const float cell = on->view->cell;
    const float left = 1 - progress;
    canvas_rounded(c, zone, 0.25F * cell, color_fade(scene_danger(on), 0.7F * left));
    if (on->ui->reduced_motion) {
        return;
    }
    const vec centre = rect_centre(zone);
    const float reach = ease_out(progress) * zone.w / 2;
    shape_disc(c, centre, reach, color_fade(colors->eye, left));
    for (int i = 0; i < SPARKS; i++) {
        const vec way = vec_from_angle(2 * PI * (float)i / SPARKS);
        shape_pointer(c, vec_along(centre, way, reach * (i % 2 == 0 ? 1.1F : 0.8F)), way,
                      0.6F * cell * left, colors->goal);
    }
}

void layer_blasts(const scene *on)
{
    const snake_view *s = on->s;
    for (const item_effect *e = s->effects.list; e < s->effects.list + s->effects.count; e++) {
        const sp_snake_item *item = &e->change.item;
        if (e->change.kind == SP_CHANGE_EXPIRED && item->kind->blast > 0 && e->progress < 1) {
            rect zones[MAX_ZONES];
            const size_t count = find_zones(on->view, s, item, zones);
            for (size_t i = 0; i < count; i++) {
                draw_flash(on, zones[i], e->progress);
            }
        }
    }
}
