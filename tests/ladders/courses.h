/* Short ways to make the courses and games of the tests. */
#ifndef TESTS_LADDERS_COURSES_H
#define TESTS_LADDERS_COURSES_H

#include <serpentine/ladders_odds.h>

#include "support/suite.h"

/* One six-sided die, and any other rules by name. */
#define D6(...) ((sp_ladders_rules){.dice = {1, 6}, __VA_ARGS__})
#define PLAIN D6(.finish = SP_FINISH_EXACT)

/* Pairs of squares, from and to. */
#define JUMPS(...) ((const int[]){__VA_ARGS__, 0})

static inline sp_ladders_board *board_with(int squares, const int *jumps)
{
    sp_ladders_board *board = sp_ladders_board_create(squares, NULL);
    require(board != NULL);
    for (; jumps != NULL && jumps[0] != 0; jumps += 2) {
        require(sp_ladders_board_add_jump(board, jumps[0], jumps[1], NULL) == SP_OK);
    }
    return board;
}

static inline sp_ladders_board *classic(void)
{
    return sp_ladders_board_named("classic", NULL);
}

/* Takes over the board. */
static inline sp_ladders_course *course_on(sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_error error = {0};
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, &error);
    ck_assert_msg(course != NULL, "%s", error.message);
    sp_ladders_board_destroy(board);
    return course;
}

static inline sp_ladders_game *game_on(const sp_ladders_course *course, int players, sp_dice dice,
                                       sp_error *error)
{
    static const char *const names[] = {"Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"};
    return sp_ladders_create(course, names, players, dice, error);
}

static inline sp_dice fair(uint64_t seed)
{
    sp_dice dice;
    require(sp_dice_fair(&dice, seed, NULL) == SP_OK);
    return dice;
}

#endif
