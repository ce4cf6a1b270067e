#include "screens/odds/board_marks.h"

#include "screens/ladders/draw.h"

enum {
    SNAKE_PIECES = 32
};

viewport odds_view_of(const sp_ladders_board *board, const ui_context *ui, rect card, int square)
{
    viewport view = viewport_fit(board, rect_grow(card, -20 * ui->unit));
    if (view.scrolls) {
        const vec at = vec_scale(grid_centre(&view.layout, MAX(square, 1)), view.cell);
        view.origin.x -= floorf(at.x / greater(view.field.w, 1)) * view.field.w;
        view.origin.y -= floorf(at.y / greater(view.field.h, 1)) * view.field.h;
    }
    return view;
}

int odds_square_at(const viewport *view, vec point)
{
    const grid *g = &view->layout;
    const vec at = vec_scale(vec_sub(point, view->origin), 1 / view->cell);
    if (!rect_contains(view->field, point) || (int)at.x >= g->columns || (int)at.y >= g->rows) {
        return 0;
    }
    const int square = grid_square(g, (int)at.y, (int)at.x);
    return square <= sp_ladders_board_squares(g->board) ? square : 0;
}

void board_draw_faded(canvas *c, const ui_context *ui, const viewport *view)
{
    ladders_draw_board(c, ui, view);
    canvas_rect(c, view->field, color_fade(ui->theme->panel, 0.3F));
}

void board_mark_square(canvas *c, const ui_context *ui, const viewport *view, int square)
{
    const float u = ui->unit;
    const rect area = viewport_square(view, square);
    canvas_outline(c, rect_grow(area, 4 * u), 8 * u, 6 * u, ui->theme->panel);
    canvas_outline(c, rect_grow(area, 2.5F * u), 7 * u, 3.5F * u, ui->theme->text);
}

static float line_width(const ui_context *ui, const viewport *view)
{
    return clamp(0.14F * view->cell, 2 * ui->unit, 9 * ui->unit);
}

static void trace_jump(canvas *c, const viewport *view, sp_ladders_jump jump, float width,
                       color paint)
{
    const int pieces = jump.to > jump.from ? 1 : SNAKE_PIECES;
    vec last = viewport_point(view, grid_spot(&view->layout, jump.from));
    for (int i = 1; i <= pieces; i++) {
        const vec next =
            viewport_point(view, grid_along_jump(&view->layout, jump, (float)i / (float)pieces));
        shape_line(c, last, next, width, paint);
        last = next;
    }
}

void board_mark_jump(canvas *c, const ui_context *ui, const viewport *view, sp_ladders_jump jump)
{
    const float width = line_width(ui, view);
    board_mark_square(c, ui, view, jump.from);
    trace_jump(c, view, jump, 1.7F * width, ui->theme->panel);
    trace_jump(c, view, jump, width, ui->theme->text);
    shape_disc(c, viewport_point(view, grid_spot(&view->layout, jump.to)), 1.3F * width,
               ui->theme->text);
}

/* A walk is straight but for the ends of rows. Square 0 is drawn as square 1. */
static void trace_walk(canvas *c, const viewport *view, int from, int to, float width, color paint)
{
    const grid *g = &view->layout;
    const int end = MAX(from, to);
    for (int square = MAX(MIN(from, to), 1); square < end;) {
        const int row_end = (square + g->columns - 1) / g->columns * g->columns;
        const int next = square == row_end ? square + 1 : MIN(row_end, end);
        shape_line(c, viewport_point(view, grid_spot(g, square)),
                   viewport_point(view, grid_spot(g, next)), width, paint);
        square = next;
    }
}

void board_mark_roll(canvas *c, const ui_context *ui, const viewport *view,
                     const sp_ladders_roll *roll, color paint)
{
    const sp_ladders_board *board = view->layout.board;
    const float width = line_width(ui, view);
    const int turned =
        roll->motion == SP_MOTION_BOUNCED ? sp_ladders_board_squares(board) : roll->landed;
    trace_walk(c, view, MIN(roll->from, roll->landed), turned, width, paint);
    sp_ladders_jump jump = {.to = roll->landed};
    for (int i = 0; i < roll->jumps; i++) {
        jump = (sp_ladders_jump){jump.to, sp_ladders_board_follow(board, jump.to)};
        trace_jump(c, view, jump, width, paint);
    }
}

void board_mark_counter(canvas *c, const ui_context *ui, const viewport *view, int square,
                        size_t number, color paint)
{
    const float radius = clamp(0.32F * view->cell, 11 * ui->unit, 24 * ui->unit);
    const vec at = viewport_point(view, grid_spot(&view->layout, MAX(square, 1)));
    shape_disc(c, at, radius + 2 * ui->unit, ui->theme->panel);
    shape_disc(c, at, radius, paint);
    text_drawf(c, at, (text_style){1.15F * radius, theme_ink_on(paint), true, ALIGN_CENTRE, 0, 0},
               "%zu", number);
}
