#include "screens/snake/result.h"

#include <inttypes.h>
#include <string.h>

#include "screens/daily/challenge_play.h"
#include "screens/snake/seats.h"
#include "screens/snake/standings.h"
#include "ui/art.h"

/* In units. */
static const float FIGURES_HEIGHT = 96;
static const float SPLITS_HEIGHT = 68;
static const float REMARK_HEIGHT = 36;

/* A snake that went down with its twin is told what the twin did. */
static void describe_crash(const snake_match *m, char *text, size_t size)
{
    const sp_snake_game *game = m->game;
    const sp_snake_cause *own = sp_snake_get_info(game, 0).cause;
    const sp_snake_cause *twin =
        sp_snake_count_all(game) > 1 ? sp_snake_get_info(game, 1).cause : NULL;
    if (twin != NULL && own->crash == SP_CRASH_RULE) {
        snprintf(text, size, "%s twin %s", m->setup.players > 0 ? "Your" : "Its", twin->phrase);
    } else {
        snprintf(text, size, "%s %s", seat_name(&m->setup, 0), own->phrase);
    }
}

bool result_knockout(const play *live, char *text, size_t size)
{
    const snake_match *m = &live->match;
    const actor *snakes = live->view.snakes;
    int out = -1;
    for (int seat = 0; seat < m->setup.players; seat++) {
        if (snakes[seat].gone && (out < 0 || snakes[seat].since_crash < snakes[out].since_crash)) {
            out = seat;
        }
    }
    if (out < 0 || sp_snake_get_info(m->game, (size_t)out).alive) {
        return false;
    }
    char crash[64];
    standings_write_crash(m, (size_t)out, crash, sizeof crash);
    const char *name = seat_name(&m->setup, (size_t)out);
    if (sp_snake_get_config(m->game).comeback > 0) {
        snprintf(text, size, "%s %s, and will be back in a moment", name, crash);
    } else if (m->setup.players == 1) {
        snprintf(text, size, "You are out: you %s", crash);
    } else {
        snprintf(text, size, "%s %s, and is out", name, crash);
    }
    return true;
}

/* Writes the card's detail. If it begins with "You", a bot or a rival has its name there. */
static void write_of_player(dialog *box, const snake_setup *setup, const char *detail)
{
    const bool addressed = strncmp(detail, "You ", strlen("You ")) == 0;
    snprintf(box->detail, sizeof box->detail, "%s%s", addressed ? seat_name(setup, 0) : "",
             addressed ? detail + strlen("You") : detail);
}

static void describe_alone(dialog *box, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const bool more = m->state == MATCH_BETWEEN_ROUNDS;
    if (sp_snake_is_cleared(m->game)) {
        const bool escaped = sp_snake_get_info(m->game, 0).escaped;
        snprintf(box->title, sizeof box->title, "Maze cleared!");
        write_of_player(box, &m->setup, escaped ? "You reached the exit" : "You ate every apple");
        return;
    }
    if (sp_snake_get_state(m->game) == SP_SNAKE_WON) {
        snprintf(box->title, sizeof box->title, "%s",
                 more ? "Maze cleared!" : m->format->won_title);
        write_of_player(box, &m->setup, more ? "On to the next one" : m->format->won_detail);
        return;
    }
    const char *lives = m->lives == 1 ? "One life left" : "Two lives left";
    snprintf(box->title, sizeof box->title, "%s",
             more ? lives : (a->celebrated ? "New best!" : "Game over"));
    describe_crash(m, box->detail, sizeof box->detail);
}

static void write_help(const play *live, char *text, size_t size)
{
    if (live->kept_score > 0) {
        snprintf(text, size, "Your %" PRId64 " from before the autopilot counts", live->kept_score);
    } else {
        snprintf(text, size, "%s played, so it does not count",
                 live->scripted ? "A script" : "The autopilot");
    }
}

static void write_comparison(const attempts *a, char *text, size_t size)
{
    const snake_match *m = &a->live.match;
    const bool timed = m->format->unit == SCORE_TICKS;
    const int64_t gap = match_figure(m) - a->best.figure;
    if (timed && match_figure(m) == 0) {
        snprintf(text, size, "%" PRId64 " short of the finish", match_goal(m) - match_score(m));
    } else if (a->best.figure == 0) {
        snprintf(text, size, "%s", gap > 0 ? "Your first score here. Now beat it!" : "");
    } else if (gap == 0) {
        snprintf(text, size, "Tied with your best");
    } else if (timed) {
        snprintf(text, size, "%.2f s %s than your best",
                 fabs(shown_time_gap(m, match_figure(m), a->best.figure)),
                 gap < 0 ? "faster" : "slower");
    } else {
        snprintf(text, size, "%" PRId64 " %s your best", MAX(gap, -gap),
                 gap > 0 ? "more than" : "short of");
    }
}

bool result_remark(const attempts *a, char *text, size_t size)
{
    const play *live = &a->live;
    const snake_match *m = &live->match;
    text[0] = '\0';
    if (live->assisted && m->setup.players == 1) {
        write_help(live, text, size);
    } else if (match_is_finished(m) && ghost_is_racing(&a->rival_run)) {
        return ghost_verdict(&a->rival_run, m, text, size);
    } else if (match_is_finished(m) && play_counts(live) && sp_snake_count(m->game) == 1) {
        write_comparison(a, text, size);
        return best_run_is_beaten(&a->best, live);
    } else if (match_is_finished(m) && m->setup.players == 1 && m->setup.food != NULL) {
        snprintf(text, size, "Placed apples, so it does not count");
    } else if (match_is_finished(m) && m->setup.players == 1 && snake_setup_bots(&m->setup) > 0) {
        snprintf(text, size, "A bot played, so it does not count");
    } else if (match_is_finished(m) && m->rewound) {
        snprintf(text, size, "You rewound, so it does not count");
    }
    return false;
}

float result_describe(dialog *box, const attempts *a)
{
    const snake_match *m = &a->live.match;
    char remark[WIDGET_TEXT_SIZE];
    result_remark(a, remark, sizeof remark);
    const float height = remark[0] != '\0' ? REMARK_HEIGHT : 0;
    if (sp_snake_count(m->game) > 1) {
        return height + standings_describe(box, m);
    }
    describe_alone(box, a);
    if (m->format->has_medals) {
        challenge_write_title(&a->live, box->title, sizeof box->title);
        return height + FIGURES_HEIGHT + CHALLENGE_RESULT_HEIGHT;
    }
    return height + FIGURES_HEIGHT + (m->split_count > 0 ? SPLITS_HEIGHT : 0);
}

/* With no `sprite`, its icon is the player's fruit. */
static void draw_figure(canvas *c, const ui_context *ui, rect box, const char *sprite,
                        const char *label, const char *figure)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float x = box.x + 62 * u;
    canvas_rounded(c, box, 14 * u, colors->raised);
    const vec icon = {box.x + 32 * u, rect_centre(box).y};
    if (sprite != NULL) {
        art_sprite(c, colors, sprite, rect_around(icon, 44 * u, 44 * u), 1);
    } else {
        art_fruit(c, colors, ui->outfit, icon, 44 * u, 1);
    }
    text_draw(c, (vec){x, box.y + 22 * u}, ui_bold(ui, TEXT_SMALL - 1, colors->text, ALIGN_LEFT),
              label);
    text_draw(c, (vec){x, box.y + 52 * u},
              ui_within(ui_bold(ui, strlen(figure) > 4 ? TEXT_LARGE + 2 : TEXT_TITLE + 2,
                                colors->text, ALIGN_LEFT),
                        box.w - 68 * u),
              figure);
}

static void draw_figures(canvas *c, const ui_context *ui, rect area, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const float u = ui->unit;
    const bool timed = m->format->unit == SCORE_TICKS && match_figure(m) > 0;
    const bool pointed = m->format->unit == SCORE_POINTS;
    const bool beaten = best_run_is_beaten(&a->best, &a->live);
    char own[32];
    char best[32] = "–";
    snprintf(own, sizeof own, "%" PRId64, match_score(m));
    if (timed || pointed) {
        match_write_figure(m, match_figure(m), own, sizeof own);
    }
    if (beaten || a->best.figure > 0) {
        match_write_figure(m, beaten ? match_figure(m) : a->best.figure, best, sizeof best);
    }
    rect box = {area.x, area.y, area.w / 2 - 5 * u, (FIGURES_HEIGHT - 16) * u};
    if (pointed) {
        draw_figure(c, ui, box, "hud/points", "Points", own);
    } else {
        draw_figure(c, ui, box, timed ? "hud/stopwatch" : NULL, timed ? "Time" : "Score", own);
    }
    box.x += area.w - box.w;
    draw_figure(c, ui, box, "hud/cup", beaten ? "New best" : "Best", best);
    if (beaten) {
        canvas_outline(c, box, 14 * u, 3 * u, ui->theme->gold);
    }
}

static void draw_splits(canvas *c, const ui_context *ui, rect area, const attempts *a)
{
    const snake_match *m = &a->live.match;
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float width = area.w / MATCH_SPLITS;
    for (int i = 0; i < m->split_count; i++) {
        const float x = area.x + width * ((float)i + 0.5F);
        double gap = 0;
        text_drawf(c, (vec){x, area.y + 4 * u},
                   ui_plain(ui, TEXT_SMALL - 2, colors->muted, ALIGN_CENTRE), "at %d",
                   m->setup.goal * (i + 1) / MATCH_SPLITS);
        text_drawf(c, (vec){x, area.y + 24 * u},
                   ui_within(ui_bold(ui, TEXT_SMALL, colors->text, ALIGN_CENTRE), width - 4 * u),
                   "%.2f s", match_seconds_of(m, (int64_t)m->splits[i]));
        if (best_run_gap(&a->best, m, i, &gap)) {
            text_drawf(c, (vec){x, area.y + 44 * u},
                       ui_bold(ui, TEXT_SMALL - 1, gap > 0 ? colors->danger : colors->accent,
                               ALIGN_CENTRE),
                       "%s%.2f", gap < 0 ? "−" : "+", fabs(gap));
        }
    }
}

void result_draw(canvas *c, const ui_context *ui, rect area, const attempts *a)
{
    const float u = ui->unit;
    char remark[WIDGET_TEXT_SIZE];
    const color paint =
        result_remark(a, remark, sizeof remark) ? ui->theme->accent : ui->theme->text;
    text_draw(c, (vec){rect_centre(area).x, area.y + area.h - (REMARK_HEIGHT - 10) * u},
              ui_within(ui_bold(ui, TEXT_BODY, paint, ALIGN_CENTRE), area.w), remark);
    if (sp_snake_count(a->live.match.game) > 1) {
        standings_draw(c, ui, area, &a->live.match);
    } else {
        draw_figures(c, ui, area, a);
        area.y += FIGURES_HEIGHT * u;
        draw_splits(c, ui, area, a);
        if (a->live.match.format->has_medals) {
            challenge_draw_result(c, ui, area, &a->live);
        }
    }
}
