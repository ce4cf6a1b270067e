/* The floor: its squares, and what grows or lies on a few of them. */
#include "screens/snake/layers.h"

/* Sizes of a cell, in pixels, below which these would only be noise. */
static const float SMALLEST_SQUARE = 4;
static const float SMALLEST_DECORATED = 14;

enum {
    DECORATED_ONE_IN = 13
};

/* Where the view runs on across an edge, a square past it is one from the other side. */
static int64_t on_board(const camera_axis *axis, int64_t place)
{
    return axis->loops ? (place % axis->cells + axis->cells) % axis->cells : place;
}

static void decorate(const scene *on, rect square, int64_t col, int64_t row)
{
    const world_sprites *kinds = &on->place->decorations;
    const uint32_t chance = world_scatter(on_board(&on->view->x, col), on_board(&on->view->y, row));
    if (kinds->count > 0 && chance % DECORATED_ONE_IN == 0) {
        world_draw_sprite(on->c, on->place, kinds->names[(chance >> 16) % kinds->count], square, 1);
    }
}

/* Returns the row or column that is `pixels` from the start of the field. */
static int64_t place_at(const camera_axis *axis, float cell, float pixels)
{
    return (int64_t)floor(axis->origin + pixels / cell);
}

void layer_floor(const scene *on, rect area, float radius)
{
    const camera *view = on->view;
    const float cell = view->cell;
    const int64_t left = place_at(&view->x, cell, area.x - view->field.x);
    const int64_t top = place_at(&view->y, cell, area.y - view->field.y);
    const vec corner = {view->field.x + (float)round(((double)left - view->x.origin) * cell),
                        view->field.y + (float)round(((double)top - view->y.origin) * cell)};
    canvas_clip_rounded(on->c, area, radius);
    canvas_rect(on->c, area, on->place->floor[0]);
    for (int row = 0; cell >= SMALLEST_SQUARE && row <= (int)(area.h / cell) + 1; row++) {
        for (int col = 0; col <= (int)(area.w / cell) + 1; col++) {
            const rect square = {corner.x + (float)col * cell, corner.y + (float)row * cell, cell,
                                 cell};
            if ((left + col + top + row) % 2 != 0) {
                canvas_rect(on->c, square, on->place->floor[1]);
            }
            if (cell >= SMALLEST_DECORATED) {
                decorate(on, square, left + col, top + row);
            }
        }
    }
    canvas_unclip(on->c);
}
