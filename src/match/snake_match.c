#include "match/snake_match.h"

#include <stdlib.h>

#include "base/fail.h"

enum {
    FIRST_JOURNAL_CAPACITY = 1024,
    ROUND_REPLAY_COST = 1000, /* Of starting a round on an open board. */
    COMMAND_BITS = 2,
    COMMAND_MASK = (1 << COMMAND_BITS) - 1,
    APPLES_PER_RISE = 5, /* A rising speed gains one tick a second for each of these... */
    RISE_LIMIT = 2       /* ...until it is this many times what it was. */
};

static bool journal_reserve(match_journal *journal)
{
    if (journal->count == journal->capacity) {
        const size_t capacity = MAX(2 * journal->capacity, FIRST_JOURNAL_CAPACITY);
        uint8_t *ticks = realloc(journal->ticks, capacity);
        if (ticks == NULL) {
            return false;
        }
        journal->ticks = ticks;
        journal->capacity = capacity;
    }
    return true;
}

uint8_t match_pack(sp_dir command, size_t seat)
{
    return (uint8_t)((unsigned)(command - SP_DIR_UP) << (COMMAND_BITS * seat));
}

static uint8_t pack(const sp_dir *commands, size_t snakes)
{
    unsigned tick = 0;
    for (size_t seat = 0; seat < snakes; seat++) {
        tick |= match_pack(commands[seat], seat);
    }
    return (uint8_t)tick;
}

void match_unpack(uint8_t tick, sp_dir commands[SP_SNAKE_MAX_SNAKES])
{
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        commands[seat] = (sp_dir)(SP_DIR_UP + (tick >> (COMMAND_BITS * seat) & COMMAND_MASK));
    }
}

static bool is_active(const sp_snake_event *events, size_t snakes)
{
    bool active = false;
    for (size_t seat = 0; seat < snakes; seat++) {
        active |= events[seat].moved || events[seat].crash != SP_CRASH_NONE;
    }
    return active;
}

/* Enters a finished game on the scoreboard, or with a `change` of -1 strikes it out. */
static void tally(snake_match *m, int change)
{
    const int winner = sp_snake_get_winner(m->game);
    if (sp_snake_count(m->game) > 1 && winner != MATCH_NOBODY) {
        m->wins[winner] += change;
    } else if (snake_setup_format(&m->setup) == FORMAT_CAMPAIGN &&
               sp_snake_get_state(m->game) == SP_SNAKE_OVER) {
        m->lives -= change;
    }
}

static match_state lone_outcome(const snake_match *m)
{
    const bool campaign = snake_setup_format(&m->setup) == FORMAT_CAMPAIGN;
    if (sp_snake_get_state(m->game) == SP_SNAKE_OVER) {
        return campaign && m->lives > 0 ? MATCH_BETWEEN_ROUNDS : MATCH_OVER;
    }
    return campaign && (size_t)m->stage + 1 < m->setup.level_count ? MATCH_BETWEEN_ROUNDS
                                                                   : MATCH_WON;
}

/* Brings the state up to date with a game that is new, or was being played until now. */
static void judge(snake_match *m)
{
    m->winner = MATCH_NOBODY;
    m->state = MATCH_PLAYING;
    if (sp_snake_get_state(m->game) == SP_SNAKE_PLAYING) {
        return;
    }
    tally(m, 1);
    if (sp_snake_count(m->game) == 1) {
        m->state = lone_outcome(m);
        return;
    }
    /* A peaceful game has no rounds, so it is over even if it is drawn. */
    const int winner = sp_snake_get_winner(m->game);
    const bool decided =
        match_is_harmless(m) || (winner != MATCH_NOBODY && m->wins[winner] >= m->setup.rounds);
    m->state = decided ? MATCH_OVER : MATCH_BETWEEN_ROUNDS;
    m->winner = decided ? winner : MATCH_NOBODY;
}

/* Returns the cells that a wall or poison is chosen from, or 0 if the mode has neither. */
static uint64_t meal_replay_cost(const snake_match *m)
{
    const sp_snake_config rules = sp_snake_get_config(m->game);
    return rules.walls || rules.poison ? (uint64_t)rules.width * (uint64_t)rules.height : 0;
}

static uint64_t round_replay_cost(const snake_match *m)
{
    const sp_snake_config rules = sp_snake_get_config(m->game);
    const uint64_t maze =
        match_level(m) != NULL ? (uint64_t)rules.width * (uint64_t)rules.height : 0;
    return ROUND_REPLAY_COST + maze + m->setup.food_count +
           meal_replay_cost(m) * (uint64_t)(1 + rules.foods);
}

static void take_up(snake_match *m, sp_snake_game *game)
{
    sp_snake_destroy(m->game);
    m->game = game;
    while (m->split_count > 0 && m->splits[m->split_count - 1] > sp_snake_get_tick(game)) {
        m->split_count--;
    }
    judge(m);
}

sp_status match_start(snake_match *m, const snake_setup *setup, sp_error *error)
{
    /* The copy comes first, because `setup` may be the match's own. */
    snake_match fresh = {.winner = MATCH_NOBODY,
                         .stage = setup->stage,
                         .lives = snake_setup_format(setup) == FORMAT_CAMPAIGN ? MATCH_LIVES : 0};
    sp_error cause = {0};
    sp_snake_game *game = snake_setup_copy(&fresh.setup, setup, &cause) == SP_OK
                              ? snake_setup_start(setup, &cause)
                              : NULL;
    if (game == NULL) {
        match_release(&fresh);
        return sp_fail(error, cause.status, "%s", cause.message);
    }
    match_release(m);
    *m = fresh;
    take_up(m, game);
    return SP_OK;
}

void match_release(snake_match *m)
{
    sp_snake_destroy(m->game);
    snake_setup_release(&m->setup);
    free(m->journal.ticks);
    *m = (snake_match){0};
}

static void note_split(snake_match *m)
{
    if (snake_setup_format(&m->setup) == FORMAT_SPRINT && m->split_count < MATCH_SPLITS &&
        match_score(m) * MATCH_SPLITS >= (int64_t)m->setup.goal * (m->split_count + 1)) {
        m->splits[m->split_count++] = sp_snake_get_tick(m->game);
    }
}

sp_status match_step(snake_match *m, const sp_dir *commands, sp_snake_event *events,
                     sp_error *error)
{
    const size_t snakes = sp_snake_count(m->game);
    /* "Keep going" is spelt out, so that the rules get just what the journal can give back. */
    sp_dir applied[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    for (size_t seat = 0; seat < snakes; seat++) {
        applied[seat] =
            commands[seat] != SP_DIR_NONE ? commands[seat] : sp_snake_get_info(m->game, seat).dir;
        events[seat] = (sp_snake_event){0};
    }
    if (m->state != MATCH_PLAYING) {
        return SP_OK;
    }
    const sp_status status =
        journal_reserve(&m->journal) ? sp_snake_step(m->game, applied, events) : SP_ERR_MEMORY;
    if (status != SP_OK) {
        return status == SP_ERR_MEMORY ? sp_fail_memory(error)
                                       : sp_fail(error, status, "a command is not a direction");
    }
    m->journal.ticks[m->journal.count++] = pack(applied, snakes);
    m->active_ticks += is_active(events, snakes);
    for (size_t seat = 0; seat < snakes; seat++) {
        m->events[seat] = events[seat];
        m->replay_cost += events[seat].ate ? meal_replay_cost(m) : 0;
    }
    note_split(m);
    judge(m);
    return SP_OK;
}

void match_ask_rivals(const snake_match *m, rival *brain, sp_dir *commands)
{
    for (size_t seat = (size_t)m->setup.players; seat < sp_snake_count(m->game); seat++) {
        const bool moves = m->state == MATCH_PLAYING && sp_snake_get_info(m->game, seat).alive;
        commands[seat] =
            moves ? rival_choose(brain, m->game, seat, m->setup.strength) : SP_DIR_NONE;
    }
}

sp_status match_next_round(snake_match *m, sp_error *error)
{
    if (m->state != MATCH_BETWEEN_ROUNDS) {
        return SP_OK;
    }
    const bool cleared = snake_setup_format(&m->setup) == FORMAT_CAMPAIGN &&
                         sp_snake_get_state(m->game) == SP_SNAKE_WON;
    /* The first game started, so memory is all that a later one can lack. */
    sp_snake_game *game =
        snake_setup_start_round(&m->setup, m->round + 1, m->stage + cleared, NULL);
    if (game == NULL) {
        return sp_fail_memory(error);
    }
    m->banked = cleared ? match_score(m) : m->banked;
    m->stage += cleared;
    m->round++;
    m->active_ticks = 0;
    m->journal.round_start = m->journal.count;
    take_up(m, game);
    m->replay_cost += round_replay_cost(m);
    return SP_OK;
}

/* Plays this round again until `active` ticks have counted. Returns NULL for lack of memory. */
static sp_snake_game *replay_round(const snake_match *m, uint64_t active)
{
    sp_snake_game *game = snake_setup_start_round(&m->setup, m->round, m->stage, NULL);
    for (size_t at = m->journal.round_start; game != NULL && active > 0; at++) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES];
        sp_snake_event events[SP_SNAKE_MAX_SNAKES];
        match_unpack(m->journal.ticks[at], commands);
        if (sp_snake_step(game, commands, events) != SP_OK) {
            sp_snake_destroy(game);
            return NULL;
        }
        active -= is_active(events, sp_snake_count(game));
    }
    return game;
}

sp_status match_rewind(snake_match *m, uint64_t ticks, sp_error *error)
{
    if (ticks == 0 || m->journal.count == m->journal.round_start) {
        return SP_OK;
    }
    const uint64_t kept = m->active_ticks - MIN(ticks, m->active_ticks);
    sp_snake_game *game = replay_round(m, kept);
    if (game == NULL) {
        return sp_fail_memory(error);
    }
    if (m->state != MATCH_PLAYING) {
        tally(m, -1);
    }
    m->journal.count = m->journal.round_start + (size_t)sp_snake_get_tick(game);
    m->active_ticks = kept;
    m->rewound = true;
    take_up(m, game);
    return SP_OK;
}

int64_t match_score(const snake_match *m)
{
    return m->banked + sp_snake_get_info(m->game, 0).score;
}

bool match_is_harmless(const snake_match *m)
{
    return (snake_setup_rules(&m->setup) & sp_snake_rules_with(SP_RULE_HARMLESS)) != 0;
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

int64_t match_goal(const snake_match *m)
{
    return sp_snake_get_config(m->game).goal;
}

const sp_snake_level *match_level(const snake_match *m)
{
    return snake_setup_maze(&m->setup, m->stage);
}
