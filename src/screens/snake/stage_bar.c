#include "screens/snake/stage_bar.h"

#include <inttypes.h>
#include <stdio.h>

#include "match/objectives.h"
#include "screens/adventure/stars.h"
#include "screens/snake/hud_gauges.h"
#include "screens/snake/seats.h"
#include "ui/art.h"

/* In units. */
static const float CHIP_HEIGHT = 50;
static const float WIDEST_CHIP = 236;
static const float GOAL_INDENT = 54;
static const float CHIP_GAP = 8;
static const float RIVAL_WIDTH = 50;
static const float METER_HEIGHT = 12;
static const float GAUGE_HEIGHT = 24;

/* Of the row, for each star beside the goal, and beside a goal that needs the room. */
static const float CHIP_SHARE = 0.28F;
static const float TIGHT_CHIP_SHARE = 0.262F;

static bool is_lit(const play *live, int index, objective_state state)
{
    return (state == OBJECTIVE_MET && !live->assisted) || (live->stars_held >> index & 1U) != 0;
}

/* Draws each rival's face and apples leftwards from `at`, and returns where they begin. */
static float draw_rivals(canvas *c, const ui_context *ui, const play *live, vec at)
{
    const snake_match *m = &live->match;
    const float u = ui->unit;
    const color ink = snake_view_world(ui, &live->view)->on_bar;
    for (size_t seat = sp_snake_count(m->game); seat-- > 1;) {
        at.x -= RIVAL_WIDTH * u;
        seat_draw_face(c, ui, rect_around((vec){at.x + 18 * u, at.y}, 26 * u, 26 * u), &m->setup,
                       seat);
        text_drawf(c, (vec){at.x + 32 * u, at.y}, ui_bold(ui, TEXT_SMALL, ink, ALIGN_LEFT),
                   "%" PRId64, sp_snake_get_info(m->game, seat).score);
    }
    return at.x;
}

/* Draws the count, and after it the snake's gauges, or else a meter. */
static void draw_progress(canvas *c, const ui_context *ui, const play *live, const objective *goal,
                          rect line)
{
    const snake_match *m = &live->match;
    const world *place = snake_view_world(ui, &live->view);
    const float u = ui->unit;
    const float y = rect_centre(line).y;
    const text_style style = ui_bold(ui, TEXT_LARGE + 2, place->on_bar, ALIGN_LEFT);
    float right = line.x + line.w;
    if (snake_setup_stage(&m->setup)->goal.kind == SP_GOAL_RACE) {
        right = draw_rivals(c, ui, live, (vec){right, y});
    }
    /* In steps, so that the meter keeps still as the digits change. */
    const float step = 24 * u;
    const float width = text_draw(c, (vec){line.x, y}, style, goal->progress.text);
    const float left = line.x + (width > 0 ? step * ceilf(width / step + 0.4F) : 0);
    const rect gauges = {left, y - GAUGE_HEIGHT / 2 * u, right - left, GAUGE_HEIGHT * u};
    if (gauges.w > step && !hud_draw_gauges(c, ui, place, gauges, m->game, 0) && goal->target > 0) {
        hud_draw_meter(c, place, rect_around(rect_centre(gauges), gauges.w, METER_HEIGHT * u),
                       (float)goal->count / (float)goal->target);
    }
}

static void draw_goal(canvas *c, const ui_context *ui, const play *live, rect area)
{
    const snake_match *m = &live->match;
    const world *place = snake_view_world(ui, &live->view);
    const float u = ui->unit;
    const float y = rect_centre(area).y;
    const objective goal = objective_of(m, OBJECTIVE_GOAL);
    const objective_text words = objective_words(match_level(m), OBJECTIVE_GOAL);
    const char *title = sp_snake_level_get_info(match_level(m)).title;
    const rect line = {area.x + GOAL_INDENT * u, y + 2 * u, area.w - GOAL_INDENT * u, 24 * u};
    const text_style style = ui_bold(ui, TEXT_BODY, place->on_bar, ALIGN_LEFT);
    char both[256];
    snprintf(both, sizeof both, "%s · %s", title, words.text);
    const bool titled = title[0] != '\0' && text_width(c, style, both) <= line.w;
    stars_draw_one(c, ui, (vec){area.x + 22 * u, y}, 48, is_lit(live, OBJECTIVE_GOAL, goal.state));
    text_draw(c, (vec){line.x, y - 15 * u}, ui_within(style, line.w), titled ? both : words.text);
    draw_progress(c, ui, live, &goal, line);
}

static void draw_chip(canvas *c, const ui_context *ui, const play *live, int index, rect area)
{
    const snake_match *m = &live->match;
    const world *place = snake_view_world(ui, &live->view);
    const float u = ui->unit;
    const objective star = objective_of(m, index);
    const bool failed = star.state == OBJECTIVE_FAILED;
    const color ink = failed ? place->muted_on_bar : place->on_bar;
    const vec at = {area.x + 40 * u, rect_centre(area).y};
    const float width = area.w - 46 * u;
    canvas_rounded(c, area, 14 * u, color_fade(place->bar_track, failed ? 0.4F : 1));
    if (star.state == OBJECTIVE_MET) {
        canvas_outline(c, area, 14 * u, 2 * u, place->gold);
    }
    stars_draw_one(c, ui, (vec){area.x + 21 * u, at.y}, 30, is_lit(live, index, star.state));
    text_draw(c, (vec){at.x, at.y - 11 * u},
              ui_within(ui_bold(ui, TEXT_SMALL - 1, ink, ALIGN_LEFT), width),
              objective_words(match_level(m), index).text);
    const float end = text_draw(c, (vec){at.x, at.y + 10 * u},
                                ui_within(ui_bold(ui, TEXT_BODY, ink, ALIGN_LEFT), width),
                                objective_is_slowed(m) ? "At full speed" : star.progress.text);
    if (failed && !objective_is_slowed(m)) {
        art_cross(c, (vec){at.x + end + 13 * u, at.y + 10 * u}, 5 * u, 2.5F * u, ink);
    }
}

/* For chips that share a row of `room` with the goal. */
static float chip_width(canvas *c, const ui_context *ui, const play *live, float room, int chips)
{
    const float u = ui->unit;
    const float words = text_width(c, ui_bold(ui, TEXT_BODY, ui->theme->text, ALIGN_LEFT),
                                   objective_words(match_level(&live->match), OBJECTIVE_GOAL).text);
    const float spare =
        (room - words - (GOAL_INDENT + CHIP_GAP) * u) / (float)MAX(chips, 1) - CHIP_GAP * u;
    return lesser(clamp(spare, TIGHT_CHIP_SHARE * room, CHIP_SHARE * room), WIDEST_CHIP * u);
}

void stage_bar_draw(canvas *c, const ui_context *ui, const play *live, rect row,
                    const rect *second_row)
{
    const float u = ui->unit;
    const int chips = objective_count(match_level(&live->match)) - 1;
    const rect shelf = second_row != NULL ? *second_row : row;
    const float width = second_row != NULL ? (shelf.w + CHIP_GAP * u) / (float)MAX(chips, 1)
                                           : chip_width(c, ui, live, row.w, chips) + CHIP_GAP * u;
    const float left = shelf.x + shelf.w + CHIP_GAP * u - width * (float)chips;
    for (int i = 0; i < chips; i++) {
        draw_chip(c, ui, live, i + 1,
                  (rect){left + width * (float)i, rect_centre(shelf).y - CHIP_HEIGHT / 2 * u,
                         width - CHIP_GAP * u, CHIP_HEIGHT * u});
    }
    if (second_row == NULL) {
        row.w = left - 2 * CHIP_GAP * u - row.x;
    }
    draw_goal(c, ui, live, row);
}
