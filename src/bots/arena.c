#include "bots/arena.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/fail.h"
#include "base/rng.h"
#include "os/os.h"

enum {
    TICKS_PER_CELL = 20,
    FILLING_DIVISOR = 3 /* A snake that keeps to one loop fills n cells in about n * n / 4 ticks. */
};

static const int64_t PROGRESS_INTERVAL = 100 * NS_PER_MS;

typedef struct tournament {
    const arena_plan *plan;
    arena_terms terms;
    game_result *results; /* By number. */
    atomic_int begun, finished;
    atomic_bool failed;
    atomic_bool forfeit_told[SP_SNAKE_MAX_SNAKES];
    _Atomic int64_t progress_due;
} tournament;

typedef struct worker {
    tournament *work;
    os_thread *thread;
    int worst_number; /* Of the games that it has played, or -1. */
    record worst;
    sp_error error;
} worker;

/* A lone snake that can crash gets the time to fill the board, and a timed round all of its own. */
static uint64_t usual_max_ticks(const snake_match *m)
{
    const sp_snake_board *board = sp_snake_get_board(m->game);
    const uint64_t area =
        (uint64_t)sp_snake_board_width(board) * (uint64_t)sp_snake_board_height(board);
    const uint64_t cells = MIN(area, (uint64_t)ARENA_MOST_TICKS);
    const bool may_fill = sp_snake_count(m->game) == 1 && !match_is_harmless(m);
    const uint64_t ticks =
        TICKS_PER_CELL * cells + (may_fill ? cells * cells / FILLING_DIVISOR : 0);
    const uint64_t longest = MAX(ticks, sp_snake_get_config(m->game).time_limit);
    return MIN(longest, (uint64_t)ARENA_MOST_TICKS);
}

/* A format that brings its own seed, such as the daily game, keeps it. */
static sp_status start_game(const arena_plan *plan, int number, snake_match *m, sp_error *error)
{
    snake_setup setup = *plan->setup;
    if (snake_setup_forbids(&setup, "seed") == NULL) {
        setup.seed = sp_rng_of_game(setup.seed, (uint64_t)number).state;
    }
    const sp_status status = match_start(m, &setup, error);
    match_forgo_checkpoints(m);
    return status;
}

/* Returns whether the first bot did worse in game `a` than in `b`, which is -1 for none. */
static bool went_worse(const tournament *work, int a, int b)
{
    if (b < 0) {
        return true;
    }
    const bot_result *first = &work->results[a].bots[0];
    const bot_result *second = &work->results[b].bots[0];
    if (first->forfeited != second->forfeited) {
        return first->forfeited;
    }
    if (first->won != second->won) {
        return second->won;
    }
    return first->score != second->score ? first->score < second->score : a < b;
}

static void announce(tournament *work, const lineup *players, int number)
{
    const arena_plan *plan = work->plan;
    for (int i = 0; plan->on_forfeit != NULL && i < work->terms.count; i++) {
        if (work->results[number].bots[i].forfeited &&
            !atomic_exchange(&work->forfeit_told[i], true)) {
            plan->on_forfeit(work->terms.names[i], number, bot_fault(players->programs[i]));
        }
    }
    const int played = atomic_fetch_add(&work->finished, 1) + 1;
    if (plan->on_progress != NULL && os_now() >= atomic_load(&work->progress_due)) {
        atomic_store(&work->progress_due, os_now() + PROGRESS_INTERVAL);
        plan->on_progress(played, plan->games);
    }
}

static sp_status play_game(worker *w, lineup *players, snake_match *m, int number)
{
    tournament *work = w->work;
    game_result *result = &work->results[number];
    if (start_game(work->plan, number, m, &w->error) != SP_OK ||
        lineup_play(players, m, number, result, &w->error) != SP_OK) {
        return w->error.status;
    }
    announce(work, players, number);
    if (went_worse(work, number, w->worst_number)) {
        w->worst_number = number;
        if (work->plan->keeps_worst && record_of_snake(&w->worst, m, true, &w->error) != SP_OK) {
            return w->error.status;
        }
    }
    return lineup_finish(players, m, number, result, &w->error);
}

static void play_games(void *context)
{
    worker *w = context;
    tournament *work = w->work;
    lineup players = {.terms = &work->terms};
    snake_match m = {0};
    for (int number = 0; !atomic_load(&work->failed) &&
                         (number = atomic_fetch_add(&work->begun, 1)) < work->plan->games;) {
        if (play_game(w, &players, &m, number) != SP_OK) {
            atomic_store(&work->failed, true);
        }
    }
    match_release(&m);
    lineup_release(&players);
}

/* This thread is the first worker, so the games are played even if no other can be started. */
static sp_status run_workers(tournament *work, worker *workers, int count, arena_result *result,
                             sp_error *error)
{
    workers[0] = (worker){.work = work, .worst_number = -1};
    for (int i = 1; i < count; i++) {
        workers[i] = workers[0];
        workers[i].thread = os_thread_start(play_games, &workers[i]);
    }
    play_games(&workers[0]);
    sp_status status = SP_OK;
    for (worker *w = workers; w < workers + count; w++) {
        if (w->thread != NULL) {
            os_thread_join(w->thread);
        }
        if (w->error.status != SP_OK) {
            status = sp_fail(error, w->error.status, "%s", w->error.message);
        }
        if (w->worst_number >= 0 && went_worse(work, w->worst_number, result->worst_number)) {
            record_release(&result->worst);
            result->worst = w->worst;
            result->worst_number = w->worst_number;
        } else {
            record_release(&w->worst);
        }
    }
    return status;
}

static arena_standing standing_of(const game_result *results, int games, int index)
{
    arena_standing standing = {0};
    int64_t total = 0;
    for (const game_result *game = results; game < results + games; game++) {
        const bot_result *own = &game->bots[index];
        standing.wins += own->won;
        standing.forfeits += own->forfeited;
        standing.timeouts += own->timeouts;
        total += own->score;
    }
    standing.mean_score = (double)total / games;
    double squares = 0;
    for (const game_result *game = results; game < results + games; game++) {
        squares += pow((double)game->bots[index].score - standing.mean_score, 2);
    }
    standing.standard_error = sqrt(squares / MAX(games - 1, 1) / games);
    return standing;
}

static void sum_up(const tournament *work, arena_result *result)
{
    const int games = work->plan->games;
    result->max_ticks = work->terms.max_ticks;
    result->draws = games;
    for (int i = 0; i < work->terms.count; i++) {
        result->bots[i] = standing_of(work->results, games, i);
        result->draws -= result->bots[i].wins;
    }
    for (int number = 0; number < games; number++) {
        result->stopped += work->results[number].stopped;
        result->ticks += work->results[number].ticks;
    }
}

static sp_status fill_in_max_ticks(tournament *work, sp_error *error)
{
    snake_match m = {0};
    const sp_status status = start_game(work->plan, 0, &m, error);
    if (status == SP_OK && work->terms.max_ticks == 0) {
        work->terms.max_ticks = usual_max_ticks(&m);
    }
    match_release(&m);
    return status;
}

sp_status arena_play(const arena_plan *plan, arena_result *result, sp_error *error)
{
    *result = (arena_result){.worst_number = -1};
    tournament work = {.plan = plan, .terms = plan->terms};
    sp_status status = fill_in_max_ticks(&work, error);
    if (status != SP_OK) {
        return status;
    }
    if (plan->on_progress != NULL) {
        plan->on_progress(0, plan->games);
    }
    const int threads = MIN(plan->threads, plan->games);
    work.results = calloc((size_t)plan->games, sizeof *work.results);
    worker *workers = calloc((size_t)threads, sizeof *workers);
    if (work.results == NULL || workers == NULL) {
        status = sp_fail_memory(error);
    } else {
        status = run_workers(&work, workers, threads, result, error);
        sum_up(&work, result);
    }
    free(workers);
    free(work.results);
    return status;
}
