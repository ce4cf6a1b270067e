#include "screens/snake/result.h"

#include <inttypes.h>

#include "screens/snake/draw.h"

/* In units. */
static const float FIGURES_HEIGHT = 96;
static const float SPLITS_HEIGHT = 50;
static const float STANDING_HEIGHT = 36;
static const float NOTE_HEIGHT = 34;
static const float GAP = 14;

/* A snake that went down with its twin is told what the twin did. */
static void describe_crash(const sp_snake_game *game, char *text, size_t size)
{
    const sp_snake_cause *own = sp_snake_get_info(game, 0).cause;
    const sp_snake_cause *twin =
        sp_snake_count_all(game) > 1 ? sp_snake_get_info(game, 1).cause : NULL;
    if (twin != NULL && own->crash == SP_CRASH_RULE) {
        snprintf(text, size, "Your twin %s", twin->phrase);
    } else {
        snprintf(text, size, "You %s", own->phrase);
    }
}

static void name_seat(const snake_match *m, size_t seat, char *name, size_t size)
{
    snprintf(name, size, "%s %zu", (int)seat < m->setup.players ? "Player" : "Rival", seat + 1);
}

/* Returns the seat that took the match, or the round if more are to come, or -1 for a draw. */
static int winner_of(const snake_match *m)
{
    return m->state == MATCH_BETWEEN_ROUNDS ? sp_snake_get_winner(m->game) : m->winner;
}

static void describe_contest(dialog *card, const snake_match *m)
{
    const bool more = m->state == MATCH_BETWEEN_ROUNDS;
    const int winner = winner_of(m);
    char name[32];
    if (winner >= 0) {
        name_seat(m, (size_t)winner, name, sizeof name);
        snprintf(card->title, sizeof card->title, more ? "Round to %s" : "%s wins!", name);
    } else {
        snprintf(card->title, sizeof card->title, "A draw");
    }
    if (more) {
        snprintf(card->detail, sizeof card->detail, "The first to %d takes the match",
                 m->setup.rounds);
    } else {
        snprintf(card->detail, sizeof card->detail, "The match ended in round %d", m->round + 1);
    }
}

static void describe_alone(dialog *card, const snake_match *m)
{
    const bool more = m->state == MATCH_BETWEEN_ROUNDS;
    if (sp_snake_get_state(m->game) == SP_SNAKE_WON) {
        snprintf(card->title, sizeof card->title, "%s",
                 more ? "Maze cleared!" : m->format->won_title);
        snprintf(card->detail, sizeof card->detail, "%s",
                 more ? "On to the next one" : m->format->won_detail);
        return;
    }
    const char *lives = m->lives == 1 ? "One life left" : "Two lives left";
    snprintf(card->title, sizeof card->title, "%s", more ? lives : "Game over");
    describe_crash(m->game, card->detail, sizeof card->detail);
}

/* Returns whether a lone person's game was played in part by the autopilot or a script. */
static bool was_helped(const play *live)
{
    return live->assisted && live->match.setup.players == 1;
}

float result_describe(dialog *card, const play *live)
{
    const float note = was_helped(live) ? NOTE_HEIGHT : 0;
    if (sp_snake_count(live->match.game) > 1) {
        describe_contest(card, &live->match);
        return note + (float)sp_snake_count(live->match.game) * STANDING_HEIGHT + GAP;
    }
    describe_alone(card, &live->match);
    return note + FIGURES_HEIGHT + (live->match.split_count > 0 ? SPLITS_HEIGHT : 0);
}

bool result_beats(const play *live, int64_t best)
{
    return play_counts(live) &&
           score_beats(live->match.format->unit, match_figure(&live->match), best);
}

static void draw_figure(canvas *c, const ui_context *ui, rect box, const char *label,
                        int64_t figure, bool golden)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const float x = rect_centre(box).x;
    canvas_rounded(c, box, 12 * u, colors->panel);
    text_draw(c, (vec){x, box.y + 20 * u},
              ui_bold(ui, TEXT_SMALL - 2, golden ? colors->gold : colors->muted, ALIGN_CENTRE),
              label);
    char text[32] = "–"; /* No time has been set. */
    if (figure >= 0) {
        snprintf(text, sizeof text, "%" PRId64, figure);
    }
    text_draw(c, (vec){x, box.y + 50 * u},
              ui_within(ui_bold(ui, TEXT_TITLE, golden ? colors->gold : colors->text, ALIGN_CENTRE),
                        box.w - 12 * u),
              text);
}

static void draw_splits(canvas *c, const ui_context *ui, rect area, const snake_match *m)
{
    for (int i = 0; i < m->split_count; i++) {
        const float x = area.x + area.w * ((float)i + 0.5F) / MATCH_SPLITS;
        text_drawf(c, (vec){x, area.y + 2 * ui->unit},
                   ui_plain(ui, TEXT_SMALL - 2, ui->theme->muted, ALIGN_CENTRE), "at %d",
                   m->setup.goal * (i + 1) / MATCH_SPLITS);
        text_drawf(c, (vec){x, area.y + 22 * ui->unit},
                   ui_bold(ui, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), "%" PRIu64,
                   m->splits[i]);
    }
}

static void draw_standings(canvas *c, const ui_context *ui, rect area, const play *live)
{
    const snake_match *m = &live->match;
    const float u = ui->unit;
    const text_style style = ui_bold(ui, TEXT_SMALL, ui->theme->text, ALIGN_LEFT);
    for (size_t seat = 0; seat < sp_snake_count(live->match.game); seat++) {
        const rect row = {area.x, area.y + (float)seat * STANDING_HEIGHT * u, area.w,
                          (STANDING_HEIGHT - 4) * u};
        const float y = rect_centre(row).y;
        const int64_t score = sp_snake_get_info(m->game, seat).score;
        char name[32];
        name_seat(m, seat, name, sizeof name);
        canvas_rounded(c, row, 9 * u, ui->theme->panel);
        if ((int)seat == winner_of(m)) {
            canvas_outline(c, row, 9 * u, 2 * u, ui->theme->gold);
        }
        snake_draw_badge(c, ui, (vec){row.x + 19 * u, y}, 11 * u, seat);
        text_draw(c, (vec){row.x + 38 * u, y}, style, name);
        snake_draw_wins(c, ui, (vec){row.x + 118 * u, y}, 4.5F * u, m, seat);
        text_drawf(c, (vec){row.x + row.w - 12 * u, y},
                   ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_RIGHT), "%" PRId64 " apple%s",
                   score, score == 1 ? "" : "s");
    }
}

static void draw_help_note(canvas *c, const ui_context *ui, rect area, const play *live)
{
    const vec at = {rect_centre(area).x, area.y + 8 * ui->unit};
    const text_style style =
        ui_within(ui_bold(ui, TEXT_SMALL - 1, ui->theme->gold, ALIGN_CENTRE), area.w);
    if (live->kept_score > 0) {
        text_drawf(c, at, style, "Your %" PRId64 " from before the autopilot counts",
                   live->kept_score);
    } else {
        text_drawf(c, at, style, "%s played, so it does not count",
                   live->scripted ? "A script" : "The autopilot");
    }
}

void result_draw(canvas *c, const ui_context *ui, rect area, const play *live, int64_t best)
{
    const snake_match *m = &live->match;
    const float u = ui->unit;
    if (was_helped(live)) {
        draw_help_note(c, ui, area, live);
        area.y += NOTE_HEIGHT * u;
    }
    if (sp_snake_count(live->match.game) > 1) {
        draw_standings(c, ui, area, live);
        return;
    }
    const bool by_ticks = m->format->unit == SCORE_TICKS;
    const bool timed = by_ticks && match_figure(m) > 0;
    const bool beaten = result_beats(live, best);
    const char *best_label = by_ticks ? "BEST TICKS" : "BEST";
    const int64_t stored = by_ticks && best == 0 ? -1 : best;
    rect box = {area.x, area.y, area.w / 2 - 5 * u, (FIGURES_HEIGHT - 18) * u};
    draw_figure(c, ui, box, timed ? "TICKS" : "SCORE", timed ? match_figure(m) : match_score(m),
                false);
    box.x += area.w - box.w;
    draw_figure(c, ui, box, beaten ? "NEW BEST" : best_label, beaten ? match_figure(m) : stored,
                beaten);
    area.y += FIGURES_HEIGHT * u;
    draw_splits(c, ui, area, m);
}
