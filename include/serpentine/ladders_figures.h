/* All that can be worked out about one player alone on a course, with fair dice. */
#ifndef SP_LADDERS_FIGURES_H
#define SP_LADDERS_FIGURES_H

#include <serpentine/ladders_odds.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Each jump's worth takes a calculation of its own, so larger boards go without. */
enum {
    SP_LADDERS_WORTH_MAX_SQUARES = 1000,
    SP_LADDERS_WORTH_MAX_JUMPS = 250
};

/** A figure that does not exist is NaN. */
typedef struct sp_ladders_figures {
    sp_ladders_lengths lengths;

    /** The last square. `visits` and `to_go` have an entry for each square from 0 to this. */
    int squares;
    /** The mean number of turns that end on a square. They add up to the mean length. */
    double *visits;
    /** The mean turns still to go from a square, or NaN if no turn can begin or end there. */
    double *to_go;

    /** The rolls of one game that takes the fewest turns. */
    sp_ladders_roll *shortest;
    size_t shortest_rolls;

    /**
     * For each jump, in the board's order, the mean length if it were removed. It is NaN if that
     * game could not be played, or if the board is past the limits above.
     */
    double *mean_without;
} sp_ladders_figures;

/**
 * Works out the figures. Release them if this succeeds. `watch` may be NULL; if it says to stop,
 * this returns SP_ERR_INVALID.
 */
sp_status sp_ladders_solve_figures(const sp_ladders_course *course, const sp_ladders_watch *watch,
                                   sp_ladders_figures *figures, sp_error *error);

/** Frees what `figures` holds, and zeroes it. */
void sp_ladders_figures_release(sp_ladders_figures *figures);

/** Returns whether a board is within the limits for `mean_without`. */
bool sp_ladders_can_weigh_jumps(const sp_ladders_board *board);

#ifdef __cplusplus
}
#endif

#endif
