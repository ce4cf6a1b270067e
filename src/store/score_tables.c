#include "store/score_tables.h"

#include <stdlib.h>
#include <string.h>

const score_table *score_tables_find(const scores *s, const char *key)
{
    for (size_t i = 0; i < s->count; i++) {
        if (strcmp(s->tables[i].key, key) == 0) {
            return &s->tables[i];
        }
    }
    return NULL;
}

/* Returns where a row belongs, which is after its equals, or SCORES_KEPT for nowhere. */
static size_t rank_of(const score_table *table, const score_row *row)
{
    for (size_t i = 0; i < table->count; i++) {
        if (table->rows[i].game == row->game) {
            return SCORES_KEPT;
        }
    }
    size_t rank = 0;
    while (rank < table->count &&
           !score_beats(table->unit, row->figure, table->rows[rank].figure)) {
        rank++;
    }
    return rank;
}

bool score_tables_admit(const scores *s, const score_claim *claim)
{
    if (claim->row.figure <= 0) {
        return false;
    }
    const score_table *table = score_tables_find(s, claim->rules.key);
    return table == NULL || rank_of(table, &claim->row) < SCORES_KEPT;
}

/* The streak ends on a day that is still to come, so a clock has been wrong. */
static bool is_from_the_future(const scores *s, const score_claim *claim)
{
    return s->daily_last > claim->today;
}

static bool is_new_day(const scores *s, const score_claim *claim)
{
    return claim->daily &&
           (s->daily_streak == 0 || claim->day > s->daily_last || is_from_the_future(s, claim));
}

bool score_tables_played_on(const scores *s, int day)
{
    bool played = false;
    for (size_t i = 0; i < s->count && !played; i++) {
        played = score_rules_were_played_on(&s->tables[i], day);
    }
    return played;
}

/* After a wrong clock the stored streak is of no use, but the daily tables still show the days. */
static int streak_before(const scores *s, const score_claim *claim)
{
    if (!is_from_the_future(s, claim)) {
        return claim->day - 1 == s->daily_last ? s->daily_streak : 0;
    }
    int days = 0;
    while (score_tables_played_on(s, claim->day - 1 - days)) {
        days++;
    }
    return days;
}

/* A game that skipped a maze which is still to be cleared makes no progress. */
static bool is_progress(const scores *s, const score_claim *claim)
{
    return claim->stages_skipped <= s->stages_cleared && claim->stages_cleared > s->stages_cleared;
}

bool score_tables_gain(const scores *s, const score_claim *claim)
{
    return is_progress(s, claim) || is_new_day(s, claim) || score_tables_admit(s, claim);
}

/* Daily tables go first, so that they never push out a rule set that can be played for good. */
static size_t least_missed(const scores *s)
{
    for (size_t i = s->count; i-- > 0;) {
        if (score_rules_are_daily(&s->tables[i])) {
            return i;
        }
    }
    return s->count - 1;
}

/* Returns the table for these rules, which may be new, or NULL for lack of memory. */
static score_table *table_for(scores *s, const score_table *rules, score_table *fallen)
{
    const score_table *known = score_tables_find(s, rules->key);
    if (known != NULL) {
        return &s->tables[known - s->tables];
    }
    score_table *slot = NULL;
    if (s->count >= SCORES_MAX_TABLES) {
        slot = &s->tables[least_missed(s)];
        *fallen = *slot;
    } else {
        score_table *tables = realloc(s->tables, (s->count + 1) * sizeof *tables);
        if (tables == NULL) {
            return NULL;
        }
        s->tables = tables;
        slot = &tables[s->count++];
    }
    *slot = *rules;
    return slot;
}

static void insert(score_table *table, const score_row *row, score_table *fallen)
{
    const size_t rank = rank_of(table, row);
    if (table->count == SCORES_KEPT) {
        fallen->rows[fallen->count++] = table->rows[--table->count];
    }
    memmove(&table->rows[rank + 1], &table->rows[rank], (table->count - rank) * sizeof *row);
    table->rows[rank] = *row;
    table->count++;
}

static void move_to_front(scores *s, const score_table *table)
{
    const score_table moved = *table;
    memmove(s->tables + 1, s->tables, (size_t)(table - s->tables) * sizeof moved);
    s->tables[0] = moved;
}

bool score_tables_enter(scores *s, const score_claim *claim, score_table *fallen)
{
    fallen->count = 0;
    if (score_tables_admit(s, claim)) {
        score_table *table = table_for(s, &claim->rules, fallen);
        if (table == NULL) {
            return false;
        }
        insert(table, &claim->row, fallen);
        move_to_front(s, table);
    }
    if (is_progress(s, claim)) {
        s->stages_cleared = claim->stages_cleared;
    }
    if (is_new_day(s, claim)) {
        s->daily_streak = streak_before(s, claim) + 1;
        s->daily_last = claim->day;
    }
    return true;
}
