/* `ladders run` and `ladders odds`, through the real program. */
#include <serpentine/ladders_board.h>

#include "support/process.h"
#include "support/suite.h"

#define RUN(...) WORDS("ladders", "run", __VA_ARGS__)
#define ODDS(...) WORDS("ladders", "odds", __VA_ARGS__)

static outcome succeed(const char *const *args, const char *input)
{
    const outcome result = process_run(args, input, NULL);
    assert_status(result, 0);
    ck_assert_str_eq(result.err, "");
    return result;
}

static void assert_prints(const char *const *args, const char *input, const char *expected)
{
    const outcome result = succeed(args, input);
    ck_assert_str_eq(result.out, expected);
}

static void assert_fails(const char *const *args, const char *input, int status, const char *cause)
{
    const outcome result = process_run(args, input, NULL);
    assert_contains(result.err, cause);
    assert_status(result, status);
    ck_assert_str_eq(result.out, "");
}

START_TEST(rolls_are_played_until_they_run_out_or_somebody_wins)
{
    assert_prints(RUN("--players", "2", "--rolls", "1 4 6", "--json"), NULL,
                  "{\"turns\":3,\"positions\":[44,14],\"winner\":null}\n");
    assert_prints(RUN("--players=0", "--computers=1", "--rolls=", "--json"), NULL,
                  "{\"turns\":0,\"positions\":[0],\"winner\":null}\n");
    assert_prints(RUN("--board", "/dev/stdin", "--rolls", "1,2, 3", "--json"), "size 9\n2 9\n",
                  "{\"turns\":2,\"positions\":[1,9],\"winner\":1}\n");
}
END_TEST

START_TEST(a_turn_is_one_readable_line)
{
    assert_prints(
        RUN("--board", "/dev/stdin", "--players", "Ada, Ben", "--six-again", "--rolls", "6 1 2"),
        "size 9\n2 9\n",
        "1. Ada rolled 6: 0 → 6, and goes again; Ada rolled 1: 6 → 7\n"
        "2. Ben rolled 2 and climbed a ladder: 0 → 2 → 9\n"
        "Ben wins.\n");
}
END_TEST

START_TEST(a_seed_repeats_a_whole_game_on_a_random_board)
{
    const outcome first = succeed(RUN("--board=random", "--squares=30", "--seed=1"), NULL);
    const outcome other = succeed(RUN("--board=random", "--squares=30", "--seed=2"), NULL);
    assert_contains(first.out, " → 30\nPlayer ");
    assert_prints(RUN("--board=random", "--squares=30", "--seed=1"), NULL, first.out);
    ck_assert(strcmp(first.out, other.out) != 0);
}
END_TEST

START_TEST(the_classic_odds_match_the_published_figures)
{
    const outcome json = succeed(ODDS("--board", "classic", "--players", "2", "--json"), NULL);
    assert_contains(json.out, "{\"mean_turns\":39.225122");
    assert_contains(json.out, ",\"fewest_turns\":7,\"median_turns\":32,\"win\":[0.50791159");
    assert_contains(json.out, "\"mode_turns\":22,\"estimate\":false");
    assert_contains(succeed(ODDS("--board", "garden", "--json"), NULL).out,
                    "\"assumes_best_play\":false");
    assert_contains(succeed(ODDS("--board", "garden", "--either-die", "--json"), NULL).out,
                    "\"assumes_best_play\":true");

    const outcome table = succeed(ODDS("--players", "A,B,C", "--computers", "1"), NULL);
    assert_contains(table.out, "39.23\n");
    assert_contains(table.out, "26.008%  A\n");
    assert_contains(table.out, "24.012%  Computer\n");
    assert_contains(table.out, "% ##########");
    ck_assert(strstr(table.out, "estimate") == NULL);
}
END_TEST

START_TEST(chances_with_bumping_are_a_repeatable_estimate)
{
    const char board[] = "size 12\n";
    const outcome json = succeed(ODDS("--board=/dev/stdin", "--bump", "--json"), board);
    assert_contains(json.out, "\"estimate\":true");
    assert_prints(ODDS("--board=/dev/stdin", "--bump", "--json"), board, json.out);
    const outcome table = succeed(ODDS("--board=/dev/stdin", "--bump"), board);
    assert_contains(table.out, "an estimate from");
}
END_TEST

START_TEST(a_bad_command_line_exits_with_2_and_prints_no_result)
{
    const struct {
        const char *const *args;
        const char *cause;
    } mistakes[] = {
        {RUN("--rolls", "1 2 7"), "--rolls: roll 3 is '7', but 1d6 makes totals from 1 to 6"},
        {RUN("--dice", "2d6", "--rolls", "5,1"),
         "roll 2 is '1', but 2d6 makes totals from 2 to 12"},
        {RUN("--rolls", "1 2x"), "roll 2 is '2x'"},
        {RUN("--rolls", "-1"), "roll 1 is '-1'"},
        {RUN("--dice", "0d6"), "--dice: '0d6'"},
        {RUN("--dice", "7d6"), "1 to 6 dice of 2 to 100 sides"},
        {RUN("--dice", "1d1"), "--dice: '1d1'"},
        {RUN("--dice", "1d101"), "--dice: '1d101'"},
        {RUN("--dice", "6"), "--dice: '6'"},
        {RUN("--finish", "soon"), "exact, clamp or bounce"},
        {RUN("--players", "0"), "1 to 6 players"},
        {RUN("--players", "-1"), "--players: '-1'"},
        {RUN("--players", "4", "--computers", "3"), "make 7"},
        {RUN("--players", "A,B,C,D,E,F,G"), "'G' is one name too many"},
        {RUN("--players", "Ada, ,Ben"), "--players: name 2 is empty"},
        {RUN("--players", "Ada, Ada"), "Ada"},
        {RUN("--players", "Computer", "--computers", "1"), "Computer"},
        {RUN("--players", "\x1B[2J"), "--players: "},
        {RUN("--squares", "50"), "--board random"},
        {RUN("--board", "random", "--squares", "3"), "4 to 10000"},
        {ODDS("--dice", "2d6", "--finish", "exact"), "99"},
        {ODDS("--rolls", "1"), "belongs to 'ladders run'"},
    };
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        assert_fails(mistakes[i].args, NULL, 2, mistakes[i].cause);
    }
}
END_TEST

START_TEST(an_unknown_board_is_answered_with_every_name)
{
    assert_fails(ODDS("--board", "clasic"), NULL, 2, "--board: 'clasic'");
    for (size_t i = 0; sp_ladders_board_name(i) != NULL; i++) {
        assert_fails(ODDS("--board", "clasic"), NULL, 2, sp_ladders_board_name(i));
    }
}
END_TEST

START_TEST(a_bad_board_file_exits_with_1)
{
    assert_fails(RUN("--board", "no-such-board.txt"), NULL, 1, "no-such-board.txt: cannot read");
    assert_fails(RUN("--board", "."), NULL, 1, "cannot read");
    assert_fails(RUN("--board", "/dev/stdin"), "3 22\n5 five\n", 1, "/dev/stdin");
    assert_fails(ODDS("--board", "/dev/stdin"), "5 27\n27 5\n", 1, "27");
}
END_TEST

START_TEST(a_warning_about_a_board_goes_to_standard_error_only)
{
    const char *const *const commands[] = {ODDS("--board", "/dev/stdin", "--json"),
                                           RUN("--board", "/dev/stdin", "--seed", "1")};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const outcome warned = process_run(commands[i], "top,bottom\n47,14\n", NULL);
        assert_status(warned, 0);
        assert_contains(warned.err, "serpentine: warning: ");
        assert_contains(warned.err, "/dev/stdin:2: '47,14' gives only a top");
        assert_prints(commands[i], "47,14\n", warned.out);
    }
}
END_TEST

START_TEST(places_are_given_in_order_from_any_first_player)
{
    assert_prints(RUN("--board", "/dev/stdin", "--players", "3", "--first", "2", "--places",
                      "--rolls", "1 2 1 3 1 5", "--json"),
                  "size 9\n2 9\n",
                  "{\"turns\":6,\"positions\":[9,9,9],\"winner\":2,\"places\":[2,0,1]}\n");
    assert_prints(
        RUN("--board", "/dev/stdin", "--players", "Ada,Ben", "--places", "--rolls", "4 4"),
        "size 4\n2 3\n",
        "1. Ada rolled 4 and finished: 0 → 4\n2. Ben rolled 4 and finished: 0 → 4\n"
        "Ada wins.\nBen is second.\n");
    assert_fails(RUN("--first", "3"), NULL, 2, "there is no player 3 in a game of 2");
}
END_TEST

START_TEST(with_either_die_the_rolls_are_pairs_and_the_best_is_chosen)
{
    assert_prints(RUN("--either-die", "--players", "Ada,Ben", "--rolls", "6 1 4 2"), NULL,
                  "1. Ada rolled 6 and 1, chose 1 and climbed a ladder: 0 → 1 → 38\n"
                  "2. Ben rolled 4 and 2, chose 4 and climbed a ladder: 0 → 4 → 14\n");
    const outcome odds = succeed(ODDS("--either-die"), NULL);
    assert_contains(odds.out, "These odds assume that everyone picks the die");
    assert_fails(RUN("--either-die", "--rolls", "6 1 4"), NULL, 2, "each throw is two faces");
    assert_fails(RUN("--either-die", "--dice", "2d6"), NULL, 2, "cannot add up 2");
    assert_fails(RUN("--either-die", "--six-again"), NULL, 2, "cannot go with --six-again");
}
END_TEST

SUITE(places_are_given_in_order_from_any_first_player,
      with_either_die_the_rolls_are_pairs_and_the_best_is_chosen,
      rolls_are_played_until_they_run_out_or_somebody_wins, a_turn_is_one_readable_line,
      a_seed_repeats_a_whole_game_on_a_random_board, the_classic_odds_match_the_published_figures,
      chances_with_bumping_are_a_repeatable_estimate,
      a_bad_command_line_exits_with_2_and_prints_no_result,
      an_unknown_board_is_answered_with_every_name, a_bad_board_file_exits_with_1,
      a_warning_about_a_board_goes_to_standard_error_only)
