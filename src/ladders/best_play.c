/*
 * To choose is to rank the faces by where they lead. The better of two dice has each rank with a
 * chance that is the same on every square, so the chain keeps its one row of chances, and a way of
 * playing is only an order of each row of ends.
 *
 * The best order comes from policy iteration: find the mean turns from every state, sort the rows
 * by them, and repeat until no row changes.
 */
#include "ladders/best_play.h"

#include <math.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/mean.h"

enum {
    MAX_ROUNDS = 64,
    MAX_TOO_LONG = 4 /* Rounds whose play is too slow to solve. Their rough means still help. */
};

static const double TIE = 1e-7; /* Means this close differ only by rounding. */

void sp_best_play_chances(int sides, double *chances)
{
    for (int rank = 0; rank < sides; rank++) {
        const int worse = sides - 1 - rank;
        chances[rank] = (2.0 * worse + 1) / (sides * sides);
    }
}

/* Of two states or two squares. In a tie, the one that is further on is better. */
static bool is_better(const double *to_go, int one, int other)
{
    return fabs(to_go[one] - to_go[other]) > TIE ? to_go[one] < to_go[other] : one > other;
}

/* Returns whether anything moved. It sorts by insertion, because the rows are soon in order. */
static bool sort_rows(sp_chain *chain)
{
    bool moved = false;
    for (size_t state = 0; state < chain->finish; state++) {
        sp_state *ends = chain->ends + state * chain->width;
        for (size_t i = 1; i < chain->width; i++) {
            const sp_state end = ends[i];
            size_t place = i;
            for (; place > 0 && is_better(chain->to_go, end, ends[place - 1]); place--) {
                ends[place] = ends[place - 1];
                moved = true;
            }
            ends[place] = end;
        }
    }
    return moved;
}

sp_status sp_best_play_sort(sp_chain *chain, sp_error *error)
{
    chain->to_go = sp_alloc(chain->finish + 1, sizeof *chain->to_go);
    if (chain->to_go == NULL) {
        return sp_fail_memory(error);
    }
    for (size_t state = 0; state < chain->finish; state++) {
        chain->to_go[state] = (double)chain->fewest[state];
    }
    sort_rows(chain);
    for (int round = 0, too_long = 0; round < MAX_ROUNDS && too_long < MAX_TOO_LONG; round++) {
        const sp_status status = sp_mean_solve_all(chain, chain->to_go, NULL);
        if (status == SP_ERR_MEMORY) {
            return sp_fail_memory(error);
        }
        too_long += status != SP_OK;
        if (!sort_rows(chain)) {
            break;
        }
    }
    return SP_OK;
}

int sp_best_play_die(const sp_ladders_course *course, int square, const int *faces)
{
    const sp_go go = {.began = square, .square = square};
    return is_better(course->to_go, sp_course_move(course, go, faces[1]).ride.to,
                     sp_course_move(course, go, faces[0]).ride.to);
}
