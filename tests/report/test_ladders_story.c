/* The words for each thing that a roll can do, from games played by the real rules. */
#include "report/ladders_story.h"
#include "support/suite.h"

static const char *const NAMES[] = {"Ada", "100%s"};

/* Plays `totals`, which end with 0, and checks the line for the last. It frees the board. */
static void assert_story(sp_ladders_board *board, sp_ladders_rules rules, int players,
                         const int *totals, const char *expected)
{
    size_t count = 0;
    while (totals[count] != 0) {
        count++;
    }
    rules.dice = (sp_dice_shape){1, 6};
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
    sp_dice dice;
    require(course != NULL && sp_dice_scripted(&dice, totals, count, NULL) == SP_OK);
    sp_ladders_game *game = sp_ladders_create(course, NAMES, players, dice, NULL);
    require(game != NULL);

    char line[LADDERS_STORY_SIZE] = "";
    for (sp_ladders_roll roll; sp_ladders_play_roll(game, &roll);) {
        ladders_story_roll(game, &roll, line);
    }
    ck_assert_str_eq(line, expected);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
    sp_ladders_board_destroy(board);
}

START_TEST(every_kind_of_roll_is_told)
{
    static const char BOARD[] = "size 20\n2 15\n3 8\n8 11\n16 7\n";
    const struct {
        sp_ladders_rules rules;
        int players;
        int totals[4];
        const char *line;
    } rolls[] = {
        {{.bump = false}, 1, {1}, "Ada rolled 1: 0 → 1"},
        {{.bump = false}, 1, {2}, "Ada rolled 2 and climbed a ladder: 0 → 2 → 15"},
        {{.bump = false}, 1, {2, 1}, "Ada rolled 1 and slid down a snake: 15 → 16 → 7"},
        {{.jumps = SP_JUMPS_CHAIN}, 1, {3}, "Ada rolled 3 and took 2 jumps: 0 → 3 → 8 → 11"},
        {{.jumps = SP_JUMPS_SINGLE}, 1, {3}, "Ada rolled 3 and climbed a ladder: 0 → 3 → 8"},
        {{.finish = SP_FINISH_EXACT},
         1,
         {2, 6},
         "Ada rolled 6 but needs exactly 5 to finish: stays on 15"},
        {{.finish = SP_FINISH_CLAMP}, 1, {2, 6}, "Ada rolled 6 and finished: 15 → 20"},
        {{.finish = SP_FINISH_BOUNCE}, 1, {2, 6}, "Ada rolled 6 and bounced back: 15 → 20 → 19"},
        {{.finish = SP_FINISH_BOUNCE},
         1,
         {2, 4, 5},
         "Ada rolled 5, bounced back and slid down a snake: 19 → 16 → 7"},
        {{.six_to_enter = true}, 1, {5}, "Ada rolled 5 but needs 6 to enter"},
        {{.six_again = true}, 1, {6}, "Ada rolled 6: 0 → 6, and goes again"},
        {{.six_again = true},
         1,
         {6, 6, 6},
         "Ada rolled 6 a third time, which cancels the turn: back to 0"},
        {{.bump = true}, 2, {4, 4}, "100%s rolled 4: 0 → 4, sending Ada back to the start"},
    };
    for (size_t i = 0; i < COUNT_OF(rolls); i++) {
        assert_story(sp_ladders_board_parse(BOARD, strlen(BOARD), "board", NULL), rolls[i].rules,
                     rolls[i].players, rolls[i].totals, rolls[i].line);
    }
}
END_TEST

START_TEST(a_long_chain_keeps_both_ends)
{
    sp_ladders_board *board = sp_ladders_board_create(1000, NULL);
    for (int square = 1; square < 990; square++) {
        require(sp_ladders_board_add_ladder(board, square, square + 1, NULL) == SP_OK);
    }
    assert_story(board, (sp_ladders_rules){0}, 1, (const int[]){1, 0},
                 "Ada rolled 1 and took 989 jumps: 0 → 1 → 2 → 3 → 4 → … → 990");
}
END_TEST

SUITE(every_kind_of_roll_is_told, a_long_chain_keeps_both_ends)
