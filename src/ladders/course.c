/* Putting a board and its rules together, and proving that they make a game. */
#include "ladders/course.h"

#include <float.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/chain.h"
#include "ladders/mean.h"
#include "ladders/square_list.h"

int sp_ladders_dice_thrown(const sp_ladders_rules *rules)
{
    return rules->either_die ? 2 : rules->dice.count;
}

static sp_status check_rules(const sp_ladders_rules *rules, sp_error *error)
{
    const sp_dice_shape dice = rules->dice;
    if (dice.count < 1 || dice.count > SP_DICE_MAX_COUNT || dice.sides < SP_DICE_MIN_SIDES ||
        dice.sides > SP_DICE_MAX_SIDES) {
        return sp_fail(error, SP_ERR_INVALID,
                       "cannot play with %dd%d: use 1 to %d dice of %d to %d sides", dice.count,
                       dice.sides, SP_DICE_MAX_COUNT, SP_DICE_MIN_SIDES, SP_DICE_MAX_SIDES);
    }
    if ((unsigned)rules->finish > SP_FINISH_BOUNCE) {
        return sp_fail(error, SP_ERR_INVALID, "the finish must be exact, clamp or bounce");
    }
    if ((unsigned)rules->jumps > SP_JUMPS_SINGLE) {
        return sp_fail(error, SP_ERR_INVALID, "the jump rule must be chain or single");
    }
    if (rules->either_die && dice.count > 1) {
        return sp_fail(error, SP_ERR_INVALID,
                       "picking one of two dice cannot go with adding up %d dice", dice.count);
    }
    if (rules->either_die && rules->six_again) {
        return sp_fail(error, SP_ERR_INVALID, "picking one of two dice cannot go with extra rolls");
    }
    return SP_OK;
}

static sp_ladders_course *allocate(const sp_ladders_board *board, const sp_ladders_rules *rules,
                                   sp_error *error)
{
    sp_ladders_course *course = sp_alloc(1, sizeof *course);
    if (course != NULL) {
        course->rules = *rules;
        course->last = sp_ladders_board_squares(board);
        course->board = sp_ladders_board_copy(board, error);
        course->rides = sp_alloc((size_t)course->last + 1, sizeof *course->rides);
        if (rules->either_die) {
            course->to_go = sp_alloc((size_t)course->last + 1, sizeof *course->to_go);
        }
        if (course->board != NULL && course->rides != NULL &&
            (course->to_go != NULL || !rules->either_die)) {
            return course;
        }
    }
    sp_ladders_course_destroy(course);
    sp_fail_memory(error);
    return NULL;
}

static sp_status refuse_loop(const sp_ladders_board *board, int member, sp_error *error)
{
    sp_square_list loop = {0};
    int square = member;
    do {
        sp_square_list_add(&loop, square);
        square = sp_ladders_board_follow(board, square);
    } while (square != member);
    return sp_fail(error, SP_ERR_INVALID,
                   "the jumps from %s form a loop: remove one of them, or use single jumps",
                   sp_square_list_name(&loop).text);
}

/* Walks each chain once out and once more to fill it in, so long chains take linear time. */
static sp_status chain_rides(sp_ladders_course *course, sp_error *error)
{
    enum {
        UNSEEN = -1,
        ON_THIS_WALK = -2
    };
    sp_ride *rides = course->rides;
    for (int square = 0; square <= course->last; square++) {
        rides[square].jumps = rides[square].jumps == 0 ? 0 : UNSEEN;
    }
    for (int start = 0; start <= course->last; start++) {
        int end = start;
        int steps = 0;
        for (; rides[end].jumps == UNSEEN; end = rides[end].to, steps++) {
            rides[end].jumps = ON_THIS_WALK;
        }
        if (rides[end].jumps == ON_THIS_WALK) {
            return refuse_loop(course->board, end, error);
        }
        for (int square = start; steps > 0; steps--) {
            const int next = rides[square].to;
            rides[square] = (sp_ride){rides[end].to, rides[end].jumps + steps};
            square = next;
        }
    }
    return SP_OK;
}

static sp_status find_rides(sp_ladders_course *course, sp_error *error)
{
    for (int square = 1; square <= course->last; square++) {
        const int to = sp_ladders_board_follow(course->board, square);
        course->rides[square] = (sp_ride){to, to != square};
    }
    return course->rules.jumps == SP_JUMPS_CHAIN ? chain_rides(course, error) : SP_OK;
}

/*
 * Players who are forced onto one square can bump each other off it for ever. If every turn has
 * two ends, the others can always miss the leader, who can then finish as if alone.
 */
static sp_status check_bumping(const sp_chain *chain, sp_error *error)
{
    for (size_t state = 0; state < chain->finish; state++) {
        const sp_state *ends = sp_chain_row(chain, state);
        size_t same = 1;
        while (same < chain->width && ends[same] == ends[0]) {
            same++;
        }
        if (same == chain->width && ends[0] != chain->finish) {
            return sp_fail(error, SP_ERR_INVALID,
                           "every turn from square %d ends on square %d, so players might bump "
                           "each other for ever: move a jump, or play without bumping",
                           chain->squares[state], chain->squares[ends[0]]);
        }
    }
    return SP_OK;
}

/* A square that no game reaches is never worth choosing. */
static void keep_best_play(sp_ladders_course *course, const sp_chain *chain)
{
    for (int square = 0; square <= course->last; square++) {
        course->to_go[square] = DBL_MAX;
    }
    for (size_t state = 0; state <= chain->finish; state++) {
        course->to_go[chain->squares[state]] = chain->to_go[state];
    }
}

static sp_status check_play(sp_ladders_course *course, sp_error *error)
{
    sp_chain chain;
    sp_status status = sp_chain_build(&chain, course, NULL, error);
    if (status != SP_OK) {
        return status;
    }
    if (course->rules.either_die) {
        keep_best_play(course, &chain);
    }
    if (course->rules.bump) {
        status = check_bumping(&chain, error);
    }
    if (status == SP_OK) {
        status = sp_mean_solve(&chain, &course->mean_turns, error);
    }
    sp_chain_release(&chain);
    return status;
}

sp_ladders_course *sp_ladders_course_create(const sp_ladders_board *board,
                                            const sp_ladders_rules *rules, sp_error *error)
{
    if (check_rules(rules, error) != SP_OK) {
        return NULL;
    }
    sp_ladders_course *course = allocate(board, rules, error);
    if (course == NULL || find_rides(course, error) != SP_OK ||
        check_play(course, error) != SP_OK) {
        sp_ladders_course_destroy(course);
        return NULL;
    }
    return course;
}

sp_ladders_course *sp_ladders_course_copy(const sp_ladders_course *course, sp_error *error)
{
    sp_ladders_course *copy = allocate(course->board, &course->rules, error);
    if (copy != NULL) {
        memcpy(copy->rides, course->rides, ((size_t)course->last + 1) * sizeof *copy->rides);
        copy->mean_turns = course->mean_turns;
        if (copy->to_go != NULL) {
            memcpy(copy->to_go, course->to_go, ((size_t)course->last + 1) * sizeof *copy->to_go);
        }
    }
    return copy;
}

void sp_ladders_course_destroy(sp_ladders_course *course)
{
    if (course != NULL) {
        sp_ladders_board_destroy(course->board);
        sp_free(course->rides);
        sp_free(course->to_go);
        sp_free(course);
    }
}

const sp_ladders_board *sp_ladders_course_board(const sp_ladders_course *course)
{
    return course->board;
}

sp_ladders_rules sp_ladders_course_rules(const sp_ladders_course *course)
{
    return course->rules;
}

double sp_ladders_course_mean_turns(const sp_ladders_course *course)
{
    return course->mean_turns;
}
