/* The chart of how the chances swung. */
#include "screens/ladders/draw.h"
#include "screens/ladders/panel.h"

/*
 * Draws a seat's line, and returns a place on it for the seat's token. Points too close to see are
 * passed over.
 */
static vec draw_line(canvas *c, const ui_context *ui, rect plot, const ladders_play *live, int seat)
{
    const forecast *odds = &live->odds;
    vec last = {-INFINITY, 0};
    const float label_x =
        plot.x + plot.w * (float)(seat + 1) / (float)(odds->points[0].position.players + 1);
    vec label = {label_x, plot.y + plot.h};
    for (size_t i = 0; i < odds->count; i++) {
        const vec at = {plot.x + plot.w * (float)i / (float)MAX(odds->count - 1, 1),
                        plot.y + plot.h * (1 - odds->points[i].win[seat])};
        if (!odds->points[i].solved || (at.x - last.x < ui->unit && i + 1 < odds->count)) {
            continue;
        }
        if (last.x >= plot.x) {
            shape_line(c, last, at, 2.4F * ui->unit, ladders_play_color(live, ui->theme, seat));
        }
        if (last.x >= plot.x && last.x < label_x && at.x >= label_x) {
            label = vec_lerp(last, at, (label_x - last.x) / (at.x - last.x));
        }
        last = at;
    }
    return label;
}

void panel_draw_chart(canvas *c, const ui_context *ui, rect area, const ladders_play *live)
{
    const forecast *odds = &live->odds;
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const int players = odds->points[0].position.players;
    area.h = lesser(area.h, 0.7F * area.w);
    const rect plot = {area.x + 50 * u, area.y + 38 * u, area.w - 68 * u, area.h - 52 * u};
    canvas_rounded(c, area, 12 * u, color_mix(colors->panel, colors->raised, 0.6F));
    text_draw(c, (vec){area.x + 14 * u, area.y + 17 * u},
              ui_plain(ui, TEXT_SMALL - 1, colors->muted, ALIGN_LEFT),
              sp_ladders_course_rules(odds->course).bump ? "Estimated chance to win, turn by turn"
                                                         : "Chance to win, turn by turn");
    for (int percent = 0; percent <= 100; percent += 50) {
        const float y = plot.y + plot.h * (1 - (float)percent / 100);
        canvas_rect(c, (rect){plot.x, y, plot.w, greater(u, 1)}, color_fade(colors->muted, 0.3F));
        text_drawf(c, (vec){plot.x - 8 * u, y},
                   ui_plain(ui, TEXT_SMALL - 3, colors->muted, ALIGN_RIGHT), "%d%%", percent);
    }
    vec labels[SP_LADDERS_MAX_PLAYERS];
    for (int seat = 0; seat < players; seat++) {
        labels[seat] = draw_line(c, ui, plot, live, seat);
    }
    for (int seat = 0; seat < players; seat++) {
        ladders_draw_token(c, colors, labels[seat], 11 * u, ladders_play_animal(live, seat));
    }
}
