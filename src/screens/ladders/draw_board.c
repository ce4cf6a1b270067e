/* The squares and their numbers. */
#include <stdio.h>

#include "screens/ladders/draw.h"

static const float FRAME = 8; /* In units, as are the next two. */
static const float SMALLEST_NUMBER = 13.5F;
static const float SMALLEST_NUMBERED_CELL = 34;

typedef void square_painter(canvas *c, const ui_context *ui, rect area, int square, color paint);

static void paint_square(canvas *c, const ui_context *ui, rect area, int square, color paint)
{
    (void)ui;
    (void)square;
    canvas_rect(c, area, paint);
}

/* Each number sits on a patch of its square's colour, so that no jump can hide it. */
static void paint_number(canvas *c, const ui_context *ui, rect area, int square, color paint)
{
    const float size = greater(0.21F * area.w, SMALLEST_NUMBER * ui->unit);
    const text_style style = {.size = size, .paint = ui->theme->on_square, .bold = true};
    char number[16];
    snprintf(number, sizeof number, "%d", square);
    const rect patch = {area.x + 0.1F * size, area.y + 0.15F * size,
                        text_width(c, style, number) + 0.45F * size, 1.15F * size};
    canvas_rounded(c, patch, 0.45F * size, color_fade(paint, 0.92F));
    text_draw(c, (vec){patch.x + 0.22F * size, rect_centre(patch).y}, style, number);
}

static void each_visible_square(canvas *c, const ui_context *ui, const viewport *view,
                                square_painter *paint)
{
    const grid *g = &view->layout;
    const int last = sp_ladders_board_squares(g->board);
    const int first_row = (int)((view->field.y - view->origin.y) / view->cell);
    const int first_column = (int)((view->field.x - view->origin.x) / view->cell);
    const int rows = MIN(first_row + (int)(view->field.h / view->cell) + 2, g->rows);
    const int columns = MIN(first_column + (int)(view->field.w / view->cell) + 2, g->columns);
    for (int row = first_row; row < rows; row++) {
        for (int column = first_column; column < columns; column++) {
            const int square = grid_square(g, row, column);
            const vec corner = viewport_point(view, (vec){(float)column, (float)row});
            if (square <= last) {
                paint(c, ui, (rect){corner.x, corner.y, view->cell, view->cell}, square,
                      square == last ? ui->theme->goal : ui->theme->squares[square % 2]);
            }
        }
    }
}

void ladders_draw_board(canvas *c, const ui_context *ui, const viewport *view)
{
    const float frame = FRAME * ui->unit;
    canvas_rounded(c, rect_grow(view->field, frame), 1.8F * frame, ui->theme->frame);
    canvas_clip(c, view->field);
    each_visible_square(c, ui, view, paint_square);
    ladders_draw_jumps(c, ui->theme, view);
    if (view->cell >= SMALLEST_NUMBERED_CELL * ui->unit) {
        each_visible_square(c, ui, view, paint_number);
    }
    if (view->has_lane && view->layout.columns > 4) {
        const vec lane = viewport_point(view, (vec){0, (float)view->layout.rows + GRID_LANE / 2});
        text_draw(c, (vec){view->field.x + view->field.w - frame, lane.y + frame / 2},
                  ui_bold(ui, TEXT_SMALL - 2, ui->theme->muted, ALIGN_RIGHT), "START");
    }
    canvas_unclip(c);
}
