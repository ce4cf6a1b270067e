/* A stage of the adventure from the command line. */
#include "support/process.h"
#include "support/suite.h"

#define ADVENTURE(...) WORDS("snake", "run", "--mode", "adventure", __VA_ARGS__)

static outcome run_level(const char *level, const char *flag, const char *value)
{
    return process_run(ADVENTURE("--level", "/dev/stdin", "--trace", "--moves", "RRR", flag, value),
                       level, NULL);
}

START_TEST(the_trace_gives_the_stars)
{
    static const char LEVEL[] = "id mine\ngoal eat 1\nstar eat 2\nstar turns 0\napple o\n1.o.o\n";
    outcome result = run_level(LEVEL, NULL, NULL);
    assert_status(result, 0);
    assert_contains(result.out, "\"id\":\"mine\",\"time_limit\":1440,\"stars\":5");
    assert_contains(result.out, "{\"words\":\"Eat 2 apples\",\"state\":\"failed\",\"count\":1,");
    result = run_level(LEVEL, "--speed", "7");
    assert_contains(result.out, "\"stars\":1");
}
END_TEST

START_TEST(turning_back_is_ignored_as_in_the_window)
{
    const outcome result = process_run(ADVENTURE("--level", "/dev/stdin", "--moves", "RRLL"),
                                       "goal eat 3\napple o\n1oo.o\n", NULL);
    ck_assert_str_eq(result.out, "1 2 2 3\n");
}
END_TEST

START_TEST(what_cannot_be_a_stage_is_refused_with_the_cause)
{
    static const struct {
        const char *level, *flag, *value, *cause;
    } CASES[] = {
        {"1....\n", NULL, NULL, "needs a level with a goal"},
        {"goal outlast\nrival easy bob\n1...2\n", NULL, NULL, "'bob' is not Noodle, Fang"},
        {"goal eat 1\n1....\n", "--stage", "1", "--stage makes no sense with --level"},
        {"goal eat 1\n1....\n", "--rivals", "1",
         "with --mode adventure: a stage is for one player"},
        {"goal eat 1\n1....\n", "--length", "3", "a stage has a length of its own"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const outcome result = run_level(CASES[i].level, CASES[i].flag, CASES[i].value);
        assert_status(result, 2);
        assert_contains(result.err, CASES[i].cause);
    }
}
END_TEST

SUITE(the_trace_gives_the_stars, turning_back_is_ignored_as_in_the_window,
      what_cannot_be_a_stage_is_refused_with_the_cause)
