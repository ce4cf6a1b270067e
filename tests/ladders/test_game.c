/* Every rule, played with scripted dice. */
#include "ladders/courses.h"

#define ROLLS(...) scripted((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))

static sp_dice scripted(const int *totals, size_t count)
{
    sp_dice dice;
    require(sp_dice_scripted(&dice, totals, count, NULL) == SP_OK);
    return dice;
}

static sp_ladders_game *start(sp_ladders_board *board, sp_ladders_rules rules, int players,
                              sp_dice dice)
{
    sp_ladders_course *course = course_on(board, rules);
    sp_ladders_game *game = game_on(course, players, dice, NULL);
    require(game != NULL);
    sp_ladders_course_destroy(course);
    return game;
}

/* Plays a roll, which must move as given. */
static sp_ladders_roll expect(sp_ladders_game *game, sp_ladders_motion motion, int landed, int to)
{
    sp_ladders_roll roll;
    ck_assert(sp_ladders_play_roll(game, &roll));
    ck_assert_msg(roll.motion == motion && roll.landed == landed && roll.to == to,
                  "motion %d from %d to %d, and on to %d", roll.motion, roll.from, roll.landed,
                  roll.to);
    require(sp_ladders_get_position(game).squares[roll.seat] == to);
    return roll;
}

START_TEST(players_take_turns_until_one_wins)
{
    sp_ladders_game *game = start(board_with(8, NULL), PLAIN, 2, ROLLS(1, 6, 2, 2, 5));
    ck_assert_str_eq(sp_ladders_get_name(game, 1), "Bo");
    require(expect(game, SP_MOTION_ADVANCED, 1, 1).seat == 0);
    require(expect(game, SP_MOTION_ADVANCED, 6, 6).seat == 1);
    require(expect(game, SP_MOTION_ADVANCED, 3, 3).from == 1);
    require(!sp_ladders_is_over(game) && sp_ladders_get_winner(game) == SP_LADDERS_NOBODY);
    expect(game, SP_MOTION_ADVANCED, 8, 8);
    require(sp_ladders_play_turn(game).count == 0 && sp_ladders_is_over(game));
    require(sp_ladders_get_winner(game) == 1 && sp_ladders_get_turns(game) == 4);
    require(sp_ladders_get_position(game).squares[0] == 3);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(each_finish_treats_a_long_roll_its_own_way)
{
    const sp_ladders_motion motions[] = {SP_MOTION_OVERSHOT, SP_MOTION_ADVANCED, SP_MOTION_BOUNCED};
    const int landed[] = {6, 8, 5};
    const int to[] = {6, 8, 2};
    for (int i = 0; i < 3; i++) {
        sp_ladders_game *game =
            start(board_with(8, JUMPS(5, 2)), D6(.finish = (sp_ladders_finish)i), 1, ROLLS(6, 5));
        expect(game, SP_MOTION_ADVANCED, 6, 6);
        expect(game, motions[i], landed[i], to[i]);
        require(sp_ladders_is_over(game) == (i == SP_FINISH_CLAMP));
        sp_ladders_destroy(game);
    }
}
END_TEST

START_TEST(a_bounce_stops_at_the_start)
{
    sp_ladders_game *game =
        start(board_with(4, NULL), D6(.finish = SP_FINISH_BOUNCE), 1, ROLLS(3, 6));
    expect(game, SP_MOTION_ADVANCED, 3, 3);
    expect(game, SP_MOTION_BOUNCED, 0, 0);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(jumps_chain_or_come_singly_and_only_on_landing)
{
    const int *jumps = JUMPS(1, 7, 7, 3);
    sp_ladders_game *game = start(board_with(9, jumps), PLAIN, 1, ROLLS(1));
    require(expect(game, SP_MOTION_ADVANCED, 1, 3).jumps == 2);
    sp_ladders_destroy(game);

    game = start(board_with(9, jumps), D6(.jumps = SP_JUMPS_SINGLE), 1, ROLLS(1, 6));
    require(expect(game, SP_MOTION_ADVANCED, 1, 7).jumps == 1);
    require(expect(game, SP_MOTION_OVERSHOT, 7, 7).jumps == 0);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(a_six_goes_again_and_a_third_cancels_even_a_win)
{
    sp_ladders_game *game =
        start(board_with(19, NULL), D6(.six_again = true), 2, ROLLS(1, 6, 6, 1, 6, 6, 6, 6, 1));
    require(sp_ladders_play_turn(game).count == 1);
    require(sp_ladders_play_turn(game).count == 3);
    require(expect(game, SP_MOTION_ADVANCED, 7, 7).again);
    require(expect(game, SP_MOTION_ADVANCED, 13, 13).again);
    require(!expect(game, SP_MOTION_CANCELLED, 1, 1).again);
    require(!expect(game, SP_MOTION_ADVANCED, 19, 19).again);
    require(sp_ladders_get_turns(game) == 4 && sp_ladders_get_winner(game) == 1);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(the_highest_roll_enters_and_moves)
{
    const sp_ladders_rules rules = {
        .dice = {2, 4}, .finish = SP_FINISH_CLAMP, .six_to_enter = true};
    sp_ladders_game *game = start(board_with(20, NULL), rules, 1, ROLLS(7, 8, 2));
    const sp_ladders_roll roll = expect(game, SP_MOTION_NOT_ENTERED, 0, 0);
    require(roll.total == 7 && roll.faces[0] == 3 && roll.faces[1] == 4);
    expect(game, SP_MOTION_ADVANCED, 8, 8);
    expect(game, SP_MOTION_ADVANCED, 10, 10);
    require(!sp_ladders_play_roll(game, NULL) && sp_ladders_get_turns(game) == 3);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(bumping_happens_only_where_a_turn_ends)
{
    sp_ladders_game *game = start(board_with(30, JUMPS(2, 6, 3, 7)),
                                  D6(.six_again = true, .bump = true), 3, ROLLS(2, 6, 1, 3));
    expect(game, SP_MOTION_ADVANCED, 2, 6);
    require(expect(game, SP_MOTION_ADVANCED, 6, 6).bumped == 0);
    require(expect(game, SP_MOTION_ADVANCED, 7, 7).bumped == 0);
    require(expect(game, SP_MOTION_ADVANCED, 3, 7).bumped == 1U << 1);
    const sp_ladders_position position = sp_ladders_get_position(game);
    require(position.squares[0] == 6 && position.squares[1] == 0 && position.next == 0);
    sp_ladders_destroy(game);
}
END_TEST

START_TEST(a_crowd_that_bumps_without_end_is_refused)
{
    /* Only a run of threes wins. Any other roll leads to square 3, where the players collide. */
    sp_ladders_board *board = board_with(27, NULL);
    for (int square = 1; square < 27; square++) {
        if (square % 3 != 0) {
            require(sp_ladders_board_add_jump(board, square, 3, NULL) == SP_OK);
        }
    }
    const sp_ladders_rules rules = {.dice = {1, 3}, .six_to_enter = true, .bump = true};
    sp_ladders_course *course = course_on(board, rules);
    sp_error error;
    require(game_on(course, 6, fair(1), &error) == NULL);
    assert_contains(error.message, "6 players bump each other");
    sp_ladders_game *game = game_on(course, 1, fair(1), NULL);
    require(game != NULL);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

START_TEST(bad_names_are_refused)
{
    static const char *const cases[][2] = {
        {"", "empty"},      {"  ", "empty"},   {"ANN", "same name"},
        {"a\x1b", "a\\x1"}, {"\xff", "UTF-8"}, {"123456789012345678901", "longer than 20"}};
    sp_error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const names[] = {"Ann", cases[i][0]};
        require(sp_ladders_check_names(names, 2, &error) == SP_ERR_INVALID);
        assert_contains(error.message, cases[i][1]);
    }
    const char *const wide[] = {"éééééééééééééééééééé"};
    require(sp_ladders_check_names(wide, 1, NULL) == SP_OK);
    require(sp_ladders_check_names(wide, 0, NULL) == SP_ERR_INVALID);
    require(sp_ladders_check_names(wide, 7, NULL) == SP_ERR_INVALID);
}
END_TEST

static bool roll_seven(void *context, sp_dice_shape shape, int *faces)
{
    (void)context;
    faces[0] = shape.sides + 1;
    return true;
}

START_TEST(impossible_rolls_are_never_played)
{
    sp_ladders_course *course = course_on(classic(), PLAIN);
    sp_error error;
    require(game_on(course, 1, ROLLS(1, 7), &error) == NULL);
    assert_contains(error.message, "roll 2 is 7");
    require(game_on(course, 1, (sp_dice){0}, NULL) == NULL);
    sp_ladders_game *game = game_on(course, 1, (sp_dice){.roll = roll_seven}, NULL);
    require(!sp_ladders_play_roll(game, NULL) && sp_ladders_get_turns(game) == 0);
    sp_ladders_destroy(game);
    sp_ladders_course_destroy(course);
}
END_TEST

SUITE(players_take_turns_until_one_wins, each_finish_treats_a_long_roll_its_own_way,
      a_bounce_stops_at_the_start, jumps_chain_or_come_singly_and_only_on_landing,
      a_six_goes_again_and_a_third_cancels_even_a_win, the_highest_roll_enters_and_moves,
      bumping_happens_only_where_a_turn_ends, a_crowd_that_bumps_without_end_is_refused,
      bad_names_are_refused, impossible_rolls_are_never_played)
