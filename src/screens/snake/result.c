#include "screens/snake/result.h"

#include <inttypes.h>

#include "screens/snake/draw.h"

/* In units. */
static const float FIGURES_HEIGHT = 96;
static const float SPLITS_HEIGHT = 50;
static const float STANDING_HEIGHT = 36;
static const float NOTE_HEIGHT = 34;
static const float GAP = 14;

static const char *cause_of(sp_crash crash)
{
    switch (crash) {
    case SP_CRASH_EDGE: return "You ran into the edge";
    case SP_CRASH_REVERSED: return "You turned back on yourself";
    case SP_CRASH_WALL: return "You ran into a wall";
    case SP_CRASH_POISON: return "You ate the poison";
    default: return "You ran into yourself";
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

static void describe_alone(dialog *card, const play *live)
{
    const snake_match *m = &live->match;
    const bool won = sp_snake_get_state(m->game) == SP_SNAKE_WON;
    const char *title = "Game over";
    const char *detail = cause_of(live->view.snakes[0].last.crash);
    if (m->state == MATCH_BETWEEN_ROUNDS) {
        title = m->lives == 1 ? "One life left" : "Two lives left";
        title = won ? "Maze cleared!" : title;
        detail = won ? "On to the next one" : detail;
    } else if (won && snake_setup_format(&m->setup) == FORMAT_CAMPAIGN) {
        title = "Campaign won!";
        detail = "You cleared the last maze";
    } else if (won) {
        title = snake_setup_format(&m->setup) == FORMAT_SPRINT ? "Finished!" : "Board filled!";
        detail = snake_setup_format(&m->setup) == FORMAT_SPRINT
                     ? "The fewer ticks, the better"
                     : "There is no room left for another apple";
    }
    snprintf(card->title, sizeof card->title, "%s", title);
    snprintf(card->detail, sizeof card->detail, "%s", detail);
}

/* Returns whether a lone person's game was played in part by the autopilot or a script. */
static bool was_helped(const play *live)
{
    return live->assisted && live->match.setup.players == 1;
}

float result_describe(dialog *card, const play *live)
{
    const float note = was_helped(live) ? NOTE_HEIGHT : 0;
    if (live->view.count > 1) {
        describe_contest(card, &live->match);
        return note + (float)live->view.count * STANDING_HEIGHT + GAP;
    }
    describe_alone(card, live);
    return note + FIGURES_HEIGHT + (live->match.split_count > 0 ? SPLITS_HEIGHT : 0);
}

int64_t result_figure(const snake_match *m)
{
    if (snake_setup_format(&m->setup) != FORMAT_SPRINT) {
        return match_score(m);
    }
    return m->split_count == MATCH_SPLITS ? (int64_t)m->splits[MATCH_SPLITS - 1] : 0;
}

bool result_is_better(const snake_setup *setup, int64_t figure, int64_t best)
{
    return figure > 0 &&
           (best == 0 ||
            (snake_setup_format(setup) == FORMAT_SPRINT ? figure < best : figure > best));
}

bool result_beats(const play *live, int64_t best)
{
    return play_counts(live) &&
           result_is_better(&live->match.setup, result_figure(&live->match), best);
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
    for (size_t seat = 0; seat < live->view.count; seat++) {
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
    if (live->view.count > 1) {
        draw_standings(c, ui, area, live);
        return;
    }
    const bool timed = snake_setup_format(&m->setup) == FORMAT_SPRINT && result_figure(m) > 0;
    const bool beaten = result_beats(live, best);
    const char *best_label = snake_setup_format(&m->setup) == FORMAT_SPRINT ? "BEST TICKS" : "BEST";
    const int64_t stored = snake_setup_format(&m->setup) == FORMAT_SPRINT && best == 0 ? -1 : best;
    rect box = {area.x, area.y, area.w / 2 - 5 * u, (FIGURES_HEIGHT - 18) * u};
    draw_figure(c, ui, box, timed ? "TICKS" : "SCORE", timed ? result_figure(m) : match_score(m),
                false);
    box.x += area.w - box.w;
    draw_figure(c, ui, box, beaten ? "NEW BEST" : best_label, beaten ? result_figure(m) : stored,
                beaten);
    area.y += FIGURES_HEIGHT * u;
    draw_splits(c, ui, area, m);
}
