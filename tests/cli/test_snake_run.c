/* `serpentine snake run`, as a script or a bot sees it. */
#include "support/process.h"
#include "support/suite.h"

#define RUN(...) WORDS("snake", "run", __VA_ARGS__)
#define EXAMPLE "--size", "3x2", "--food-at", "1,2 0,1"
#define LENGTH_TWO "--size", "9x1", "--food-at", "0,1"

START_TEST(each_move_is_answered_with_the_score)
{
    const struct {
        const char *const *args;
        const char *scores;
    } games[] = {
        {RUN(EXAMPLE, "--moves", "RDRULU"), "0 0 1 1 2 -1\n"},
        {RUN(EXAMPLE, "--moves=r, d\tR\nulU"), "0 0 1 1 2 -1\n"},
        {RUN(EXAMPLE, "--moves", "RDRULUDR"), "0 0 1 1 2 -1 -1 -1\n"},
        {RUN(EXAMPLE, "--moves", ""), "\n"},
        /* Random food on a full board is a win, and later moves repeat its score. */
        {RUN("--size", "2x1", "--moves", "RRU"), "1 1 1\n"},
        /* Listed food never wins: the snake may go on chasing its tail. */
        {RUN("--size", "2", "--food-at", "0,1 1,1 1,0", "--moves", "RDLURU"), "1 2 3 3 3 -1\n"},
        {RUN("--size", "2147483647", "--start", "2147483646,2147483645", "--food-at",
             "2147483646,2147483646", "--moves", "RR"),
         "1 -1\n"},
        {RUN("--size", "2147483647", "--seed", "1", "--wrap", "--moves", "ULDR"), "0 0 0 0\n"},
        {RUN("--width", "2", "--height", "3", "--food-at", "", "--moves", "DDRR"), "0 0 0 -1\n"},
        {RUN("--size=3X1", "--wrap", "--food-at", "0,2", "--moves", "L"), "1\n"},
        {RUN(LENGTH_TWO, "--moves", "RLL"), "1 1 -1\n"},
        {RUN(LENGTH_TWO, "--reverse", "ignore", "--moves", "RLL"), "1 1 1\n"},
        {RUN(LENGTH_TWO, "--reverse", "crash", "--moves", "RLL"), "1 -1 -1\n"},
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const outcome result = process_run(games[i].args, NULL, NULL);
        assert_status(result, 0);
        ck_assert_str_eq(result.out, games[i].scores);
        ck_assert_str_eq(result.err, "");
    }
}
END_TEST

START_TEST(moves_come_from_standard_input)
{
    const outcome result = process_run(RUN(EXAMPLE, "--moves", "-"), "R D\r\nrul,U", NULL);
    assert_status(result, 0);
    ck_assert_str_eq(result.out, "0 0 1 1 2 -1\n");
}
END_TEST

START_TEST(a_bad_move_in_a_pipe_is_named_after_the_good_ones_are_played)
{
    const outcome result = process_run(RUN(EXAMPLE, "--moves", "-"), "RDxR", NULL);
    assert_status(result, 2);
    ck_assert_str_eq(result.out, "0 0\n");
    assert_contains(result.err, "--moves: move 3 is 'x'");
}
END_TEST

static const char *answer(process *game, const char *move)
{
    process_write(game, move);
    return process_read_line(game);
}

START_TEST(a_bot_is_answered_before_its_next_move)
{
    process game;
    process_start(&game, PROGRAM, RUN(EXAMPLE, "--trace", "--moves", "-"), NULL);
    assert_contains(process_read_line(&game), "{\"tick\":0,\"state\":\"ready\"");
    assert_contains(answer(&game, "R"), "\"head\":[0,1]");
    assert_contains(answer(&game, "D\n"), "\"head\":[1,1]");
    ck_assert_str_eq(answer(&game, "R"),
                     "{\"tick\":3,\"state\":\"playing\",\"width\":3,\"height\":2,\"food\":[[0,1]],"
                     "\"snakes\":[{\"head\":[1,2],\"dir\":\"R\",\"length\":2,\"score\":1,"
                     "\"alive\":true,\"points\":1,\"crash\":null}],\"walls\":[],\"portals\":[],"
                     "\"poison\":[],\"wrap\":false,\"rules\":[],"
                     "\"items\":[{\"id\":2,\"kind\":\"apple\",\"cell\":[0,1]}]}");

    char last[PROCESS_LINE_SIZE];
    snprintf(last, sizeof last, "%s", answer(&game, "R"));
    assert_contains(last, "{\"tick\":4,\"state\":\"over\"");
    assert_contains(last, "\"alive\":false");
    assert_contains(last, "\"crash\":\"edge\"");
    ck_assert_str_eq(answer(&game, "U"), last);

    const outcome end = process_finish(&game);
    assert_status(end, 0);
    ck_assert_str_eq(end.out, "");
}
END_TEST

START_TEST(a_full_board_is_traced_as_won)
{
    const outcome result = process_run(RUN("--size", "2x1", "--trace", "--moves", "R"), NULL, NULL);
    assert_status(result, 0);
    assert_contains(result.out, "\"state\":\"won\",\"width\":2,\"height\":1,\"food\":[]");
}
END_TEST

static outcome run_seed(const char *seed)
{
    return process_run(RUN("--size", "1000", "--seed", seed, "--trace", "--moves", "R"), NULL,
                       NULL);
}

START_TEST(the_seed_decides_the_food)
{
    const outcome first = run_seed("18446744073709551615");
    const outcome again = run_seed("18446744073709551615");
    const outcome other = run_seed("0");
    assert_status(other, 0);
    ck_assert_str_eq(first.out, again.out);
    ck_assert_str_ne(first.out, other.out);
}
END_TEST

SUITE(each_move_is_answered_with_the_score, moves_come_from_standard_input,
      a_bad_move_in_a_pipe_is_named_after_the_good_ones_are_played,
      a_bot_is_answered_before_its_next_move, a_full_board_is_traced_as_won,
      the_seed_decides_the_food)
