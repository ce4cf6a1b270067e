/*
 * The darkness of a game that hides all but what is near a head or food. It is drawn in fixed
 * squares, so that a frame repaints only those at the rim of a light that has moved.
 */
#include "screens/snake/layers.h"

/* In cells. */
static const float HEAD_REACH = 4.3F;
static const float ITEM_REACH = 2.4F;
static const float RIM = 1.7F; /* Over which a light dies away. */

static const float SMALLEST_SQUARE = 16; /* In units. */
static const float STRIP = 3;            /* In units. A square is shaded in upright strips. */

enum {
    MOST_LIGHTS = 64,
    LIT_TRAITS = SP_ITEM_FEEDS | SP_ITEM_PUSHED | SP_ITEM_TARGET /* Food, or what turns into it. */
};

typedef struct light {
    vec at;
    float reach;
} light;

typedef struct night {
    light lights[MOST_LIGHTS];
    size_t count;
    vec period; /* Light shines across an edge that wraps, and so repeats. Otherwise infinite. */
    float rim;
    color paint;
} night;

static void add_light(night *n, vec at, float reach)
{
    if (n->count < MOST_LIGHTS) {
        n->lights[n->count++] = (light){at, reach};
    }
}

static void find_lights(const scene *on, night *n)
{
    const sp_snake_board *board = scene_board(on);
    const camera *view = on->view;
    for (const actor *snake = on->s->snakes; snake < on->s->snakes + on->s->count; snake++) {
        const float presence = snake_view_presence(snake);
        if (presence > 0) {
            add_light(n, camera_head(view, snake), presence * HEAD_REACH * view->cell);
        }
    }
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        if ((item.kind->traits & LIT_TRAITS) != 0 || item.owner != 0) {
            add_light(n, scene_item_centre(on, &item),
                      item_effects_scale(&on->s->effects, item.id) * ITEM_REACH * view->cell);
        }
    }
}

/* Returns how far inside the light's reach a point is, which is negative outside. */
static float depth_in(const night *n, const light *lamp, vec at)
{
    return lamp->reach - vec_length((vec){remainderf(at.x - lamp->at.x, n->period.x),
                                          remainderf(at.y - lamp->at.y, n->period.y)});
}

static float deepest(const night *n, vec at)
{
    float depth = -INFINITY;
    for (size_t i = 0; i < n->count; i++) {
        depth = greater(depth, depth_in(n, &n->lights[i], at));
    }
    return depth;
}

static color shade_at(const night *n, vec at)
{
    return color_fade(n->paint, 1 - ease_in_out(clamp(deepest(n, at) / n->rim, 0, 1)));
}

static void draw_square(const scene *on, const night *n, rect square)
{
    const float depth = deepest(n, rect_centre(square));
    const float to_corner = 0.71F * square.w;
    if (depth < -to_corner) {
        canvas_rect(on->c, square, n->paint);
        return;
    }
    const int side = (int)square.w;
    const int strip = MAX((int)(STRIP * on->ui->unit), 1);
    for (int x = 0; depth < n->rim + to_corner && x < side; x += strip) {
        const rect area = {square.x + (float)x, square.y, (float)MIN(strip, side - x), square.h};
        const float middle = rect_centre(area).x;
        canvas_gradient(on->c, area, shade_at(n, (vec){middle, area.y}),
                        shade_at(n, (vec){middle, area.y + area.h}));
    }
}

void layer_darkness(const scene *on)
{
    const float darkness = snake_view_darkness(on->s);
    if (darkness <= 0) {
        return;
    }
    const camera *view = on->view;
    const float cell = sp_snake_board_wraps(scene_board(on)) ? view->cell : INFINITY;
    night n = {.period = {(float)view->x.cells * cell, (float)view->y.cells * cell},
               .rim = RIM * view->cell,
               .paint = color_fade(on->ui->theme->pupil, darkness)};
    find_lights(on, &n);
    const float side = ceilf(greater(view->cell / 2, SMALLEST_SQUARE * on->ui->unit));
    const vec corner = {floorf(on->floor.x), floorf(on->floor.y)};
    for (int row = 0; (float)row * side <= on->floor.h; row++) {
        for (int col = 0; (float)col * side <= on->floor.w; col++) {
            draw_square(
                on, &n,
                (rect){corner.x + (float)col * side, corner.y + (float)row * side, side, side});
        }
    }
}
