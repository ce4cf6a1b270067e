#include "screens/daily/medal_art.h"

#include "ui/art.h"

static const char *const SPRITES[MEDAL_COUNT] = {NULL, "medals/bronze", "medals/silver",
                                                 "medals/gold"};

void medal_draw(canvas *c, const ui_context *ui, vec centre, float side, medal which, float scale)
{
    if (which != MEDAL_NONE) {
        art_sprite(c, ui->theme, SPRITES[which], rect_around(centre, side, side), scale);
    }
}

static void draw_tick(canvas *c, const ui_context *ui, vec at)
{
    const float u = ui->unit;
    const vec corner = {at.x - 1.5F * u, at.y + 3.5F * u};
    const color ink = ui->theme->on_accent;
    shape_disc(c, at, 10 * u, ui->theme->accent);
    shape_line(c, (vec){at.x - 4.5F * u, at.y}, corner, 2.5F * u, ink);
    shape_line(c, corner, (vec){at.x + 4.5F * u, at.y - 3.5F * u}, 2.5F * u, ink);
}

void medal_draw_targets(canvas *c, const ui_context *ui, rect area, const medal_targets *targets,
                        medal earned)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float gap = 8 * u;
    const float middle = rect_centre(area).y;
    rect box = {area.x, area.y, (area.w - 2 * gap) / 3, area.h};
    for (medal m = MEDAL_BRONZE; m < MEDAL_COUNT; m++) {
        const float left = box.x + greater(box.w / 2 - 52 * u, 3 * u);
        canvas_rounded(c, box, 14 * u, colors->raised);
        canvas_opacity(c, m <= targets->highest ? 1 : 0.4F);
        medal_draw(c, ui, (vec){left + 22 * u, middle}, 44 * u, m, 1);
        text_draw(c, (vec){left + 46 * u, middle - 13 * u},
                  ui_bold(ui, TEXT_SMALL - 1, colors->text, ALIGN_LEFT), medal_title(m));
        text_drawf(c, (vec){left + 46 * u, middle + 9 * u},
                   ui_bold(ui, TEXT_LARGE + 3, colors->text, ALIGN_LEFT), "%d", targets->apples[m]);
        canvas_opacity(c, 1);
        if (m <= earned) {
            canvas_outline(c, box, 14 * u, 2.5F * u, colors->accent);
            draw_tick(c, ui, (vec){box.x + box.w - 7 * u, box.y + 6 * u});
        }
        box.x += box.w + gap;
    }
}
