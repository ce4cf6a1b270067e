#include "screens/snake/stage_result.h"

#include "match/jam.h"
#include "match/objectives.h"
#include "options/adventure.h"
#include "screens/adventure/stars.h"
#include "screens/snake/seats.h"
#include "screens/snake/standings.h"

/* In units. */
static const float STARS_HEIGHT = 84;
static const float LINE_HEIGHT = 30;
static const float LINES_MARGIN = 14;
static const float REMARK_HEIGHT = 28;

static void describe_loss(dialog *box, const snake_match *m)
{
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    const bool racing = stage->goal.kind == SP_GOAL_RACE;
    const char *title = "Beaten";
    if (!racing && !sp_snake_get_info(m->game, 0).alive) {
        char crash[64];
        standings_write_crash(m, 0, crash, sizeof crash);
        title = "Ouch!";
        snprintf(box->detail, sizeof box->detail, "You %s", crash);
    } else if (jam_has_lost_stage(stage, m->game)) {
        title = "Jammed";
        snprintf(box->detail, sizeof box->detail, "Too few crates can reach a mark");
    } else if (m->winner > 0) {
        snprintf(box->detail, sizeof box->detail, "%s got there first",
                 seat_name(&m->setup, (size_t)m->winner));
    } else if ((int64_t)sp_snake_get_tick(m->game) >= stage_last_tick(stage)) {
        title = "Out of time";
        snprintf(box->detail, sizeof box->detail, "This stage has %d seconds", stage->limit);
    } else {
        title = "A dead heat";
        snprintf(box->detail, sizeof box->detail, "Only a win clears the stage");
    }
    snprintf(box->title, sizeof box->title, "%s", title);
}

const char *stage_result_remark(const attempts *a)
{
    const play *live = &a->live;
    if (live->assisted) {
        return live->scripted ? "A script played, so it earns nothing"
                              : "The autopilot played, so it earns nothing";
    }
    if (stage_tries_offer_slower(&a->tries, live)) {
        return "Try it slower: that earns the first star";
    }
    if (live->match.state != MATCH_WON) {
        return "";
    }
    if (!stage_earns(live)) {
        return "Only the adventure's own stages keep stars";
    }
    return objective_is_slowed(&live->match) ? "The other stars need full speed" : "";
}

static bool ends_adventure(const play *live)
{
    return stage_earns(live) &&
           snake_setup_shipped_stage(&live->match.setup) == adventure_stage_count() - 1;
}

float stage_result_describe(dialog *box, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const bool won = m->state == MATCH_WON;
    if (won) {
        snprintf(box->title, sizeof box->title, "%s",
                 stage_is_newly_perfect(&a->live) ? "Three stars!" : m->format->won_title);
        snprintf(box->detail, sizeof box->detail, "%s",
                 ends_adventure(&a->live) ? "You have reached the end of the adventure!"
                                          : sp_snake_level_get_info(match_level(m)).title);
    } else {
        describe_loss(box, m);
    }
    return (won ? STARS_HEIGHT : 0) + LINE_HEIGHT * (float)objective_count(match_level(m)) +
           LINES_MARGIN + (stage_result_remark(a)[0] != '\0' ? REMARK_HEIGHT : 0);
}

star_row stage_result_stars(const play *live, float age)
{
    const unsigned earned = stage_shown_stars(live);
    return (star_row){.count = objective_count(match_level(&live->match)),
                      .held = live->stars_held & ~earned,
                      .popping = earned,
                      .age = age};
}

static void draw_line(canvas *c, const ui_context *ui, rect line, const play *live, int index)
{
    const snake_match *m = &live->match;
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float y = rect_centre(line).y;
    const bool lit = ((live->stars_held | stage_shown_stars(live)) >> index & 1U) != 0;
    const float right = line.x + line.w;
    float taken = 54 * u;
    if ((stage_new_stars(live) >> index & 1U) != 0) {
        const rect tag = {right - taken, y - 11 * u, taken, 22 * u};
        canvas_rounded(c, tag, tag.h / 2, colors->primary);
        text_draw(c, rect_centre(tag),
                  ui_bold(ui, TEXT_SMALL - 1, colors->on_primary, ALIGN_CENTRE), "New");
    } else {
        taken = text_draw(c, (vec){right, y}, ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_RIGHT),
                          objective_of(m, index).progress.text);
    }
    stars_draw_one(c, ui, (vec){line.x + 12 * u, y}, 26, lit);
    text_draw(c, (vec){line.x + 32 * u, y},
              ui_within(ui_bold(ui, TEXT_BODY, lit ? colors->text : colors->muted, ALIGN_LEFT),
                        line.w - taken - 40 * u),
              objective_words(match_level(m), index).text);
}

void stage_result_draw(canvas *c, const ui_context *ui, rect area, const attempts *a, float age)
{
    const float u = ui->unit;
    const float middle = rect_centre(area).x;
    const star_row stars = stage_result_stars(&a->live, age);
    rect line = {area.x + 6 * u, area.y - 4 * u, area.w - 12 * u, LINE_HEIGHT * u};
    if (a->live.match.state == MATCH_WON) {
        star_row_draw(c, ui, stars, (vec){middle, area.y + 34 * u}, 88 * u);
        line.y += STARS_HEIGHT * u;
    }
    for (int i = 0; i < stars.count; i++, line.y += line.h) {
        draw_line(c, ui, line, &a->live, i);
    }
    text_draw(c, (vec){middle, line.y + 0.65F * REMARK_HEIGHT * u},
              ui_within(ui_bold(ui, TEXT_BODY - 1, ui->theme->accent, ALIGN_CENTRE), area.w),
              stage_result_remark(a));
}

star_row stage_result_triumph(const play *live, float age)
{
    const int count = stage_is_newly_perfect(live) ? OBJECTIVES_MAX : 0;
    return (star_row){.count = count, .popping = (1U << count) - 1, .age = age};
}
