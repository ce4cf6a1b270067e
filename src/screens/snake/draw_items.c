/* What lies on the board: walls, portals, food and poison. */
#include "screens/snake/draw.h"
#include "snake/cell.h"
#include "ui/art.h"

/* In cells. */
static const float APPLE_RADIUS = 0.35F;
static const float WALL_WIDTH = 0.86F;

static bool has_settled_wall(const snake_view *s, sp_cell cell)
{
    return sp_snake_board_has_wall(sp_snake_get_board(s->game), cell) &&
           snake_view_growth(s, cell) == 1;
}

/* A wall reaches out to those on its right and below, so that a maze is one smooth shape. */
static void draw_wall(canvas *c, const camera *view, const snake_view *s, sp_cell cell, vec shift,
                      color paint)
{
    const float side = roundf(WALL_WIDTH * view->cell / 2) * 2 * snake_view_growth(s, cell);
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

/* Pairs are told apart by colour and by letter. */
static color pair_color(const theme *colors, size_t pair)
{
    return colors->skins[1 + pair % (THEME_SKINS - 1)].head;
}

static void draw_letter(canvas *c, vec at, float size, size_t pair, color paint)
{
    const text_style style = {.size = size, .paint = paint, .bold = true, .align = ALIGN_CENTRE};
    text_drawf(c, at, style, "%c", (int)('A' + pair));
}

static void draw_portals(canvas *c, const theme *colors, const camera *view,
                         const sp_snake_board *board)
{
    for (size_t i = 0; i < 2 * sp_snake_board_portal_count(board); i++) {
        const vec at = camera_centre(view, sp_snake_board_portal(board, i / 2).ends[i % 2]);
        const color paint = pair_color(colors, i / 2);
        shape_disc(c, at, 0.68F * view->cell, color_fade(paint, 0.2F));
        shape_disc(c, at, 0.48F * view->cell, paint);
        shape_disc(c, at, 0.37F * view->cell, colors->frame);
        draw_letter(c, at, 0.46F * view->cell, i / 2, paint);
    }
}

static void draw_apple(canvas *c, const theme *colors, vec centre, float radius)
{
    shape_disc(c, centre, 1.85F * radius, color_fade(colors->apple, 0.12F));
    art_apple(c, colors, vec_add(centre, (vec){0, 0.1F * radius}), radius);
}

/* Returns the number of the pair that a food is in, counting pairs by their earlier apples. */
static size_t pair_of(const sp_snake_board *board, size_t food)
{
    const sp_cell cell = sp_snake_board_food(board, food);
    size_t pair = 0;
    for (size_t i = 0; i < food && !sp_cell_equal(sp_snake_board_food_exit(board, i), cell); i++) {
        bool earlier = true;
        for (size_t j = 0; j < i; j++) {
            earlier &=
                !sp_cell_equal(sp_snake_board_food_exit(board, j), sp_snake_board_food(board, i));
        }
        pair += earlier;
    }
    return pair;
}

static void draw_food(canvas *c, const theme *colors, const camera *view, const snake_view *s,
                      size_t index)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    const sp_cell cell = sp_snake_board_food(board, index);
    const vec at = camera_centre(view, cell);
    const float size = view->cell * snake_view_growth(s, cell);
    if (sp_cell_equal(sp_snake_board_food_exit(board, index), cell)) {
        draw_apple(c, colors, at, APPLE_RADIUS * size);
        return;
    }
    const size_t pair = pair_of(board, index);
    const color paint = pair_color(colors, pair);
    shape_disc(c, at, 0.56F * size, color_fade(paint, 0.22F));
    shape_ring(c, at, 0.56F * size, 0.08F * size, paint);
    art_apple(c, colors, (vec){at.x, at.y + 0.04F * size}, 0.8F * APPLE_RADIUS * size);
    if (sp_snake_board_food_count(board) > 2) {
        const vec badge = {at.x + 0.42F * size, at.y + 0.42F * size};
        shape_disc(c, badge, 0.25F * size, paint);
        draw_letter(c, badge, 0.36F * view->cell, pair, colors->on_accent);
    }
}

void snake_draw_items(canvas *c, const theme *colors, const camera *view, const snake_view *s)
{
    const sp_snake_board *board = sp_snake_get_board(s->game);
    if (sp_snake_board_wall_count(board) > 0) {
        const float depth = roundf(0.05F * view->cell);
        draw_walls(c, view, s, (vec){0, depth}, color_mix(colors->wall, colors->frame, 0.55F));
        draw_walls(c, view, s, (vec){0, -depth}, colors->wall);
    }
    draw_portals(c, colors, view, board);
    for (size_t i = 0; i < sp_snake_board_poison_count(board); i++) {
        const sp_cell cell = sp_snake_board_poison(board, i);
        art_poison(c, colors, camera_centre(view, cell),
                   0.46F * view->cell * snake_view_growth(s, cell));
    }
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        if (camera_sees(view, sp_snake_board_food(board, i), sp_snake_board_food(board, i))) {
            draw_food(c, colors, view, s, i);
        }
    }
    /* The rules have taken an apple by the time the head starts towards it. */
    for (const actor *a = s->snakes; a < s->snakes + s->count; a++) {
        if (a->last.ate) {
            draw_apple(c, colors, camera_centre(view, a->meal),
                       APPLE_RADIUS * view->cell * ease_out(a->lag));
        }
    }
}
