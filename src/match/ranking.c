#include "match/ranking.h"

#include "match/match_format.h"

bool score_counts(const snake_setup *setup, bool assisted, bool rewound)
{
    return !assisted && !rewound && setup->players == 1 && !setup->autopilot &&
           snake_setup_bots(setup) == 0 && setup->food == NULL &&
           !snake_setup_format_spec(setup)->is_puzzle;
}

int64_t score_figure(const snake_setup *setup, int64_t apples, int64_t points, uint64_t ticks)
{
    const score_unit unit = match_format_of(setup)->unit;
    if (unit == SCORE_TICKS) {
        return apples >= setup->goal ? (int64_t)ticks : 0;
    }
    return unit == SCORE_POINTS ? points : apples;
}

bool score_beats(score_unit unit, int64_t a, int64_t b)
{
    return a > 0 && (b == 0 || (unit == SCORE_APPLES || unit == SCORE_POINTS ? a > b : a < b));
}
