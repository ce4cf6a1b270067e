/* Walls: a maze's own, and the items that block. */
#include "screens/snake/layers.h"

static const float WALL_WIDTH = 0.86F;  /* In cells. */
static const float BLOCK_SPILL = 0.08F; /* Of its side. A block's viewBox has this margin. */
static const float SMALLEST_BLOCK = 8;  /* In pixels. */

bool scene_has_blocks(const scene *on)
{
    return !world_is_plain(on->place) && on->view->cell >= SMALLEST_BLOCK;
}

void scene_draw_block(const scene *on, const char *stem, rect area, float scale)
{
    const vec spill = {roundf(BLOCK_SPILL * area.w), roundf(BLOCK_SPILL * area.h)};
    world_draw_sprite(on->c, on->place, stem,
                      (rect){area.x - spill.x, area.y - spill.y, ceilf(area.w) + 2 * spill.x,
                             ceilf(area.h) + 2 * spill.y},
                      scale);
}

static bool has_settled_wall(const snake_view *s, sp_cell cell)
{
    return sp_snake_board_has_wall(sp_snake_get_board(s->game), cell) &&
           item_effects_wall_scale(&s->effects, cell) == 1;
}

/* A plain wall reaches out to those on its right and below, so that a maze is one smooth shape. */
static void draw_plain_wall(const scene *on, sp_cell cell)
{
    canvas *c = on->c;
    const camera *view = on->view;
    const snake_view *s = on->s;
    const color paint = on->place->wall;
    const float side =
        roundf(WALL_WIDTH * view->cell / 2) * 2 * item_effects_wall_scale(&s->effects, cell);
    const vec at = camera_centre(view, cell);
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

static void draw_block(const scene *on, sp_cell cell)
{
    const float side = on->view->cell;
    scene_draw_block(on, "wall", rect_around(camera_centre(on->view, cell), side, side),
                     item_effects_wall_scale(&on->s->effects, cell));
}

void layer_walls(const scene *on)
{
    const sp_snake_board *board = scene_board(on);
    const camera *view = on->view;
    void (*const draw)(const scene *, sp_cell) =
        scene_has_blocks(on) ? draw_block : draw_plain_wall;
    for (int row = 0; sp_snake_board_wall_count(board) > 0 && row <= (int)view->y.shown + 3;
         row++) {
        for (int col = 0; col <= (int)view->x.shown + 3; col++) {
            const sp_cell cell = {in_view(&view->y, row), in_view(&view->x, col)};
            if (sp_snake_board_has_wall(board, cell)) {
                draw(on, cell);
            }
        }
    }
}
