/* The yard where the tokens wait to enter the board. */
#include "screens/ladders/draw.h"
#include "ui/art.h"

/* In squares. */
static const float SIGN_WIDTH = 1.1F;
static const float FENCE_WIDTH = 0.75F;

static void draw_sign(canvas *c, const theme *colors, vec at, float cell)
{
    const rect area = rect_around(at, SIGN_WIDTH * cell, 0.75F * SIGN_WIDTH * cell);
    const text_style style = {
        .size = 0.27F * cell, .paint = colors->on_square, .bold = true, .align = ALIGN_CENTRE};
    art_sprite(c, colors, "ladders/sign", area, 1);
    text_draw(c, (vec){at.x, at.y - 0.04F * cell}, style, "Start");
}

/* Fences the lane from its right end to `left`. */
static void draw_fence(canvas *c, const theme *colors, rect lane, float left, float cell)
{
    const float length = lane.x + lane.w - left;
    const int panels = (int)roundf(length / (FENCE_WIDTH * cell));
    for (int i = 0; i < panels; i++) {
        const float width = ceilf(length / (float)panels);
        const vec at = {left + ((float)i + 0.5F) * width, rect_centre(lane).y};
        art_sprite(c, colors, "ladders/fence", rect_around(at, width, FENCE_WIDTH * cell), 1);
    }
}

void ladders_draw_start(canvas *c, const ui_context *ui, const viewport *view, int players,
                        color ground)
{
    const theme *colors = ui->theme;
    const grid *g = &view->layout;
    const float cell = view->cell;
    const vec corner = viewport_point(view, (vec){0, (float)g->rows});
    const rect lane = {corner.x, corner.y, (float)g->columns * cell, GRID_LANE * cell};
    const float middle = rect_centre(lane).y;
    canvas_clip(c, view->field);
    canvas_rect(c, lane, ground);
    canvas_rect(c, (rect){lane.x, lane.y, lane.w, 0.06F * cell}, color_fade(BLACK, 0.2F));
    if (grid_has_cottage(g, players)) {
        art_sprite(c, colors, "ladders/cottage",
                   rect_around((vec){lane.x + GRID_COTTAGE * cell / 2, middle}, lane.h, lane.h), 1);
    }
    const float pitch = grid_start_pitch(g, players) * cell;
    vec stone = {0, 0};
    for (int seat = 0; seat < players; seat++) {
        stone = viewport_point(view, grid_start(g, players, seat));
        shape_ellipse(c, (vec){stone.x, stone.y + 0.42F * pitch}, (vec){1, 0},
                      (vec){0.45F * pitch, 0.18F * pitch}, color_fade(colors->squares[0], 0.7F));
    }
    const float sign = stone.x + 0.6F * pitch;
    if (sign + SIGN_WIDTH * cell <= lane.x + lane.w) {
        draw_sign(c, colors, (vec){sign + SIGN_WIDTH * cell / 2, middle}, cell);
        draw_fence(c, colors, lane, sign + SIGN_WIDTH * cell, cell);
    }
    canvas_unclip(c);
}
