/* The frame, the squares and their numbers. */
#include <stdio.h>

#include "screens/ladders/draw.h"
#include "ui/art.h"

enum {
    SQUARE_TINTS = 4 /* Squares take a little of the colours of this many skins in turn. */
};

static const float THICKEST_FRAME = 13; /* In units, as are the next two. */
static const float SMALLEST_NUMBER = 13.5F;
static const float SMALLEST_NUMBERED_CELL = 34;

static const float SMALLEST_TILE = 20; /* In pixels. A smaller square is a flat patch. */

typedef void square_painter(canvas *c, const ui_context *ui, rect area, int square, color paint);

static void paint_square(canvas *c, const ui_context *ui, rect area, int square, color paint)
{
    (void)square;
    if (area.w < SMALLEST_TILE) {
        canvas_rect(c, area, paint);
        return;
    }
    const float gap = greater(roundf(0.018F * area.w), 1);
    const float corner = 0.13F * area.w;
    rect tile = rect_grow(area, -gap);
    canvas_rect(c, area, ui->theme->squares[0]);
    canvas_rounded(c, tile, corner, color_mix(paint, ui->theme->on_square, 0.14F));
    tile.h -= 2 * gap;
    canvas_rounded(c, tile, corner, paint);
}

static color square_color(const theme *colors, const grid *g, int square, int diagonal)
{
    if (square == sp_ladders_board_squares(g->board)) {
        return colors->goal;
    }
    const bool has_one_ink = colors->sprites.light != 0;
    return has_one_ink
               ? colors->squares[diagonal % 2]
               : color_mix(colors->squares[0], colors->skins[diagonal % SQUARE_TINTS].head, 0.27F);
}

/* Each number sits on a patch of its square's colour, so that no jump can hide it. */
static void paint_number(canvas *c, const ui_context *ui, rect area, int square, color paint)
{
    const float size = greater(0.21F * area.w, SMALLEST_NUMBER * ui->unit);
    const text_style style = {.size = size, .paint = ui->theme->on_square, .bold = true};
    char number[16];
    snprintf(number, sizeof number, "%d", square);
    const rect patch = {area.x + 0.16F * size, area.y + 0.18F * size,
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
                      square_color(ui->theme, g, square, row + column));
            }
        }
    }
}

static void draw_frame(canvas *c, const ui_context *ui, rect field)
{
    const theme *colors = ui->theme;
    const float width = lesser(THICKEST_FRAME * ui->unit, 0.024F * greater(field.w, field.h));
    const rect frame = rect_grow(field, width);
    const float corner = 1.5F * width;
    canvas_rounded(c, rect_shift(frame, (vec){0, 0.5F * width}), corner, color_fade(BLACK, 0.25F));
    canvas_rounded(c, frame, corner, colors->wood_edge);
    canvas_rounded(c, rect_grow(frame, -0.17F * width), 0.9F * corner, colors->wood);
    canvas_outline(c, rect_grow(frame, -0.17F * width), 0.9F * corner, 0.16F * width,
                   color_mix(colors->wood, colors->eye, 0.35F));
    canvas_rounded(c, rect_grow(field, 0.17F * width), 0.3F * width, colors->wood_edge);
}

static void draw_castle(canvas *c, const theme *colors, const viewport *view)
{
    const grid *g = &view->layout;
    const vec at = vec_add(grid_centre(g, sp_ladders_board_squares(g->board)), (vec){0.04F, 0.03F});
    const float side = 0.92F * view->cell;
    art_sprite(c, colors, "ladders/castle", rect_around(viewport_point(view, at), side, side), 1);
}

/* Plants trees in the gap of a short top row. */
static void draw_orchard(canvas *c, const theme *colors, const viewport *view)
{
    const grid *g = &view->layout;
    for (int gap = sp_ladders_board_squares(g->board) + 1; gap <= g->rows * g->columns; gap++) {
        const rect plot =
            rect_around(viewport_point(view, grid_centre(g, gap)), view->cell, view->cell);
        canvas_rect(c, plot, colors->squares[0]);
        art_sprite(c, colors, "ladders/tree", plot, 1);
    }
}

void ladders_draw_live_board(canvas *c, const ui_context *ui, const viewport *view, appetite snakes)
{
    draw_frame(c, ui, view->field);
    canvas_clip(c, view->field);
    each_visible_square(c, ui, view, paint_square);
    draw_orchard(c, ui->theme, view);
    ladders_draw_jumps(c, ui->theme, view, snakes);
    draw_castle(c, ui->theme, view);
    if (view->cell >= SMALLEST_NUMBERED_CELL * ui->unit) {
        each_visible_square(c, ui, view, paint_number);
    }
    canvas_unclip(c);
}

void ladders_draw_board(canvas *c, const ui_context *ui, const viewport *view)
{
    ladders_draw_live_board(c, ui, view, (appetite){0});
}
