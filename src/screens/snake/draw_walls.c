/* Walls: a maze's own, and the items that block. */
#include "screens/snake/draw.h"

static const float WALL_WIDTH = 0.86F; /* In cells. */

static bool has_settled_wall(const snake_view *s, sp_cell cell)
{
    return sp_snake_board_has_wall(sp_snake_get_board(s->game), cell) &&
           item_effects_wall_scale(&s->effects, cell) == 1;
}

/* A wall reaches out to those on its right and below, so that a maze is one smooth shape. */
static void draw_wall(canvas *c, const camera *view, const snake_view *s, sp_cell cell, vec shift,
                      color paint)
{
    const float side =
        roundf(WALL_WIDTH * view->cell / 2) * 2 * item_effects_wall_scale(&s->effects, cell);
    const vec at = vec_add(camera_centre(view, cell), shift);
    const rect block = rect_around((vec){floorf(at.x), floorf(at.y)}, side, side);
    const vec middle = rect_centre(block);
    canvas_rounded(c, block, 0.26F * side, paint);
    if (!has_settled_wall(s, cell)) {
        return;
    }
    const bool right = has_settled_wall(s, (sp_cell){cell.row, cell.col + 1});
    const bool down = has_settled_wall(s, (sp_cell){cell.row + 1, cell.col});
    if (right) {
        canvas_rect(c, (rect){middle.x, block.y, view->cell, side}, paint);
    }
    if (down) {
        canvas_rect(c, (rect){block.x, middle.y, side, view->cell}, paint);
    }
    if (right && down && has_settled_wall(s, (sp_cell){cell.row + 1, cell.col + 1})) {
        canvas_rect(c, (rect){middle.x, middle.y, view->cell, view->cell}, paint);
    }
}

/* Returns the row or column that is `index` places into the view, from one before it, or -1. */
static int32_t in_view(const camera_axis *axis, int index)
{
    const double place = floor(axis->origin) - 1 + index;
    if (axis->loops) {
        return (int32_t)fmod(place + axis->cells, axis->cells);
    }
    return place < axis->cells ? (int32_t)place : -1;
}

static void draw_walls(canvas *c, const camera *view, const snake_view *s, vec shift, color paint)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    for (int row = 0; row <= (int)view->y.shown + 2; row++) {
        for (int col = 0; col <= (int)view->x.shown + 2; col++) {
            const sp_cell cell = {in_view(&view->y, row), in_view(&view->x, col)};
            if (sp_snake_board_has_wall(board, cell)) {
                draw_wall(c, view, s, cell, shift, paint);
            }
        }
    }
}

void snake_draw_walls(canvas *c, const theme *colors, const camera *view, const snake_view *s)
{
    if (sp_snake_board_wall_count(sp_snake_get_board(s->game)) > 0) {
        const float depth = roundf(0.05F * view->cell);
        draw_walls(c, view, s, (vec){0, depth}, color_mix(colors->wall, colors->frame, 0.55F));
        draw_walls(c, view, s, (vec){0, -depth}, colors->wall);
    }
}
