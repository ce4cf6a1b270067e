#include "screens/adventure/stars.h"

#include "ui/art.h"

void stars_draw_scaled(canvas *c, const ui_context *ui, rect area, bool earned, float scale)
{
    art_sprite(c, ui->theme, earned ? "map/star" : "map/no-star", area, scale);
}

void stars_draw_one(canvas *c, const ui_context *ui, vec at, float side, bool earned)
{
    stars_draw_scaled(c, ui, rect_around(at, side * ui->unit, side * ui->unit), earned, 1);
}

void stars_draw_count(canvas *c, const ui_context *ui, vec end, const journey *j)
{
    const float u = ui->unit;
    const rect pill = rect_around((vec){end.x - STARS_COUNT_WIDTH * u / 2, end.y},
                                  STARS_COUNT_WIDTH * u, STARS_COUNT_HEIGHT * u);
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    stars_draw_one(c, ui, (vec){pill.x + 27 * u, end.y - u}, 34, true);
    text_drawf(c, (vec){pill.x + 84 * u, end.y},
               ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_CENTRE), "%d/%d", j->star_count,
               JOURNEY_STAGES * JOURNEY_STAGE_STARS);
}
