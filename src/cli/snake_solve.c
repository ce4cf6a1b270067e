/* `snake solve`: the autopilot plays many games on all cores, and reports how long they took. */
#include <inttypes.h>
#include <math.h>
#include <stdatomic.h>

#include "base/fail.h"
#include "base/rng.h"
#include "cli/commands.h"
#include "match/controller.h"
#include "os/os.h"
#include "report/output.h"
#include "report/trace.h"

enum {
    PROGRESS_WIDTH = 72
};

static const int64_t PROGRESS_INTERVAL = 100 * NS_PER_MS;

typedef struct result {
    uint64_t steps;
    bool won;
} result;

/* Each game depends only on its number, so it does not matter which thread plays it. */
typedef struct batch {
    snake_setup setup;
    int games;
    int threads;
    bool trace, bodies;
    snake_match *kept; /* Takes over the only game once it is played, or is NULL. */
    result *results;
    atomic_int begun, finished;
    atomic_bool failed;
} batch;

typedef struct worker {
    batch *work;
    os_thread *thread;
    bool shows_progress;
    int64_t last_shown;
    sp_error error;
} worker;

static snake_setup setup_of_game(const batch *work, int number)
{
    snake_setup setup = work->setup;
    sp_rng rng = sp_rng_of_game(setup.seed, (uint64_t)number);
    setup.seed = sp_rng_next(&rng);
    if (!setup.has_start) {
        setup.has_start = true;
        setup.rules.start.row = (int32_t)sp_rng_below(&rng, (uint32_t)setup.rules.height);
        setup.rules.start.col = (int32_t)sp_rng_below(&rng, (uint32_t)setup.rules.width);
    }
    return setup;
}

static void show_progress(worker *w, const sp_snake_game *game)
{
    if (os_now() - w->last_shown >= PROGRESS_INTERVAL) {
        const sp_snake_config *rules = &w->work->setup.rules;
        w->last_shown = os_now();
        fprintf(stderr, "\r%d of %d games played, and one more is %2zu%% full",
                atomic_load(&w->work->finished), w->work->games,
                100 * sp_snake_get_info(game, 0).length / (size_t)(rules->width * rules->height));
    }
}

static sp_status fly(worker *w, snake_match *m)
{
    const batch *work = w->work;
    sp_pilot *brain = NULL;
    const controller seat = controller_autopilot(&brain);
    match_forgo_checkpoints(m);
    sp_status status = work->trace ? trace_write(stdout, m, work->bodies, &w->error) : SP_OK;
    for (bool held = false; status == SP_OK && m->state == MATCH_PLAYING;) {
        status = match_tick(m, &seat, &held, &w->error);
        if (status == SP_OK && work->trace) {
            status = trace_write(stdout, m, work->bodies, &w->error);
        } else if (status == SP_OK && m->events[0].ate && w->shows_progress) {
            show_progress(w, m->game);
        }
    }
    sp_pilot_destroy(brain);
    return status;
}

static void play_games(void *context)
{
    worker *w = context;
    batch *work = w->work;
    for (int number = 0; !atomic_load(&work->failed) &&
                         (number = atomic_fetch_add(&work->begun, 1)) < work->games;) {
        const snake_setup setup = setup_of_game(work, number);
        snake_match m = {0};
        if (match_start(&m, &setup, &w->error) == SP_OK && fly(w, &m) == SP_OK) {
            work->results[number] = (result){sp_snake_get_tick(m.game), m.state == MATCH_WON};
            atomic_fetch_add(&work->finished, 1);
        } else {
            atomic_store(&work->failed, true);
        }
        if (work->kept != NULL) {
            *work->kept = m;
        } else {
            match_release(&m);
        }
    }
}

/* This thread is the first worker, so the games are played even if no other can be started. */
static sp_status play_batch(batch *work, worker *workers, sp_error *error)
{
    workers[0] = (worker){.work = work,
                          .shows_progress = !work->trace && os_is_terminal(stderr),
                          .last_shown = os_now()};
    for (int i = 1; i < work->threads; i++) {
        workers[i] = (worker){.work = work};
        workers[i].thread = os_thread_start(play_games, &workers[i]);
    }
    play_games(&workers[0]);
    sp_status status = SP_OK;
    for (int i = 0; i < work->threads; i++) {
        if (workers[i].thread != NULL) {
            os_thread_join(workers[i].thread);
        }
        if (workers[i].error.status != SP_OK) {
            *error = workers[i].error;
            status = error->status;
        }
    }
    if (workers[0].shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
    return status;
}

static sp_status report(const batch *work, bool json, sp_error *error)
{
    const int games = work->games;
    int won = 0;
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    uint64_t total = 0;
    for (const result *r = work->results; r < work->results + games; r++) {
        won += r->won;
        least = MIN(least, r->steps);
        most = MAX(most, r->steps);
        total += r->steps;
    }
    const double mean = (double)total / games;
    double squares = 0;
    for (const result *r = work->results; r < work->results + games; r++) {
        squares += pow((double)r->steps - mean, 2);
    }
    const double standard_error = sqrt(squares / MAX(games - 1, 1) / games);
    if (json) {
        return output_json(stdout,
                           json_pack("{si si sf sI sI sf}", "games", games, "won", won,
                                     "mean_steps", mean, "min_steps", (json_int_t)least,
                                     "max_steps", (json_int_t)most, "standard_error",
                                     standard_error),
                           error);
    }
    printf("Won %d of %d\nSteps: mean %.1f (standard error %.1f), fewest %" PRIu64 ", most %" PRIu64
           "\n",
           won, games, mean, standard_error, least, most);
    return output_flush(stdout, error);
}

static sp_status plan_batch(batch *work, const options *given, sp_error *error)
{
    const sp_snake_config *rules = &given->snake.rules;
    if (given->snake.mode != MODE_CLASSIC) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--mode: 'snake solve' takes classic or puzzle, not %s",
                       SNAKE_MODES[given->snake.mode].name);
    }
    if (snake_setup_has_maze(&given->snake)) {
        return sp_fail(
            error, SP_ERR_INVALID,
            "--level: the autopilot fills only open boards; add --mode puzzle to solve a puzzle");
    }
    if (command_read_batch(given, &work->games, &work->threads, error) != SP_OK) {
        return error->status;
    }
    if (given->trace && work->games > 1) {
        return sp_fail(error, SP_ERR_INVALID, "--trace follows one game: use --games 1");
    }
    if (given->record != NULL && work->games > 1) {
        return sp_fail(error, SP_ERR_INVALID, "--record keeps one game: use --games 1");
    }
    if (!sp_pilot_can_fill(rules->width, rules->height)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--size: the autopilot fills boards with sides from 2 to %d, not %" PRId32
                       "x%" PRId32,
                       SP_PILOT_MAX_SIDE, rules->width, rules->height);
    }
    work->threads = MIN(work->threads, work->games);
    work->setup.seed = given->snake.has_seed ? given->snake.seed : os_fresh_seed();
    return SP_OK;
}

int command_snake_solve(const options *given, sp_error *error)
{
    if (snake_setup_format_spec(&given->snake)->is_puzzle) {
        return command_puzzle_solve(given, error);
    }
    snake_match kept = {0};
    batch work = {.setup = given->snake,
                  .games = given->trace || given->record != NULL ? 1 : USUAL_GAMES,
                  .threads = 1,
                  .trace = given->trace,
                  .bodies = given->bodies,
                  .kept = given->record != NULL ? &kept : NULL};
    if (plan_batch(&work, given, error) != SP_OK) {
        return EXIT_USAGE;
    }
    if (command_check_record(given, error) != EXIT_SUCCESS) {
        return EXIT_FAILURE;
    }
    work.results = calloc((size_t)work.games, sizeof *work.results);
    worker *workers = calloc((size_t)work.threads, sizeof *workers);
    sp_status status = work.results != NULL && workers != NULL ? play_batch(&work, workers, error)
                                                               : sp_fail_memory(error);
    if (status == SP_OK && !work.trace) {
        status = report(&work, given->json, error);
    }
    free(workers);
    free(work.results);
    const int outcome =
        status == SP_OK ? command_record_snake(given, &kept, error) : exit_status(status);
    match_release(&kept);
    return outcome;
}
