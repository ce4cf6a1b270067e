/* `snake solve`, run as the real program. */
#include <jansson.h>

#include "support/process.h"
#include "support/suite.h"

#define SOLVE(...) process_run(WORDS("snake", "solve", __VA_ARGS__), NULL, NULL)

START_TEST(the_result_does_not_depend_on_the_threads)
{
    const outcome one = SOLVE("--size=6", "--games=40", "--seed=1", "--json", "--threads=1");
    const outcome five = SOLVE("--size=6", "--games=40", "--seed=1", "--json", "--threads=5");
    const outcome other = SOLVE("--size=6", "--games=40", "--seed=2", "--json");
    assert_status(five, 0);
    ck_assert_str_eq(one.out, five.out);
    ck_assert_str_ne(one.out, other.out);
    ck_assert_str_eq(five.err, "");

    json_t *summary = json_loads(one.out, 0, NULL);
    int won = 0;
    int least = 0;
    int most = 0;
    double mean = 0;
    ck_assert_int_eq(json_unpack(summary, "{si si si sf}", "won", &won, "min_steps", &least,
                                 "max_steps", &most, "mean_steps", &mean),
                     0);
    ck_assert_int_eq(won, 40);
    ck_assert(least >= 35 && least < mean && mean < most);
    json_decref(summary);
}

START_TEST(a_trace_follows_one_game_to_a_full_board)
{
    const outcome traced = SOLVE("--size=3x3", "--games=1", "--start=1,2", "--trace");
    assert_status(traced, 0);
    assert_contains(traced.out, "\"head\":[1,2],\"dir\":\"R\",\"length\":1");
    assert_contains(traced.out, "\"state\":\"won\"");
    ck_assert_ptr_null(strstr(traced.out, "mean"));
}

START_TEST(what_it_cannot_do_is_refused_by_name)
{
    static const char *const CASES[][3] = {
        {"--size=101x4", "--games=1", "--size"}, {"--size=1x9", "--games=1", "--size"},
        {"--size=4", "--games=0", "--games"},    {"--size=4", "--threads=x", "--threads"},
        {"--trace", "--games=2", "--trace"},     {"--size=4", "--food-at=0,0", "--food-at"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const outcome refused = SOLVE(CASES[i][0], CASES[i][1]);
        assert_status(refused, 2);
        assert_contains(refused.err, CASES[i][2]);
    }
}

SUITE(the_result_does_not_depend_on_the_threads, a_trace_follows_one_game_to_a_full_board,
      what_it_cannot_do_is_refused_by_name)
