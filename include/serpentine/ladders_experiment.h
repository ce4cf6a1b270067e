/* Playing many games with fair dice, a few at a time, and counting how they end. */
#ifndef SP_LADDERS_EXPERIMENT_H
#define SP_LADDERS_EXPERIMENT_H

#include <serpentine/ladders.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The results so far. A game's length is the number of turns that its winner took. */
typedef struct sp_ladders_experiment {
    int players;
    size_t games;
    size_t wins[SP_LADDERS_MAX_PLAYERS];
    double mean_turns;
    /** `lengths[n]` counts the games of length n. The last of the `count` is the longest game. */
    size_t *lengths;
    size_t count;

    /* The rest is the library's own. */
    const sp_ladders_course *course;
    uint64_t dice;
    uint64_t total_length;
} sp_ladders_experiment;

/**
 * Starts with no games played. The course must outlive the experiment. It refuses the numbers of
 * players that sp_ladders_create() does. Release the experiment even if this fails.
 */
sp_status sp_ladders_experiment_start(sp_ladders_experiment *experiment,
                                      const sp_ladders_course *course, int players, uint64_t seed,
                                      sp_error *error);

/**
 * Plays on until there are `games` in all, but begins no more once this call has played `turns`,
 * by all players together. The results depend on the seed and the number of games, and not on how
 * the work was divided. The first game is the one that sp_dice_fair() gives with the seed.
 */
sp_status sp_ladders_experiment_play(sp_ladders_experiment *experiment, size_t games,
                                     uint64_t turns, sp_error *error);

/** Frees what `experiment` holds, and zeroes it. */
void sp_ladders_experiment_release(sp_ladders_experiment *experiment);

#ifdef __cplusplus
}
#endif

#endif
