#include "screens/snake/ghost.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "screens/snake/best_run.h"

bool ghost_can_race(const snake_match *m)
{
    return m->setup.players == 1;
}

bool ghost_can_race_record(const record *game)
{
    return game->kind == RECORD_SNAKE && game->snake.players == 1;
}

sp_status ghost_start(ghost *g, const snake_match *m, sp_error *error)
{
    snake_match run = {0};
    const sp_status status = match_copy(&run, m, error);
    g->final_score = match_score(m);
    g->final_figure = match_figure(m);
    g->shown.count = 0;
    play_take_replay(&g->live, &run);
    return status == SP_OK ? play_seek(&g->live, 0, error) : status;
}

void ghost_release(ghost *g)
{
    play_release(&g->live);
    memset(g, 0, sizeof *g);
}

static sp_status go_to(play *run, size_t ticks, sp_error *error)
{
    sp_status status = run->match.journal.count > ticks ? play_seek(run, ticks, error) : SP_OK;
    while (status == SP_OK && run->match.journal.count < ticks) {
        status =
            (run->match.state == MATCH_BETWEEN_ROUNDS ? play_next_round : play_tick)(run, error);
    }
    return status;
}

bool ghost_follow(ghost *g, const play *racer, int64_t elapsed, sp_error *error)
{
    if (!ghost_is_racing(g)) {
        return false;
    }
    const snake_match *m = &g->live.match;
    const size_t ticks = racer->match.journal.count;
    go_to(&g->live, MIN(ticks, m->journal.length), error);
    const bool abreast = ticks <= m->journal.length && racer->phase != PHASE_ENDED;
    const bool moving = snake_view_animate(&g->live.view, timing_seconds(elapsed),
                                           abreast ? ticker_progress(&racer->clock) : 1);
    g->shown = g->live.view;
    if (m->stage != racer->match.stage || g->shown.snakes[0].gone) {
        g->shown.count = 0;
    } else if (m->setup.rivals > 0) {
        g->shown.count = 1;
    }
    return moving;
}

const snake_view *ghost_view(const ghost *g)
{
    return g->shown.count > 0 ? &g->shown : NULL;
}

static bool is_for_points(const snake_match *racer)
{
    return racer->format->unit == SCORE_POINTS;
}

/* Returns the racer's lead in apples or points: at this tick, or, once finished, in the end. */
static int64_t lead_of(const ghost *g, const snake_match *racer)
{
    if (is_for_points(racer)) {
        return match_figure(racer) -
               (match_is_finished(racer) ? g->final_figure : match_figure(&g->live.match));
    }
    return match_score(racer) -
           (match_is_finished(racer) ? g->final_score : match_score(&g->live.match));
}

static bool both_have_times(const ghost *g, const snake_match *racer)
{
    return racer->format->unit == SCORE_TICKS && match_figure(racer) > 0 && g->final_figure > 0;
}

bool ghost_write_lead(const ghost *g, const snake_match *racer, char *text, size_t size)
{
    const bool timed = both_have_times(g, racer);
    const int64_t lead = timed ? g->final_figure - match_figure(racer) : lead_of(g, racer);
    if (lead == 0) {
        snprintf(text, size, "Tied");
    } else if (timed) {
        snprintf(text, size, "%s%.2f s", lead > 0 ? "−" : "+",
                 fabs(shown_time_gap(racer, match_figure(racer), g->final_figure)));
    } else {
        snprintf(text, size, "%" PRId64 " %s", MAX(lead, -lead), lead > 0 ? "ahead" : "behind");
    }
    return lead > 0;
}

bool ghost_stands_apart(const ghost *g, const snake_match *racer)
{
    if (ghost_view(g) == NULL) {
        return false;
    }
    const sp_cell head = trail_at(&g->shown.snakes[0].path, 0)->cell;
    const size_t length = sp_snake_get_info(racer->game, 0).length;
    bool apart = true;
    for (size_t i = 0; apart && i < length; i++) {
        const sp_cell cell = sp_snake_get_segment(racer->game, 0, i);
        apart = abs(cell.row - head.row) > 1 || abs(cell.col - head.col) > 1;
    }
    return apart;
}

bool ghost_verdict(const ghost *g, const snake_match *racer, char *text, size_t size)
{
    const int64_t figure = match_figure(racer);
    const bool timed = both_have_times(g, racer);
    const int64_t lead = timed ? g->final_figure - figure : lead_of(g, racer);
    const int64_t margin = MAX(lead, -lead);
    const char *winner = lead > 0 ? "You beat the ghost" : "The ghost won";
    if (lead == 0) {
        snprintf(text, size, "You tied with the ghost");
    } else if (timed) {
        snprintf(text, size, "%s by %.2f s", winner,
                 fabs(shown_time_gap(racer, figure, g->final_figure)));
    } else {
        snprintf(text, size, "%s by %" PRId64 " %s%s", winner, margin,
                 is_for_points(racer) ? "point" : "apple", margin == 1 ? "" : "s");
    }
    return lead > 0;
}
