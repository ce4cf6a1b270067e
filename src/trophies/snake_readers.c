/* What trophies read in a tick of Snake. */
#include <string.h>

#include "base/macros.h"
#include "snake/cell.h"
#include "trophies/readers.h"

enum {
    PERCENT = 100
};

/* Returns the rule at `index` of those in a set, or NULL past the last. */
static const sp_snake_rule *rule_in(sp_snake_rules rules, size_t index)
{
    for (; index > 0; index--) {
        rules &= rules - 1;
    }
    return sp_snake_rules_first(rules);
}

/* Returns whether a change is of a kind, and happened to the player's snake or its twin. */
static bool is_players(const trophy_tick *tick, const sp_snake_change *change, sp_change_kind kind)
{
    return change->kind == kind && sp_snake_get_info(tick->game, change->snake).seat == 0;
}

int64_t read_apples(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)tally;
    const bool applies = t->subject == NULL ||
                         (sp_snake_get_rules(tick->game) & sp_snake_rules_named(t->subject)) != 0;
    return applies ? tick->snake.score : 0;
}

int64_t read_apples_at_speed(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    return tally->count += tick->event.ate && match_speed(tick->match) >= t->least;
}

int64_t read_apples_under_rules(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)tally;
    const bool enough = rule_in(sp_snake_get_rules(tick->game), (size_t)t->least - 1) != NULL;
    return enough ? tick->snake.score : 0;
}

int64_t read_apples_since_left(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t;
    if (tick->event.moved && sp_dir_turn(tick->event.dir, 1) == (sp_dir)tally->last) {
        tally->count = 0;
    }
    tally->last = tick->snake.dir;
    return tally->count += tick->event.ate;
}

int64_t read_board_filled(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t, (void)tally;
    return (int64_t)tick->snake.length * PERCENT / tick->room;
}

int64_t read_crash(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)tally;
    const char *cause = collect_crashes(tick, 0);
    return cause != NULL && strcmp(cause, t->subject) == 0;
}

int64_t read_prizes(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    for (size_t i = 0; collect_prizes(tick, i) != NULL; i++) {
        tally->count += strcmp(collect_prizes(tick, i), t->subject) == 0;
    }
    return tally->count;
}

int64_t read_warps(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t;
    return tally->count += tick->event.moved && tick->event.warped;
}

int64_t read_wraps(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t;
    const sp_snake_event *move = &tick->event;
    if (move->moved && !move->warped) {
        const sp_cell behind = sp_cell_step(move->cell, sp_dir_opposite(move->dir));
        tally->count += !sp_snake_board_contains(sp_snake_get_board(tick->game), behind);
    }
    return tally->count;
}

static bool is_beside_tail(const trophy_tick *tick)
{
    const sp_snake_board *board = sp_snake_get_board(tick->game);
    const sp_cell tail = sp_snake_get_segment(tick->game, 0, tick->snake.length - 1);
    bool beside = false;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        beside |= sp_cell_equal(sp_snake_board_next(board, tick->snake.head, dir), tail);
    }
    return beside;
}

int64_t read_tail_chase(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    const bool chasing =
        tick->event.moved && tick->snake.length >= (size_t)t->least && is_beside_tail(tick);
    return tally->count = chasing ? tally->count + 1 : 0;
}

int64_t read_blast_survived(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t, (void)tally;
    bool blast = false;
    bool cut = false;
    for (size_t i = 0; i < sp_snake_change_count(tick->game); i++) {
        const sp_snake_change change = sp_snake_get_change(tick->game, i);
        blast |= change.kind == SP_CHANGE_EXPIRED && change.item.kind->blast > 0;
        cut |= is_players(tick, &change, SP_CHANGE_SHRANK);
    }
    return blast && cut && tick->snake.alive;
}

int64_t read_rival_blocked(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)t, (void)tally;
    bool blocked = false;
    for (size_t seat = 1; seat < sp_snake_count(tick->game); seat++) {
        blocked |= tick->match->events[seat].crash == SP_CRASH_OTHER &&
                   sp_snake_get_info(tick->game, seat).obstacle == 0;
    }
    return blocked && tick->snake.alive;
}

int64_t read_rivals_beaten(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)tally;
    const snake_match *m = tick->match;
    int64_t beaten = 0;
    for (size_t seat = 1; m->winner == 0 && seat < sp_snake_count(m->game); seat++) {
        beaten += (int)snake_setup_strength(&m->setup, seat) >= t->least;
    }
    return beaten;
}

int64_t read_sprint(const trophy *t, const trophy_tick *tick, trophy_tally *tally)
{
    (void)tally;
    if (!tick->match->format->has_splits) {
        return 0;
    }
    return tick->match->state == MATCH_WON ? t->goal : MIN(tick->snake.score, t->goal - 1);
}

const char *collect_crashes(const trophy_tick *tick, size_t index)
{
    const bool crashed = tick->event.crash != SP_CRASH_NONE && tick->snake.cause != NULL;
    return crashed && index == 0 ? tick->snake.cause->name : NULL;
}

const char *collect_prizes(const trophy_tick *tick, size_t index)
{
    for (size_t i = 0; i < sp_snake_change_count(tick->game); i++) {
        const sp_snake_change change = sp_snake_get_change(tick->game, i);
        if (is_players(tick, &change, SP_CHANGE_TAKEN) && index-- == 0) {
            return change.item.kind->name;
        }
    }
    return NULL;
}

const char *collect_rules(const trophy_tick *tick, size_t index)
{
    const sp_snake_rule *rule = rule_in(sp_snake_get_rules(tick->game), index);
    return tick->event.ate && rule != NULL ? rule->name : NULL;
}
