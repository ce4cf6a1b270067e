/* `ladders run --games`: plays many games, and counts their winners and lengths. */
#include <inttypes.h>

#include <serpentine/ladders_experiment.h>

#include "base/fail.h"
#include "cli/commands.h"
#include "cli/histogram.h"
#include "report/output.h"
#include "store/json_list.h"

/* The experiment counts its seats from the one that starts. */
static size_t wins_of(const ladders_setup *setup, const sp_ladders_experiment *played, int seat)
{
    return played->wins[(seat + played->players - setup->first) % played->players];
}

static sp_status write_json(const ladders_setup *setup, const sp_ladders_experiment *played,
                            sp_error *error)
{
    json_t *wins = json_array();
    for (int seat = 0; seat < played->players; seat++) {
        wins = json_list_add(wins, json_integer((json_int_t)wins_of(setup, played, seat)));
    }
    json_t *lengths = json_array();
    for (size_t turns = 0; turns < played->count; turns++) {
        lengths = json_list_add(lengths, json_integer((json_int_t)played->lengths[turns]));
    }
    return output_json(stdout,
                       json_pack("{sI sf so so}", "games", (json_int_t)played->games, "mean_turns",
                                 played->mean_turns, "wins", wins, "lengths", lengths),
                       error);
}

static sp_status write_table(const ladders_setup *setup, const sp_ladders_experiment *played,
                             sp_error *error)
{
    double *shares = calloc(played->count, sizeof *shares);
    if (shares == NULL) {
        return sp_fail_memory(error);
    }
    const double games = (double)played->games;
    for (size_t turns = 0; turns < played->count; turns++) {
        shares[turns] = (double)played->lengths[turns] / games;
    }
    printf("Games: %zu, seed %" PRIu64 "\n", played->games, setup->seed);
    printf("The winner took %.2f turns on average.\n\nWins\n", played->mean_turns);
    for (int seat = 0; seat < played->players; seat++) {
        char name[SP_LADDERS_NAME_SIZE];
        ladders_setup_name(setup, seat, name);
        const size_t wins = wins_of(setup, played, seat);
        printf("  %7zu %5.1f%%  %s\n", wins, 100 * (double)wins / games, name);
    }
    puts("\nShare of games by length, in the winner's turns");
    size_t fewest = 0;
    while (played->lengths[fewest] == 0) {
        fewest++;
    }
    histogram_print(shares, fewest, played->count);
    free(shares);
    return output_flush(stdout, error);
}

int command_ladders_games(const options *given, sp_error *error)
{
    int games = 0;
    if (command_read_games(given, &games, error) != SP_OK) {
        return EXIT_USAGE;
    }
    ladders_setup setup = given->ladders;
    int loaded = EXIT_SUCCESS;
    sp_ladders_course *course = command_load_course(&setup, &loaded, error);
    if (course == NULL) {
        return loaded;
    }
    sp_ladders_experiment played;
    sp_status status = sp_ladders_experiment_start(&played, course, setup.people + setup.computers,
                                                   setup.seed, error);
    if (status == SP_OK) {
        status = sp_ladders_experiment_play(&played, (size_t)games, UINT64_MAX, error);
    }
    if (status == SP_OK) {
        status = (given->json ? write_json : write_table)(&setup, &played, error);
    }
    sp_ladders_experiment_release(&played);
    sp_ladders_course_destroy(course);
    return exit_status(status);
}
