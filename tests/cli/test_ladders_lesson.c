/* `ladders board`, the tables of `ladders odds`, and `ladders run --games`. */
#include <jansson.h>

#include "support/process.h"
#include "support/suite.h"

#define LADDERS(...) WORDS("ladders", __VA_ARGS__)

static outcome succeed(const char *const *args, const char *input)
{
    const outcome result = process_run(args, input, NULL);
    assert_status(result, 0);
    ck_assert_str_eq(result.err, "");
    return result;
}

static json_t *json_from(const char *const *args, const char *input)
{
    json_t *json = json_loads(succeed(args, input).out, 0, NULL);
    require(json != NULL);
    return json;
}

static double entry(const json_t *json, const char *key, size_t index)
{
    const json_t *number = json_array_get(json_object_get(json, key), index);
    require(json_is_number(number));
    return json_number_value(number);
}

static double total(const json_t *json, const char *key)
{
    double sum = 0;
    for (size_t i = 0; i < json_array_size(json_object_get(json, key)); i++) {
        sum += entry(json, key, i);
    }
    return sum;
}

START_TEST(a_printed_board_reads_back_as_the_same_board)
{
    const outcome first = succeed(LADDERS("board", "--board", "random", "--seed", "3"), NULL);
    const outcome again = succeed(LADDERS("board", "--board", "/dev/stdin"), first.out);
    ck_assert_str_eq(again.out, first.out);
    const outcome made = succeed(LADDERS("odds", "--board=random", "--seed=3", "--json"), NULL);
    const outcome read = succeed(LADDERS("odds", "--board=/dev/stdin", "--json"), first.out);
    require(strcmp(read.out, made.out) == 0);
}
END_TEST

START_TEST(a_page_has_its_files_title_even_if_the_board_is_unplayable)
{
    const outcome page = succeed(LADDERS("board", "--board=/dev/stdin", "--format=svg"),
                                 "A & B\nsize 9\n2 5\n5 2\n");
    assert_contains(page.out, "<title>A &amp; B</title>");
    assert_contains(page.out, "</svg>\n");
}
END_TEST

START_TEST(the_json_odds_have_chances_visits_and_jumps)
{
    json_t *odds = json_from(LADDERS("odds", "--json"), NULL);
    require(entry(odds, "chance", 6) == 0 && entry(odds, "chance", 7) > 0);
    ck_assert_double_eq_tol(total(odds, "chance"), 1, 1e-8);
    ck_assert_double_eq_tol(total(odds, "visits"), 39.225122, 5e-7);
    require(entry(odds, "visits", 100) == 1);
    require(json_array_size(json_object_get(odds, "jumps")) == 19);
    json_decref(odds);

    const char *const needed = "size 10\n2 8\n5 1\n6 1\n";
    const outcome json =
        succeed(LADDERS("odds", "--board=/dev/stdin", "--dice=1d2", "--json"), needed);
    assert_contains(json.out, "\"jumps\":[{\"from\":2,\"to\":8,\"mean_without\":null},");
    const outcome csv =
        succeed(LADDERS("odds", "--board=/dev/stdin", "--dice=1d2", "--csv=jumps"), needed);
    assert_contains(csv.out, "kind\n2,8,,,ladder\n");
}
END_TEST

/* The exact chance that the first of four players wins is 26.008%, and the last 24.012%. */
START_TEST(many_games_come_close_to_the_odds)
{
    json_t *run =
        json_from(LADDERS("run", "--games=40000", "--players=4", "--seed=1", "--json"), NULL);
    require(json_integer_value(json_object_get(run, "games")) == 40000);
    require(total(run, "wins") == 40000 && total(run, "lengths") == 40000);
    require(entry(run, "lengths", 6) == 0 && entry(run, "lengths", 7) > 0);
    ck_assert_double_eq_tol(entry(run, "wins", 0) / 40000, 0.26008, 0.007);
    ck_assert_double_eq_tol(entry(run, "wins", 3) / 40000, 0.24012, 0.007);
    json_decref(run);
}
END_TEST

START_TEST(one_counted_game_is_the_seeds_game_whoever_starts)
{
    static const char *const flags[] = {"--first=1", "--first=2", "--first=3", "--either-die"};
    for (size_t i = 0; i < sizeof flags / sizeof *flags; i++) {
        json_t *game =
            json_from(LADDERS("run", "--players=3", "--seed=4", flags[i], "--json"), NULL);
        json_t *run = json_from(
            LADDERS("run", "--players=3", "--seed=4", flags[i], "--places", "--games=1", "--json"),
            NULL);
        const json_int_t rounds = (json_integer_value(json_object_get(game, "turns")) + 2) / 3;
        require(entry(run, "wins", (size_t)json_integer_value(json_object_get(game, "winner"))) ==
                1);
        require(json_real_value(json_object_get(run, "mean_turns")) == (double)rounds);
        json_decref(run);
        json_decref(game);
    }
    const outcome text = succeed(LADDERS("run", "--games=5", "--players=Ada"), NULL);
    assert_contains(text.out, "5 100.0%  Ada\n");
}
END_TEST

START_TEST(a_bad_flag_is_named)
{
    const struct {
        const char *const *args;
        const char *cause;
    } cases[] = {
        {LADDERS("run", "--games=0"), "--games"},
        {LADDERS("run", "--games=2", "--rolls=1"), "--rolls is for a single game"},
        {LADDERS("run", "--games=2", "--record=x"), "--record is for a single game"},
        {LADDERS("odds", "--csv=turns", "--json"), "--csv and --json"},
        {LADDERS("odds", "--csv=rolls"), "turns, squares or jumps"},
        {LADDERS("board", "--format=pdf"), "text or svg"},
        {LADDERS("board", "--board=nowhere"), "--board"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const outcome result = process_run(cases[i].args, NULL, NULL);
        assert_contains(result.err, cases[i].cause);
        assert_status(result, 2);
        ck_assert_str_eq(result.out, "");
    }
}
END_TEST

SUITE(a_printed_board_reads_back_as_the_same_board,
      a_page_has_its_files_title_even_if_the_board_is_unplayable,
      the_json_odds_have_chances_visits_and_jumps, many_games_come_close_to_the_odds,
      one_counted_game_is_the_seeds_game_whoever_starts, a_bad_flag_is_named)
