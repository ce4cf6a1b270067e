/* Inside a course, and the one definition of what a roll does to its player. */
#ifndef LADDERS_COURSE_H
#define LADDERS_COURSE_H

#include <serpentine/ladders.h>

/* Where the jumps from a square end, and how many they are. */
typedef struct sp_ride {
    int to;
    int jumps;
} sp_ride;

struct sp_ladders_course {
    sp_ladders_board *board;
    sp_ladders_rules rules;
    int last;
    sp_ride *rides; /* For each square, from 0. */
    double mean_turns;
    double *to_go; /* With a choice of dice, the mean turns from each square. Otherwise NULL. */
};

/* Returns the dice of one throw. */
static inline sp_dice_shape sp_course_thrown(const sp_ladders_course *course)
{
    return (sp_dice_shape){sp_ladders_dice_thrown(&course->rules), course->rules.dice.sides};
}

/* One player's turn so far. */
typedef struct sp_go {
    int began;
    int square;
    int rolls;
} sp_go;

typedef struct sp_move {
    sp_ladders_motion motion;
    int landed;
    sp_ride ride;
    bool again;
} sp_move;

/* The game, the simulation and the Markov chain all take their rules from here. */
static inline sp_move sp_course_move(const sp_ladders_course *course, sp_go go, int total)
{
    const sp_ladders_rules *rules = &course->rules;
    const bool highest = total == rules->dice.count * rules->dice.sides;
    const bool again = highest && rules->six_again;
    const int excess = go.square + total - course->last;

    if (again && go.rolls + 1 == SP_LADDERS_MAX_ROLLS) {
        return (sp_move){SP_MOTION_CANCELLED, go.began, {go.began, 0}, false};
    }
    if (rules->six_to_enter && go.square == 0 && !highest) {
        return (sp_move){SP_MOTION_NOT_ENTERED, 0, {0, 0}, false};
    }
    if (excess > 0 && rules->finish == SP_FINISH_EXACT) {
        return (sp_move){SP_MOTION_OVERSHOT, go.square, {go.square, 0}, again};
    }
    sp_move move = {.motion = SP_MOTION_ADVANCED, .landed = go.square + total};
    if (excess > 0 && rules->finish == SP_FINISH_BOUNCE) {
        move.motion = SP_MOTION_BOUNCED;
        move.landed = excess < course->last ? course->last - excess : 0;
    } else if (excess > 0) {
        move.landed = course->last;
    }
    move.ride = course->rides[move.landed];
    move.again = again && move.ride.to != course->last;
    return move;
}

#endif
