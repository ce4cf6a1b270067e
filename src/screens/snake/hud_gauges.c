#include "screens/snake/hud_gauges.h"

#include <stdio.h>

#include "ui/art.h"

void hud_draw_meter(canvas *c, const world *place, rect track, float filled)
{
    const float radius = lesser(track.w, track.h) / 2;
    canvas_rounded(c, track, radius, place->bar_track);
    if (filled > 0) {
        track.w = lerp(2 * radius, track.w, lesser(filled, 1));
        canvas_rounded(c, track, radius, place->gold);
    }
}

static void draw_gauge(canvas *c, const ui_context *ui, const world *place, rect area,
                       const sp_snake_gauge *gauge)
{
    const float side = lesser(area.h, (gauge->number != 0 ? 0.4F : 0.55F) * area.w);
    const float y = rect_centre(area).y;
    char sprite[64];
    snprintf(sprite, sizeof sprite, "hud/%s", gauge->name);
    art_sprite(c, ui->theme, sprite, (rect){area.x, y - side / 2, side, side}, 1);
    float left = area.x + side;
    if (gauge->number != 0) {
        left += text_drawf(c, (vec){left, y},
                           ui_bold(ui, 0.8F * side / ui->unit, place->on_bar, ALIGN_LEFT), "%d",
                           gauge->number);
    }
    left += 0.1F * side;
    const float width = greater(area.x + area.w - 0.25F * side - left, ui->unit);
    hud_draw_meter(c, place, (rect){left, y - 0.22F * side, width, 0.44F * side},
                   (float)gauge->left / greater((float)gauge->full, 1));
}

bool hud_draw_gauges(canvas *c, const ui_context *ui, const world *place, rect area,
                     const sp_snake_game *game, size_t snake)
{
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    const size_t count =
        sp_snake_get_info(game, snake).alive ? sp_snake_get_gauges(game, snake, gauges) : 0;
    for (size_t i = 0; i < count; i++) {
        const float pitch = area.w / (float)count;
        draw_gauge(c, ui, place, (rect){area.x + pitch * (float)i, area.y, pitch, area.h},
                   &gauges[i]);
    }
    return count > 0;
}
