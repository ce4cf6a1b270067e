/* Snakes and Ladders in the real window. */
#include "support/desktop.h"
#include "support/suite.h"

static bool has_winner(const desktop *d)
{
    return json_is_integer(json_object_get(d->trace, "winner"));
}

/* Each roll takes two presses: one to throw, and one to skip the show. */
START_TEST(a_whole_game_ends_as_it_does_without_a_window)
{
    desktop d;
    desktop_open(&d, WORDS("ladders", "--players", "Ada,Ben,Zoë", "--seed", "4", "--trace"), NULL);
    desktop_expect(&d, "{'turns':0,'positions':[0,0,0]}");
    for (int turn = 1; !has_winner(&d); turn++) {
        desktop_keys_at_once(&d, turn % 2 == 0 ? "space space" : "Return x space");
        desktop_await(&d, "{}");
        ck_assert_int_eq(desktop_number(&d, "turns"), turn);
    }
    const outcome plain =
        process_run(WORDS("ladders", "run", "--players", "3", "--seed", "4", "--json"), NULL, NULL);
    json_t *expected = json_loads(plain.out, 0, NULL);
    ck_assert(json_equal(expected, d.trace));
    json_decref(expected);
    desktop_keys_until_traced(&d, "r");
    desktop_keys(&d, "Escape q");
    desktop_await_exit(&d);
}

START_TEST(a_click_on_the_die_rolls_and_the_computer_follows_by_itself)
{
    desktop d;
    desktop_open(&d, WORDS("ladders", "--players", "1", "--computers", "1", "--trace"), NULL);
    desktop_expect(&d, "{'turns':0}");
    desktop_click(&d, 800, 320);
    desktop_expect(&d, "{'turns':1}");
    desktop_expect(&d, "{'turns':2}");
    desktop_close(&d);
}

SUITE(a_whole_game_ends_as_it_does_without_a_window,
      a_click_on_the_die_rolls_and_the_computer_follows_by_itself)
