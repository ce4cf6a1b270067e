/* Playing many games, and counting their winners and lengths. */
#include <serpentine/ladders_experiment.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/turn_state.h"

sp_status sp_ladders_experiment_start(sp_ladders_experiment *experiment,
                                      const sp_ladders_course *course, int players, uint64_t seed,
                                      sp_error *error)
{
    *experiment = (sp_ladders_experiment){.players = players, .course = course, .dice = seed};
    if (players < 1 || players > SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID, "a game takes 1 to %d players, not %d",
                       SP_LADDERS_MAX_PLAYERS, players);
    }
    return sp_turn_state_check_crowd(course, players, error);
}

static sp_status count_game(sp_ladders_experiment *experiment, const sp_turn_state *game,
                            sp_error *error)
{
    /* Seat 0 began, so the winner has had a turn in every round. */
    const size_t length = (size_t)((game->turns - 1) / (uint64_t)experiment->players) + 1;
    if (length >= experiment->count) {
        size_t *grown = sp_resize(experiment->lengths, length + 1, sizeof *grown);
        if (grown == NULL) {
            return sp_fail_memory(error);
        }
        memset(grown + experiment->count, 0, (length + 1 - experiment->count) * sizeof *grown);
        experiment->lengths = grown;
        experiment->count = length + 1;
    }
    experiment->lengths[length]++;
    experiment->wins[game->winner]++;
    experiment->games++;
    experiment->total_length += length;
    experiment->mean_turns = (double)experiment->total_length / (double)experiment->games;
    return SP_OK;
}

sp_status sp_ladders_experiment_play(sp_ladders_experiment *experiment, size_t games,
                                     uint64_t turns, sp_error *error)
{
    for (uint64_t played = 0; experiment->games < games && played < turns;) {
        sp_rng rng = {experiment->dice};
        sp_turn_state game = {.position.players = experiment->players, .winner = SP_LADDERS_NOBODY};
        while (game.winner == SP_LADDERS_NOBODY) {
            sp_turn_state_throw(&game, experiment->course, &rng);
        }
        if (count_game(experiment, &game, error) != SP_OK) {
            return SP_ERR_MEMORY;
        }
        experiment->dice = rng.state;
        played += game.turns;
    }
    return SP_OK;
}

void sp_ladders_experiment_release(sp_ladders_experiment *experiment)
{
    sp_free(experiment->lengths);
    *experiment = (sp_ladders_experiment){0};
}
