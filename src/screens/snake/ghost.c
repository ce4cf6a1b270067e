#include "screens/snake/ghost.h"

#include <string.h>

#include "base/macros.h"

bool ghost_can_race(const snake_match *m)
{
    return sp_snake_count(m->game) == 1 && m->format->lives == 0;
}

sp_status ghost_start(ghost *g, const snake_match *m, sp_error *error)
{
    snake_match run = {0};
    const sp_status status = match_copy(&run, m, error);
    play_take_replay(&g->live, &run);
    return status == SP_OK ? play_seek(&g->live, 0, error) : status;
}

void ghost_release(ghost *g)
{
    play_release(&g->live);
    memset(g, 0, sizeof *g);
}

bool ghost_follow(ghost *g, const play *racer, int64_t elapsed, sp_error *error)
{
    if (!g->live.replaying) {
        return false;
    }
    const size_t ticks = racer->match.journal.count;
    const size_t wanted = MIN(ticks, g->live.match.journal.length);
    sp_status status = SP_OK;
    if (g->live.match.journal.count > wanted) {
        status = play_seek(&g->live, wanted, error);
    }
    while (status == SP_OK && g->live.match.journal.count < wanted) {
        status = play_tick(&g->live, error);
    }
    const bool abreast = ticks == wanted && racer->phase != PHASE_ENDED;
    return snake_view_animate(&g->live.view, timing_seconds(elapsed),
                              abreast ? ticker_progress(&racer->clock) : 1);
}

const snake_view *ghost_view(const ghost *g)
{
    return g->live.replaying ? &g->live.view : NULL;
}
