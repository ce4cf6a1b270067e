#include "match/snake_match.h"

#include <string.h>

#include <serpentine/snake_puzzle.h>

#include "base/fail.h"

enum {
    ROUND_REPLAY_COST = 1000, /* Of starting a round on an open board. */
    PLAIN_TICK_WORK = 4,      /* Of a lone snake with no rules, in cells searched. */
    SNAKE_TICK_WORK = 16      /* Of each snake in any other game. */
};

static match_state judge_alone(snake_match *m)
{
    if (sp_snake_get_state(m->game) == SP_SNAKE_OVER) {
        m->lives = MAX(m->lives - 1, 0);
        return m->lives > 0 ? MATCH_BETWEEN_ROUNDS : MATCH_OVER;
    }
    const bool more = m->format->has_stages && (size_t)m->stage + 1 < m->setup.level_count;
    return more ? MATCH_BETWEEN_ROUNDS : MATCH_WON;
}

static match_state judge_contest(snake_match *m)
{
    const int winner = sp_snake_get_winner(m->game);
    const bool enough = winner != MATCH_NOBODY && ++m->wins[winner] >= m->setup.rounds;
    if (!enough && !match_is_harmless(m)) {
        return MATCH_BETWEEN_ROUNDS;
    }
    m->winner = winner;
    return MATCH_OVER;
}

/* The stage's verdict becomes the game's too, so that whatever shows the game agrees with it. */
static void judge_stage(snake_match *m, const sp_level_settings *stage)
{
    const sp_snake_state verdict = stage_verdict(stage, m->game);
    if (verdict == SP_SNAKE_PLAYING) {
        return;
    }
    const bool won = verdict == SP_SNAKE_WON;
    if (sp_snake_count(m->game) > 1) {
        m->winner = won ? 0 : sp_snake_get_winner(m->game);
    }
    m->state = won ? MATCH_WON : MATCH_OVER;
    sp_snake_end(m->game, won);
}

/* If the game has just ended, enters it on the scoreboard and decides whether another follows. */
static void judge(snake_match *m)
{
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    if (stage != NULL) {
        judge_stage(m, stage);
    } else if (sp_snake_get_state(m->game) != SP_SNAKE_PLAYING) {
        m->state = sp_snake_count(m->game) == 1 ? judge_alone(m) : judge_contest(m);
    }
}

static uint64_t area_of(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    return (uint64_t)sp_snake_board_width(board) * (uint64_t)sp_snake_board_height(board);
}

/* Returns the cells that the rules may search after a meal. */
static uint64_t meal_replay_cost(const snake_match *m)
{
    const sp_snake_rules searching = sp_snake_rules_with(SP_RULE_SEARCHES);
    return (sp_snake_get_rules(m->game) & searching) != 0 ? area_of(m->game) : 0;
}

static uint64_t round_replay_cost(const snake_match *m)
{
    const uint64_t maze = match_level(m) != NULL ? area_of(m->game) : 0;
    return ROUND_REPLAY_COST + maze + m->setup.food_count +
           meal_replay_cost(m) * (uint64_t)(1 + sp_snake_get_config(m->game).foods);
}

static void take_up(snake_match *m, sp_snake_game *game)
{
    const size_t snakes = sp_snake_count_all(game);
    const bool plain = snakes == 1 && sp_snake_get_rules(game) == 0 && match_level(m) == NULL;
    sp_snake_destroy(m->game);
    m->game = game;
    m->tick_work = plain ? PLAIN_TICK_WORK : SNAKE_TICK_WORK * snakes;
    m->state = MATCH_PLAYING;
    m->winner = MATCH_NOBODY;
    judge(m);
}

static uint64_t work_done(const snake_match *m)
{
    return m->journal.count * m->tick_work + m->replay_cost;
}

static bool take_checkpoint(snake_match *m)
{
    checkpoint now = {.game = m->game,
                      .step = m->journal.count,
                      .work = work_done(m),
                      .round = m->round,
                      .stage = m->stage,
                      .lives = m->lives,
                      .banked = m->banked,
                      .split_count = m->split_count,
                      .active_ticks = m->active_ticks,
                      .replay_cost = m->replay_cost,
                      .rising_seconds = m->rising_seconds,
                      .tally = m->tally};
    memcpy(now.wins, m->wins, sizeof now.wins);
    memcpy(now.splits, m->splits, sizeof now.splits);
    return checkpoints_add(&m->checkpoints, now);
}

sp_status match_restore(snake_match *m, const checkpoint *point, sp_error *error)
{
    sp_error cause = {0};
    sp_snake_game *game =
        point != NULL ? sp_snake_copy(point->game, &cause) : snake_setup_start(&m->setup, &cause);
    if (game == NULL) {
        return sp_fail(error, cause.status, "%s", cause.message);
    }
    const checkpoint start = {.stage = m->setup.stage, .lives = m->format->lives};
    point = point != NULL ? point : &start;
    m->journal.count = point->step;
    m->round = point->round;
    m->stage = point->stage;
    m->lives = point->lives;
    m->banked = point->banked;
    m->split_count = point->split_count;
    m->active_ticks = point->active_ticks;
    m->replay_cost = point->replay_cost;
    m->rising_seconds = point->rising_seconds;
    m->tally = point->tally;
    memcpy(m->wins, point->wins, sizeof m->wins);
    memcpy(m->splits, point->splits, sizeof m->splits);
    take_up(m, game);
    return SP_OK;
}

sp_status match_start(snake_match *m, const snake_setup *setup, sp_error *error)
{
    /* The old match goes last, because `setup` may be its own. */
    snake_match fresh = {.format = match_format_of(setup), .checkpoints = checkpoints_start()};
    sp_status status = snake_setup_copy(&fresh.setup, setup, error);
    status = status == SP_OK ? match_restore(&fresh, NULL, error) : status;
    if (status != SP_OK) {
        match_release(&fresh);
        return status;
    }
    match_release(m);
    *m = fresh;
    return SP_OK;
}

void match_release(snake_match *m)
{
    sp_snake_destroy(m->game);
    snake_setup_release(&m->setup);
    journal_release(&m->journal);
    checkpoints_release(&m->checkpoints);
    *m = (snake_match){0};
}

sp_status match_copy(snake_match *copy, const snake_match *m, sp_error *error)
{
    /* Every part is replaced even after one fails, so that releasing the copy is safe. */
    *copy = *m;
    copy->game = sp_snake_copy(m->game, NULL);
    copy->journal = (match_journal){0};
    bool whole = copy->game != NULL;
    whole &= snake_setup_copy(&copy->setup, &m->setup, NULL) == SP_OK;
    whole &= journal_load(&copy->journal, m->journal.ticks, m->journal.length);
    whole &= checkpoints_copy(&copy->checkpoints, &m->checkpoints);
    copy->journal.count = m->journal.count;
    return whole ? SP_OK : sp_fail_memory(error);
}

void match_forgo_checkpoints(snake_match *m)
{
    checkpoints_release(&m->checkpoints);
}

void match_forget_future(snake_match *m)
{
    m->journal.length = m->journal.count;
    checkpoints_cut(&m->checkpoints, m->journal.count);
}

static void note_tick(snake_match *m, uint8_t tick)
{
    match_journal *journal = &m->journal;
    if (journal->count < journal->length && journal->ticks[journal->count] != tick) {
        match_forget_future(m);
    }
    if (journal->count == journal->length) {
        journal->ticks[journal->length++] = tick;
    }
    journal->count++;
}

static void note_split(snake_match *m)
{
    if (m->format->has_splits && m->split_count < MATCH_SPLITS &&
        match_score(m) * MATCH_SPLITS >= (int64_t)m->setup.goal * (m->split_count + 1)) {
        m->splits[m->split_count++] = sp_snake_get_tick(m->game);
    }
}

static void note_events(snake_match *m)
{
    const size_t snakes = sp_snake_count_all(m->game);
    bool active = false;
    for (const sp_snake_event *event = m->events; event < m->events + snakes; event++) {
        active |= event->moved || event->crash != SP_CRASH_NONE;
        m->replay_cost += event->ate ? meal_replay_cost(m) : 0;
    }
    m->active_ticks += active;
    if (m->setup.rising) {
        m->rising_seconds += 1.0 / match_speed(m);
    }
}

static sp_status fail_step(sp_status status, sp_error *error)
{
    return status == SP_ERR_MEMORY ? sp_fail_memory(error)
                                   : sp_fail(error, status, "a command is not a direction");
}

static sp_status play_commands(snake_match *m, const sp_dir *commands, sp_error *error)
{
    if (!journal_reserve(&m->journal) ||
        (work_done(m) >= m->checkpoints.due && !take_checkpoint(m))) {
        return sp_fail_memory(error);
    }
    /* "Keep going" is spelt out, so that the rules get just what the journal can give back. */
    const size_t seats = sp_snake_count(m->game);
    sp_dir applied[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    uint8_t tick = 0;
    for (size_t seat = 0; seat < seats; seat++) {
        applied[seat] =
            commands[seat] != SP_DIR_NONE ? commands[seat] : sp_snake_get_info(m->game, seat).dir;
        tick |= match_pack(applied[seat], seat);
    }
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    const sp_dir before = stage != NULL ? sp_snake_get_info(m->game, 0).dir : SP_DIR_NONE;
    const sp_status status = sp_snake_step_all(m->game, applied, m->events);
    if (status != SP_OK) {
        return fail_step(status, error);
    }
    note_tick(m, tick);
    note_events(m);
    note_split(m);
    if (stage != NULL) {
        stage_count_tick(&m->tally, stage, m->game, &m->events[0], before);
    }
    judge(m);
    return SP_OK;
}

static sp_status play_puzzle(snake_match *m, const sp_dir *commands, sp_error *error)
{
    const sp_snake_info snake = sp_snake_get_info(m->game, 0);
    sp_puzzle_move move;
    const sp_status status =
        sp_puzzle_ask(m->game, commands[0] != SP_DIR_NONE ? commands[0] : snake.dir, &move);
    if (status != SP_OK) {
        return fail_step(status, error);
    }
    if (move.made) {
        return play_commands(m, commands, error);
    }
    m->events[0] = (sp_snake_event){
        .blocked = true,
        .dir = move.dir,
        .cell = sp_snake_board_next(sp_snake_get_board(m->game), snake.head, move.dir)};
    return SP_OK;
}

sp_status match_step(snake_match *m, const sp_dir *commands, sp_snake_event *events,
                     sp_error *error)
{
    const bool playing = m->state == MATCH_PLAYING;
    const bool puzzle = m->format->refuses_crashes;
    const sp_status status =
        playing ? (puzzle ? play_puzzle : play_commands)(m, commands, error) : SP_OK;
    for (size_t seat = 0; events != NULL && seat < sp_snake_count(m->game); seat++) {
        events[seat] = playing && status == SP_OK ? m->events[seat] : (sp_snake_event){0};
    }
    return status;
}

sp_dir match_rival_command(const snake_match *m, sp_rival *brain, size_t seat)
{
    const bool moves = m->state == MATCH_PLAYING && sp_snake_get_info(m->game, seat).alive;
    return moves ? sp_rival_choose(brain, m->game, seat, snake_setup_strength(&m->setup, seat))
                 : SP_DIR_NONE;
}

void match_ask_rivals(const snake_match *m, sp_rival *brain, sp_dir *commands)
{
    for (size_t seat = (size_t)m->setup.players; seat < sp_snake_count(m->game); seat++) {
        commands[seat] = match_rival_command(m, brain, seat);
    }
}

sp_status match_next_round(snake_match *m, sp_error *error)
{
    if (m->state != MATCH_BETWEEN_ROUNDS) {
        return SP_OK;
    }
    const bool cleared = m->format->has_stages && sp_snake_get_state(m->game) == SP_SNAKE_WON;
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
    m->rising_seconds = 0;
    m->split_count = 0;
    take_up(m, game);
    m->replay_cost += round_replay_cost(m);
    return SP_OK;
}
