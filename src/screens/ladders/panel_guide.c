/* The marks on the board that show a person where a token may go. */
#include "screens/ladders/panel.h"

static void draw_border(canvas *c, const theme *colors, rect area, color paint)
{
    canvas_outline(c, rect_grow(area, 0.04F * area.w), 0.2F * area.w, 0.12F * area.w,
                   colors->on_square);
    canvas_outline(c, rect_grow(area, 0.015F * area.w), 0.18F * area.w, 0.07F * area.w, paint);
}

static void draw_number(canvas *c, const theme *colors, rect area, int number, color paint)
{
    const vec at = vec_along(rect_centre(area), (vec){0.07F, 0.09F}, area.w);
    const text_style style = {.size = (number < 100 ? 0.38F : 0.26F) * area.w,
                              .paint = colors->on_square,
                              .bold = true,
                              .align = ALIGN_CENTRE};
    shape_disc(c, at, 0.32F * area.w, colors->on_square);
    shape_disc(c, at, 0.29F * area.w, paint);
    text_drawf(c, at, style, "%d", number);
}

static void draw_count(canvas *c, const theme *colors, const viewport *view,
                       const ladders_play *live)
{
    const int steps = roll_animation_steps(&live->view);
    for (int step = 1; step <= live->help.counted; step++) {
        const rect area = viewport_square(view, roll_animation_step(&live->view, step));
        if (step == steps) {
            draw_border(c, colors, area, colors->goal);
        }
        draw_number(c, colors, area, step, step == steps ? colors->goal : colors->squares[0]);
    }
    if (live->help.has_cursor && live->help.cursor > 0) {
        draw_border(c, colors, viewport_square(view, live->help.cursor), colors->accent);
    }
}

static void draw_landings(canvas *c, const theme *colors, const viewport *view,
                          const ladders_play *live)
{
    for (int die = 0; die < GUIDE_CHOICES; die++) {
        if (live->help.landings[die] != live->view.roll.from) {
            const rect area = viewport_square(view, live->help.landings[die]);
            draw_border(c, colors, area, colors->goal);
            draw_number(c, colors, area, live->view.roll.faces[die], colors->goal);
        }
    }
}

void panel_draw_guide(canvas *c, const theme *colors, const viewport *view,
                      const ladders_play *live)
{
    const ladders_ask asked = ladders_play_asks(live);
    if (asked == ASK_SQUARE) {
        draw_count(c, colors, view, live);
    } else if (asked == ASK_CHOICE) {
        draw_landings(c, colors, view, live);
    }
}
