/* The line above the board. */
#include <inttypes.h>
#include <stdio.h>

#include "scenes/art.h"
#include "scenes/snake/draw.h"

static const float LEAST_WIDTH = 620; /* In units: it overhangs a narrow board. */

static void describe(const play *live, char *text, size_t size)
{
    const snake_setup *setup = live->setup;
    char speed[48];
    const char *name = snake_speed_name(setup->speed);
    if (live->piloted) {
        snprintf(speed, sizeof speed, "Autopilot, %d moves a second", play_speed(live));
    } else if (name != NULL) {
        snprintf(speed, sizeof speed, "%c%s", name[0] - 'a' + 'A', name + 1);
    } else {
        snprintf(speed, sizeof speed, "Speed %d", setup->speed);
    }
    snprintf(text, size, "%s · %" PRId32 " × %" PRId32 " · %s",
             setup->rules.wrap ? "Wrap-around" : "Classic", setup->rules.width, setup->rules.height,
             speed);
}

void snake_draw_score(canvas *c, const ui *look, const camera *view, const play *live, int64_t best)
{
    const stage *s = &live->view;
    const theme *colors = look->theme;
    const float u = look->unit;
    const float width = greater(view->field.w, LEAST_WIDTH * u);
    const float left = rect_centre(view->field).x - width / 2;
    const float y = view->field.y - 40 * u;
    const float bump = ease_pulse(s->snake.since_meal / (0.6F * MEAL_SECONDS));
    const int64_t score = sp_snake_get_info(s->game, 0).score;

    art_apple(c, colors, (vec){left + 14 * u, y + u}, (13 + 3 * bump) * u);
    const text_style big =
        ui_bold(look, TEXT_TITLE + 2, color_mix(colors->text, colors->accent, bump), ALIGN_LEFT);
    float x = left + 40 * u;
    x += text_drawf(c, (vec){x, y - 5 * u * bump}, big, "%" PRId64, score) + 18 * u;
    const int64_t counted = live->autopilot == NULL ? score : 0;
    const bool leading = counted > best && best > 0;
    x += text_drawf(c, (vec){x, y + 6 * u},
                    ui_bold(look, TEXT_SMALL, leading ? colors->gold : colors->muted, ALIGN_LEFT),
                    "BEST %" PRId64, MAX(best, counted));

    char summary[128];
    describe(live, summary, sizeof summary);
    text_draw(c, (vec){left + width, y + 6 * u},
              ui_within(ui_plain(look, TEXT_BODY - 1, colors->muted, ALIGN_RIGHT),
                        left + width - x - 20 * u),
              summary);
}
