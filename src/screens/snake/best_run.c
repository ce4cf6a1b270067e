#include "screens/snake/best_run.h"

#include <stdlib.h>
#include <string.h>

#include "store/score_tables.h"

static void take_splits(best_run *best, const snake_match *m)
{
    memcpy(best->splits, m->splits, sizeof best->splits);
    best->split_count = m->split_count;
}

void best_run_find(best_run *best, const autosave *store, const snake_match *m)
{
    const score_table rules = score_rules_of_snake(&m->setup);
    if (strcmp(best->key, rules.key) != 0) {
        *best = (best_run){0};
        memcpy(best->key, rules.key, sizeof best->key);
    }
    const score_table *table = score_tables_find(&store->best, rules.key);
    if (table == NULL || !score_beats(table->unit, table->rows[0].figure, best->figure)) {
        return;
    }
    best->figure = table->rows[0].figure;
    record run = {0};
    if (m->format->has_splits) {
        scores_peek_replay(&store->data, &table->rows[0], &run);
    }
    take_splits(best, &run.replayed);
    record_release(&run);
}

bool best_run_is_beaten(const best_run *best, const play *live)
{
    const snake_match *m = &live->match;
    const bool has_rounds = m->format->lives > 0 || sp_snake_count(m->game) > 1;
    return play_counts(live) && snake_setup_stage(&m->setup) == NULL &&
           (!has_rounds || match_is_finished(m)) &&
           score_beats(m->format->unit, match_figure(m), best->figure);
}

void best_run_offer(best_run *best, const play *live)
{
    if (best_run_is_beaten(best, live)) {
        best->figure = match_figure(&live->match);
        take_splits(best, &live->match);
    }
}

static double shown_seconds(const snake_match *m, int64_t ticks)
{
    char text[32];
    match_write_figure(m, ticks, text, sizeof text);
    return strtod(text, NULL);
}

double shown_time_gap(const snake_match *m, int64_t ticks, int64_t other)
{
    return shown_seconds(m, ticks) - shown_seconds(m, other);
}

bool best_run_gap(const best_run *best, const snake_match *m, int split, double *seconds)
{
    if (split < 0 || split >= MIN(best->split_count, m->split_count)) {
        return false;
    }
    *seconds = shown_time_gap(m, (int64_t)m->splits[split], (int64_t)best->splits[split]);
    return true;
}
