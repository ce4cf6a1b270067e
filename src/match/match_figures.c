/* How a match stands: its score, speed, time and goal. Nothing here changes it. */
#include <inttypes.h>
#include <stdio.h>

#include "base/macros.h"
#include "match/snake_match.h"

enum {
    APPLES_PER_RISE = 5, /* A rising speed gains one tick a second for each of these... */
    RISE_LIMIT = 2       /* ...until it is this many times what it was. */
};

int64_t match_score(const snake_match *m)
{
    return m->banked + sp_snake_get_info(m->game, 0).score;
}

int64_t match_figure(const snake_match *m)
{
    return score_figure(&m->setup, match_score(m), sp_snake_get_info(m->game, 0).points,
                        sp_snake_get_tick(m->game));
}

bool match_is_harmless(const snake_match *m)
{
    return (sp_snake_get_rules(m->game) & sp_snake_rules_with(SP_RULE_HARMLESS)) != 0;
}

int match_speed(const snake_match *m)
{
    int64_t best = 0;
    for (size_t seat = 0; m->setup.rising && seat < sp_snake_count(m->game); seat++) {
        const int64_t score = sp_snake_get_info(m->game, seat).score;
        best = MAX(best, score);
    }
    const int limit = MIN(RISE_LIMIT * m->setup.speed, SNAKE_SPEED_MAX);
    return (int)MIN(m->setup.speed + best / APPLES_PER_RISE, limit);
}

double match_seconds_of(const snake_match *m, int64_t ticks)
{
    return (double)ticks / m->setup.speed;
}

double match_seconds(const snake_match *m)
{
    return m->setup.rising && m->format->unit != SCORE_TICKS
               ? m->rising_seconds
               : match_seconds_of(m, (int64_t)sp_snake_get_tick(m->game));
}

void match_write_figure(const snake_match *m, int64_t figure, char *text, size_t size)
{
    if (m->format->unit == SCORE_TICKS) {
        snprintf(text, size, "%.2f s", match_seconds_of(m, figure));
    } else {
        snprintf(text, size, "%" PRId64, figure);
    }
}

bool match_is_finished(const snake_match *m)
{
    return m->state == MATCH_OVER || m->state == MATCH_WON;
}

int64_t match_goal(const snake_match *m)
{
    return sp_snake_get_config(m->game).goal;
}

const sp_snake_level *match_level(const snake_match *m)
{
    return snake_setup_maze(&m->setup, m->stage);
}
