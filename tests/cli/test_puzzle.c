/* `snake solve` and `snake run` with --mode puzzle. */
#include <string.h>

#include "support/process.h"
#include "support/suite.h"

#define SOLVE(...) WORDS("snake", "solve", "--mode", "puzzle", __VA_ARGS__)
#define RUN(...) WORDS("snake", "run", "--mode", "puzzle", __VA_ARGS__)
#define PIPED "--level", "/dev/stdin"

static const char BEND[] = "par 4\nlength 2\napple o\n1.o#\n##.o\n";

static void expect(const char *const *args, const char *level, const char *out)
{
    const outcome result = process_run(args, level, NULL);
    assert_status(result, 0);
    ck_assert_str_eq(result.out, out);
}

START_TEST(solve_prints_the_par_or_that_there_is_none)
{
    expect(SOLVE(PIPED, "--json"), BEND, "{\"solvable\":true,\"par\":4,\"moves\":\"RRDR\"}\n");
    expect(SOLVE(PIPED), BEND, "Par 4: RRDR\n");
    expect(SOLVE(PIPED, "--json"), "apple o\n1.#o\n", "{\"solvable\":false}\n");
    expect(SOLVE(PIPED), "apple o\n1.#o\n", "There is no solution\n");
}

START_TEST(run_answers_every_move_but_counts_only_those_made)
{
    expect(RUN(PIPED, "--moves", "URLRRDRR"), BEND, "0 0 0 1 1 1 2 2\n");
    const outcome result = process_run(RUN(PIPED, "--moves", "URLRRDR", "--trace"), BEND, NULL);
    assert_status(result, 0);
    static const char *const STARTS[] = {"0,\"state\":\"ready",   "0,\"state\":\"ready",
                                         "1,\"state\":\"playing", "1,\"state\":\"playing",
                                         "2,\"state\":\"playing", "2,\"state\":\"playing",
                                         "3,\"state\":\"playing", "4,\"state\":\"won"};
    const char *line = result.out;
    for (size_t i = 0; i < COUNT_OF(STARTS); i++, line = strchr(line, '\n') + 1) {
        ck_assert_msg(strstr(line, STARTS[i]) == line + strlen("{\"tick\":"), "%.60s", line);
    }
    ck_assert_ptr_nonnull(strstr(result.out, "\"par\":4"));
}

START_TEST(the_solvers_moves_win_a_puzzle_that_ships)
{
    const outcome solved = process_run(SOLVE("--stage", "1"), NULL, NULL);
    assert_status(solved, 0);
    const char *moves = strchr(solved.out, ':') + 1;
    const outcome played =
        process_run(RUN("--stage", "1", "--moves", moves, "--trace"), NULL, NULL);
    assert_status(played, 0);
    ck_assert_ptr_nonnull(strstr(played.out, "\"state\":\"won\""));
}

START_TEST(what_makes_no_sense_is_refused)
{
    const struct {
        const char *const *args;
        const char *words;
    } cases[] = {{SOLVE("--level", "meadow"), "--level: a puzzle needs an apple or a crate"},
                 {SOLVE("--stage", "40"), "--mode puzzle has stages 1 to"},
                 {SOLVE("--stage", "1", PIPED), "--stage makes no sense with --level"},
                 {SOLVE("--games", "2"), "--games makes no sense"},
                 {SOLVE("--trace"), "--trace makes no sense"},
                 {SOLVE("--size", "5x5"), "a puzzle has a board of its own"},
                 {RUN("--moves", "R", "--reverse", "allow"), "--reverse makes no sense"},
                 {RUN("--moves", "R", "--rivals", "1"), "a puzzle is for one player"},
                 {WORDS("snake", "--mode", "puzzle", "--autopilot"), "--autopilot makes no sense"},
                 {WORDS("snake", "solve", "--mode", "walls"), "takes classic or puzzle"},
                 {WORDS("snake", "solve", "--level", "meadow"), "add --mode puzzle"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome result = process_run(cases[i].args, NULL, NULL);
        assert_status(result, 2);
        ck_assert_msg(strstr(result.err, cases[i].words) != NULL, "%.200s", result.err);
    }
}

SUITE(solve_prints_the_par_or_that_there_is_none, run_answers_every_move_but_counts_only_those_made,
      the_solvers_moves_win_a_puzzle_that_ships, what_makes_no_sense_is_refused)
