/* How long the odds of Snakes and Ladders take, on usual boards and on hard ones. */
#include <stdio.h>

#include <serpentine/ladders_figures.h>

#include "base/rng.h"
#include "bench/bench.h"

typedef struct budget {
    double milliseconds;
    int rounds;
} budget;

static const budget TENTH_OF_A_FRAME = {1000.0 / 60 / 10, 200};
static const budget ONE_FRAME = {16, 50};
static const budget ONE_SECOND = {1000, 2};

typedef struct problem {
    const sp_ladders_board *board;
    sp_ladders_rules rules;
    sp_error error;
} problem;

/* Checks the board, then finds the lengths of a game and the chances of four players. */
static void solve(void *context)
{
    problem *p = context;
    const sp_ladders_position start = {.players = 4};
    sp_ladders_course *course = sp_ladders_course_create(p->board, &p->rules, &p->error);
    sp_ladders_lengths lengths;
    if (course != NULL && sp_ladders_solve_lengths(course, &lengths, &p->error) == SP_OK) {
        sp_ladders_chances chances;
        sp_ladders_solve_chances(course, &start, 1, NULL, &chances, &p->error);
        sp_ladders_lengths_release(&lengths);
    }
    sp_ladders_course_destroy(course);
}

/* The same, with every figure that the odds screen shows. */
static void solve_all(void *context)
{
    problem *p = context;
    const sp_ladders_position start = {.players = 4};
    sp_ladders_course *course = sp_ladders_course_create(p->board, &p->rules, &p->error);
    sp_ladders_figures figures;
    if (course != NULL && sp_ladders_solve_figures(course, NULL, &figures, &p->error) == SP_OK) {
        sp_ladders_chances chances;
        sp_ladders_solve_chances(course, &start, 1, NULL, &chances, &p->error);
        sp_ladders_figures_release(&figures);
    }
    sp_ladders_course_destroy(course);
}

/* Takes over the board. A refusal must come in time too. */
static void time_work(void (*work)(void *), const char *name, sp_ladders_board *board,
                      sp_ladders_rules rules, budget limit)
{
    bench_require(board != NULL, "making a board");
    problem p = {.board = board, .rules = rules};
    bench_rival solver = {.run = work, .context = &p};
    bench_race(&solver, 1, limit.rounds);
    bench_report((bench_row){name, solver.best / 1e6, limit.milliseconds, "ms", .at_most = 1});
    if (p.error.status != SP_OK) {
        printf("    refused: %s\n", p.error.message);
    }
    sp_ladders_board_destroy(board);
}

static void measure(const char *name, sp_ladders_board *board, sp_ladders_rules rules, budget limit)
{
    time_work(solve, name, board, rules, limit);
}

/* The largest board, with a jump of up to `reach` squares from one square in every `gap`. */
static sp_ladders_board *scattered(int gap, int reach, bool only_snakes)
{
    sp_ladders_board *board = sp_ladders_board_create(SP_LADDERS_MAX_SQUARES, NULL);
    sp_rng rng = {1};
    for (int from = gap; board != NULL && from < SP_LADDERS_MAX_SQUARES; from += gap) {
        const int length = 1 + (int)sp_rng_below(&rng, (uint32_t)reach);
        const bool down = only_snakes || sp_rng_below(&rng, 2) == 0;
        /* The board refuses those that would leave it. */
        sp_ladders_board_add_jump(board, from, down ? from - length : from + length, NULL);
    }
    return board;
}

void bench_ladders(void)
{
    const int most = SP_LADDERS_MAX_SQUARES;
    const sp_ladders_rules d6 = {.dice = {1, 6}};
    const sp_ladders_rules single = {.dice = {1, 6}, .jumps = SP_JUMPS_SINGLE};
    const sp_ladders_rules bump = {.dice = {1, 6}, .bump = true};
    const sp_ladders_rules huge = {.dice = {6, 100}, .finish = SP_FINISH_BOUNCE};
    measure("classic", sp_ladders_board_named("classic", NULL), d6, TENTH_OF_A_FRAME);
    /* With bumping the chances are simulated, which is work for a thread and not for a frame. */
    measure("classic, bumping", sp_ladders_board_named("classic", NULL), bump, ONE_SECOND);
    measure("10,000 random", sp_ladders_board_random(most, 1, NULL), d6, ONE_SECOND);
    measure("10,000 random, bumping", sp_ladders_board_random(most, 1, NULL), bump, ONE_SECOND);
    measure("10,000 random, 6d100", sp_ladders_board_random(most, 1, NULL), huge, ONE_SECOND);
    measure("10,000 empty", sp_ladders_board_create(most, NULL), d6, ONE_SECOND);
    measure("10,000, long jumps", scattered(3, most / 2, false), single, ONE_SECOND);
    measure("10,000, middling jumps", scattered(5, 200, false), single, ONE_SECOND);
    measure("10,000, short snakes", scattered(10, 30, true), d6, ONE_SECOND);
    measure("10,000, endless snakes", scattered(10, 200, true), d6, ONE_SECOND);

    const sp_ladders_rules choice = {.dice = {1, 6}, .either_die = true};
    time_work(solve_all, "all figures, classic", sp_ladders_board_named("classic", NULL), d6,
              ONE_FRAME);
    time_work(solve_all, "all figures, either die", sp_ladders_board_named("classic", NULL), choice,
              ONE_FRAME);
    time_work(solve_all, "all figures, 1,000 random",
              sp_ladders_board_random(SP_LADDERS_WORTH_MAX_SQUARES, 1, NULL), d6, ONE_SECOND);
    time_work(solve_all, "all figures, 10,000 random", sp_ladders_board_random(most, 1, NULL), d6,
              ONE_SECOND);
    time_work(solve_all, "all figures, 10,000 snakes", scattered(10, 30, true), d6, ONE_SECOND);
}
