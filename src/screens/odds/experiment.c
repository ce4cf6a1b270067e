#include "screens/odds/experiment.h"

#include <string.h>

static const int64_t GAME_TIME = 150 * NS_PER_MS;
static const int64_t LONGEST_RUN = 4 * NS_PER_SECOND;
static const uint64_t BATCH_TURNS = 250000; /* A few milliseconds of play. */

void experiment_add(experiment *e, const sp_ladders_course *course, size_t games)
{
    if (e->goal == 0) {
        e->status = sp_ladders_experiment_start(&e->played, course, 1, os_fresh_seed(), NULL);
    }
    e->first = e->results.games;
    e->goal += games;
    e->time = 0;
}

static void play_batch(void *context)
{
    experiment *e = context;
    e->status = sp_ladders_experiment_play(&e->played, e->due, BATCH_TURNS, NULL);
}

static tally tally_of(const sp_ladders_experiment *played, const chart *ch)
{
    tally t = {.games = played->games, .mean = played->mean_turns};
    size_t ended = 0;
    for (size_t turns = 1; turns < played->count; turns++) {
        const size_t games = played->lengths[turns];
        const int bar = chart_bar_of(ch, turns);
        ended += games;
        t.fewest = t.fewest == 0 && games > 0 ? turns : t.fewest;
        t.median = t.median == 0 && 2 * ended >= t.games ? turns : t.median;
        t.likeliest = games > played->lengths[t.likeliest] ? turns : t.likeliest;
        if (bar >= 0) {
            t.counts[bar] += games;
            t.shares[bar] = (double)t.counts[bar] / (double)t.games;
            t.tallest = fmax(t.tallest, t.shares[bar]);
        }
    }
    return t;
}

/* The count grows by the same factor in each moment, so the rough early shapes are seen too. */
static size_t games_due(const experiment *e)
{
    const size_t run = e->goal - e->first;
    const double progress = (double)e->time / (double)MIN((int64_t)run * GAME_TIME, LONGEST_RUN);
    return progress >= 1 ? e->goal : e->first + (size_t)pow((double)run, sqrt(progress));
}

bool experiment_update(experiment *e, const chart *ch, int64_t elapsed)
{
    e->time += elapsed;
    if (job_collect(&e->worker)) {
        e->results = tally_of(&e->played, ch);
    }
    if (e->worker.busy) {
        return true;
    }
    if (e->status != SP_OK || e->results.games == e->goal) {
        return false;
    }
    e->due = games_due(e);
    if (e->due > e->results.games) {
        job_start(&e->worker, play_batch, e);
    }
    return true;
}

void experiment_clear(experiment *e)
{
    job_cancel(&e->worker);
    sp_ladders_experiment_release(&e->played);
    memset(e, 0, sizeof *e);
}
