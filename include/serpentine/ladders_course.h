/* A board together with its rules, proved fit to play. */
#ifndef SP_LADDERS_COURSE_H
#define SP_LADDERS_COURSE_H

#include <serpentine/ladders_board.h>
#include <serpentine/ladders_dice.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_LADDERS_MAX_MEAN_TURNS = 10000 /**< The longest mean game, for one player alone. */
};

/** What a roll past the last square does. */
typedef enum sp_ladders_finish {
    SP_FINISH_EXACT = 0, /**< The player stays put. */
    SP_FINISH_CLAMP,     /**< It wins. */
    SP_FINISH_BOUNCE     /**< The player counts back from the last square, to 0 at most. */
} sp_ladders_finish;

/** What a jump that ends on another does. */
typedef enum sp_ladders_jumps {
    SP_JUMPS_CHAIN = 0, /**< Jumps are followed until a plain square. */
    SP_JUMPS_SINGLE     /**< There is at most one jump a roll. */
} sp_ladders_jumps;

/** The rules. Start from zero: every field but the dice has zero as its default. */
typedef struct sp_ladders_rules {
    sp_dice_shape dice;
    sp_ladders_finish finish;
    sp_ladders_jumps jumps;
    bool six_again;    /**< The highest roll goes again. A third in a row cancels the turn. */
    bool six_to_enter; /**< It takes the highest roll to leave square 0. */
    bool bump;         /**< Ending a turn on other players sends them back to 0. */
    /**
     * Two dice are thrown, and the player moves by either. `dice` is then the one die that counts,
     * and `six_again` must be off. The odds assume the choice that leaves the fewest mean turns.
     */
    bool either_die;
} sp_ladders_rules;

/** Returns how many dice make a throw. */
int sp_ladders_dice_thrown(const sp_ladders_rules *rules);

/** It never changes, so any number of threads may read one at once. */
typedef struct sp_ladders_course sp_ladders_course;

/**
 * Copies a board and its rules, and checks them together. It refuses a loop of chained jumps, a
 * square that can be reached but never left for the finish, and a mean game that is too long. The
 * message names the squares and a way out. Returns NULL on failure.
 *
 * Too long means over SP_LADDERS_MAX_MEAN_TURNS from the start, or ten times that from any square
 * that can be reached. With bumping it also refuses a square from which every turn ends in the same
 * place, short of the finish, since players might then bump each other for ever.
 */
sp_ladders_course *sp_ladders_course_create(const sp_ladders_board *board,
                                            const sp_ladders_rules *rules, sp_error *error);

/** Makes an independent copy, without checking it again. Returns NULL on failure. */
sp_ladders_course *sp_ladders_course_copy(const sp_ladders_course *course, sp_error *error);

/** Frees a course. NULL is allowed. */
void sp_ladders_course_destroy(sp_ladders_course *course);

/** Returns the board, which lives as long as the course. */
const sp_ladders_board *sp_ladders_course_board(const sp_ladders_course *course);

/** Returns the rules. */
sp_ladders_rules sp_ladders_course_rules(const sp_ladders_course *course);

/** Returns the mean number of turns that one player alone takes to finish. O(1). */
double sp_ladders_course_mean_turns(const sp_ladders_course *course);

#ifdef __cplusplus
}
#endif

#endif
