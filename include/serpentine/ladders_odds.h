/*
 * The odds of Snakes and Ladders with fair dice, from the Markov chain of one player's turns.
 * Bumping ties the players together, so with it the chances to win are simulated.
 */
#ifndef SP_LADDERS_ODDS_H
#define SP_LADDERS_ODDS_H

#include <serpentine/ladders.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How many turns one player alone takes to finish. */
typedef struct sp_ladders_lengths {
    double mean;
    size_t fewest;
    size_t median;
    size_t mode;
    /** `chance[n]` is the chance of finishing on turn n. Past `count` less than 1e-9 is left. */
    double *chance;
    size_t count;
} sp_ladders_lengths;

/** Works out the lengths. Release them if this succeeds. */
sp_status sp_ladders_solve_lengths(const sp_ladders_course *course, sp_ladders_lengths *lengths,
                                   sp_error *error);

/** Frees what `lengths` holds. */
void sp_ladders_lengths_release(sp_ladders_lengths *lengths);

/** Who is likely to win. */
typedef struct sp_ladders_chances {
    double win[SP_LADDERS_MAX_PLAYERS];
    double mean_turns; /**< Still to be played, by all players together. */
    size_t samples;    /**< 0 if exact. Otherwise an estimate, from this many simulated games. */
} sp_ladders_chances;

/** Lets a caller give up on a long calculation. `stop` is polled many times a second. */
typedef struct sp_ladders_watch {
    void *context;
    bool (*stop)(void *context);
} sp_ladders_watch;

/**
 * Works out each seat's chance to win from a position at the start of a turn. `seed` matters only
 * to an estimate. `watch` may be NULL. Returns SP_ERR_INVALID for a position that is off the board
 * or can never finish, if its games are too long to work out, or if it was told to stop.
 */
sp_status sp_ladders_solve_chances(const sp_ladders_course *course,
                                   const sp_ladders_position *position, uint64_t seed,
                                   const sp_ladders_watch *watch, sp_ladders_chances *chances,
                                   sp_error *error);

#ifdef __cplusplus
}
#endif

#endif
