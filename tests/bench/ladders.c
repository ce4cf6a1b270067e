/* How long the odds of Snakes and Ladders take, on usual boards and on hard ones. */
#include <stdio.h>

#include <serpentine/ladders_odds.h>

#include "base/rng.h"
#include "os/os.h"

void bench_ladders(void);

static double milliseconds(int64_t nanoseconds, int repeats)
{
    return (double)nanoseconds / 1e6 / repeats;
}

/* Times the check, the lengths and the chances of four players. Takes over the board. */
static void measure(const char *name, sp_ladders_board *board, sp_ladders_rules rules, int repeats)
{
    const sp_ladders_position start = {.players = 4};
    sp_error error = {0};
    int64_t spent[3] = {0};
    double mean = 0;
    for (int i = 0; board != NULL && i < repeats; i++) {
        const int64_t began = os_now();
        sp_ladders_course *course = sp_ladders_course_create(board, &rules, &error);
        const int64_t checked = os_now();
        spent[0] += checked - began;
        sp_ladders_lengths lengths;
        if (course != NULL && sp_ladders_solve_lengths(course, &lengths, &error) == SP_OK) {
            const int64_t listed = os_now();
            sp_ladders_chances chances;
            sp_ladders_solve_chances(course, &start, 1, NULL, &chances, &error);
            spent[1] += listed - checked;
            spent[2] += os_now() - listed;
            mean = lengths.mean;
            sp_ladders_lengths_release(&lengths);
        }
        sp_ladders_course_destroy(course);
    }
    printf("%-30s check %8.3f ms, lengths %8.3f ms, chances %8.3f ms, ", name,
           milliseconds(spent[0], repeats), milliseconds(spent[1], repeats),
           milliseconds(spent[2], repeats));
    if (board != NULL && error.status == SP_OK) {
        printf("mean %.1f turns\n", mean);
    } else {
        printf("refused: %s\n", error.message);
    }
    sp_ladders_board_destroy(board);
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
    measure("classic", sp_ladders_board_named("classic", NULL), d6, 200);
    measure("classic, bumping", sp_ladders_board_named("classic", NULL), bump, 3);
    measure("10,000 random", sp_ladders_board_random(most, 1, NULL), d6, 1);
    measure("10,000 random, bumping", sp_ladders_board_random(most, 1, NULL), bump, 1);
    measure("10,000 random, 6d100", sp_ladders_board_random(most, 1, NULL), huge, 1);
    measure("10,000 empty", sp_ladders_board_create(most, NULL), d6, 1);
    measure("10,000, long jumps", scattered(3, most / 2, false), single, 1);
    measure("10,000, middling jumps", scattered(5, 200, false), single, 1);
    measure("10,000, short snakes", scattered(10, 30, true), d6, 1);
    measure("10,000, endless snakes", scattered(10, 200, true), d6, 1);
}
