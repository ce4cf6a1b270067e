/* Both games in the real window, on French, German and Dvorak keyboards. */
#include "support/desktop.h"
#include "support/suite.h"

/* X's keycodes for the places of W, A, S and D. Other keys are pressed by their labels. */
#define UP "25"
#define LEFT "38"
#define DOWN "39"
#define RIGHT "40"

static void play_snake(desktop *d)
{
    desktop_expect(d, "{'state':'ready'}");
    desktop_keys_at_once(d, DOWN " " RIGHT " " UP);
    desktop_await(d, "{'tick':3,'snakes':[{'head':[0,1],'score':1}]}");
    desktop_await(d, "{'state':'over'}");
    desktop_keys_until_traced(d, "r");
    desktop_expect(d, "{'state':'ready'}");
    desktop_keys(d, LEFT);
    desktop_await(d, "{'state':'over'}");
    desktop_keys_until_traced(d, "r");
    desktop_expect(d, "{'state':'ready'}");
}

static void play_ladders(desktop *d)
{
    desktop_expect(d, "{'turns':0}");
    while (!json_is_integer(json_object_get(d->trace, "winner"))) {
        desktop_keys_at_once(d, "space Return");
        desktop_await(d, "{}");
    }
    desktop_keys_until_traced(d, "r");
    desktop_expect(d, "{'turns':0}");
}

/* Had the help or the settings not opened, the second Esc would close the menu too soon. */
static void play_both(const char *layout)
{
    desktop d;
    desktop_open_on(&d, layout,
                    WORDS("--trace", "--size=3x3", "--start=0,0", "--food-at=1,1", "--speed=30"),
                    NULL);
    play_snake(&d);
    desktop_keys(&d, "Escape question Escape h 2");
    desktop_await(&d, "{'turns':0}");
    desktop_close(&d);

    desktop_open_on(&d, layout,
                    WORDS("ladders", "--trace", "--board=random", "--squares=16", "--seed=4"),
                    NULL);
    play_ladders(&d);
    desktop_keys(&d, "Escape t Escape q");
    desktop_await_exit(&d);
}

START_TEST(both_games_play_on_a_french_keyboard)
{
    play_both("fr");
}

START_TEST(both_games_play_on_a_german_keyboard)
{
    play_both("de");
}

START_TEST(both_games_play_on_a_dvorak_keyboard)
{
    play_both("us(dvorak)");
}

SUITE(both_games_play_on_a_french_keyboard, both_games_play_on_a_german_keyboard,
      both_games_play_on_a_dvorak_keyboard)
