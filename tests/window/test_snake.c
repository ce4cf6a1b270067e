/* Snake in a real window, steered by real key events and watched through --trace. */
#include "base/queue.h"
#include "os/os.h"
#include "support/desktop.h"
#include "support/suite.h"

/* With no edge and no food the snake cannot die, however late a key arrives. */
#define ENDLESS "--trace", "--speed", "30", "--wrap", "--food-at", ""
#define EXAMPLE "--trace", "--size", "3x2", "--start", "0,0", "--food-at", "1,2 0,1"

#define STATE(name) "{'state':'" name "'}"
#define HEADING(dir) "{'state':'playing','snakes':[{'dir':'" dir "'}]}"

static void open_ready(desktop *d, const char *const *args)
{
    desktop_open(d, args, NULL);
    desktop_expect(d, "{'tick':0,'state':'ready'}");
}

static void open_moving_right(desktop *d)
{
    open_ready(d, WORDS(ENDLESS));
    desktop_keys(d, "Right");
    desktop_expect(d, HEADING("R"));
}

/* Presses keys that end a pause, and checks that the snake is where and as it was left. */
static void assert_resumes_unchanged(desktop *d, const char *keys)
{
    const int paused_at = desktop_number(d, "tick");
    desktop_keys(d, keys);
    desktop_expect(d, HEADING("R"));
    ck_assert_int_eq(desktop_number(d, "tick"), paused_at);
    desktop_expect(d, HEADING("R"));
    ck_assert_int_eq(desktop_number(d, "tick"), paused_at + 1);
}

START_TEST(it_waits_for_a_direction_and_then_arrows_and_wasd_steer)
{
    static const struct {
        const char *key, *heading;
    } TURNS[] = {
        {"Left", HEADING("L")}, {"Down", HEADING("D")}, {"Right", HEADING("R")},
        {"w", HEADING("U")},    {"a", HEADING("L")},    {"s", HEADING("D")},
        {"d", HEADING("R")},
    };
    desktop d;
    open_ready(&d, WORDS(ENDLESS, "--size", "30x20"));
    desktop_keys(&d, "x space Return");
    desktop_keys(&d, "Up");
    desktop_expect(&d, "{'tick':1,'width':30,'height':20,'snakes':[{'head':[9,15],'dir':'U'}]}");
    for (size_t i = 0; i < COUNT_OF(TURNS); i++) {
        desktop_keys(&d, TURNS[i].key);
        desktop_await(&d, TURNS[i].heading);
    }
    desktop_close(&d);
}
END_TEST

START_TEST(two_turns_within_a_tick_are_both_made)
{
    desktop d;
    open_ready(&d, WORDS(ENDLESS, "--start", "5,0", "--food-at", "5,1 5,2 5,3 5,4"));
    desktop_keys(&d, "Right");
    desktop_await(&d, "{'snakes':[{'length':5}]}");
    desktop_keys_at_once(&d, "Up Left");
    desktop_await(&d, HEADING("U"));
    desktop_expect(&d, HEADING("L"));
    desktop_expect(&d, HEADING("L"));
    desktop_close(&d);
}
END_TEST

START_TEST(steering_while_paused_does_nothing)
{
    desktop d;
    open_moving_right(&d);
    desktop_keys(&d, "space");
    desktop_await(&d, STATE("paused"));
    assert_resumes_unchanged(&d, "Up s p");
    desktop_close(&d);
}
END_TEST

START_TEST(losing_the_focus_pauses)
{
    desktop d;
    open_moving_right(&d);
    desktop_focus(&d, false);
    desktop_await(&d, STATE("paused"));
    desktop_focus(&d, true);
    assert_resumes_unchanged(&d, "space");
    desktop_close(&d);
}
END_TEST

START_TEST(the_menu_restarts_and_quits)
{
    desktop d;
    open_moving_right(&d);
    desktop_keys(&d, "Escape");
    desktop_await(&d, STATE("paused"));
    desktop_keys(&d, "Down Return");
    desktop_expect(&d, "{'tick':0,'state':'ready','snakes':[{'head':[8,12]}]}");
    desktop_keys(&d, "Left");
    desktop_expect(&d, HEADING("L"));
    desktop_keys(&d, "Escape");
    desktop_await(&d, STATE("paused"));
    desktop_keys(&d, "q");
    desktop_await_exit(&d);
}
END_TEST

START_TEST(the_mouse_finds_the_menu_after_a_resize)
{
    desktop d;
    open_ready(&d, WORDS(ENDLESS));
    desktop_resize(&d, 854, 640);
    desktop_keys(&d, "Down");
    desktop_expect(&d, HEADING("D"));
    desktop_keys(&d, "Escape");
    desktop_await(&d, STATE("paused"));
    while (!process_has_output(&d.game)) { /* The card slides in. */
        desktop_click(&d, 480, 424); /* The left end of Restart, in a window of this size only. */
    }
    desktop_expect(&d, STATE("ready"));
    desktop_close(&d);
}
END_TEST

static void crash_and_restart(const char *const *env)
{
    desktop d;
    desktop_open(&d, WORDS(EXAMPLE, "--speed", "30"), env);
    desktop_expect(&d, STATE("ready"));
    desktop_keys_at_once(&d, "Down Right");
    desktop_await(&d, "{'tick':4,'state':'over','snakes':[{'score':1,'alive':false}]}");
    desktop_keys(&d, "Left Up"); /* Had Left restarted the game, Up would end the new one. */
    desktop_keys_until_traced(&d, "r");
    desktop_expect(&d, "{'state':'ready','food':[[1,2]],'snakes':[{'head':[0,0],'score':0}]}");
    desktop_keys(&d, "Down");
    desktop_expect(&d, "{'tick':1,'snakes':[{'head':[1,0]}]}");
    desktop_close(&d);
}

START_TEST(a_game_ends_and_restarts_with_the_software_renderer)
{
    crash_and_restart(WORDS("SDL_RENDER_DRIVER", "software"));
}
END_TEST

START_TEST(a_game_ends_and_restarts_with_the_opengl_renderer)
{
    /* Mesa's drivers leave memory behind when they are unloaded. */
    crash_and_restart(WORDS("SDL_RENDER_DRIVER", "opengl", "LSAN_OPTIONS", "detect_leaks=0"));
}
END_TEST

START_TEST(standard_input_longer_than_the_queue_loses_no_move)
{
    /* The period shares no factor with the queue's size, so a lost queueful would show too. */
    static const char CYCLE[] = "RRDLU";
    char moves[SP_QUEUE_CAPACITY + 16] = "";
    for (size_t i = 0; i + 1 < sizeof moves; i++) {
        moves[i] = CYCLE[i % strlen(CYCLE)];
    }
    desktop d;
    open_ready(&d, WORDS(ENDLESS, "--speed", "60", "--stdin"));
    process_write(&d.game, moves);
    for (size_t i = 0; moves[i] != '\0'; i++) {
        char pattern[64];
        snprintf(pattern, sizeof pattern, "{'tick':%zu,'snakes':[{'dir':'%c'}]}", i + 1, moves[i]);
        desktop_expect(&d, pattern);
    }
    desktop_close(&d);
}
END_TEST

START_TEST(a_stall_is_not_made_up_for)
{
    const int64_t tick = NS_PER_SECOND / 30;
    const int missed = 18;
    desktop d;
    open_moving_right(&d);
    process_suspend(&d.game);
    while (process_has_output(&d.game)) {
        desktop_expect(&d, STATE("playing"));
    }
    os_sleep(missed * tick); /* The stall itself. */

    const int64_t resumed = os_now();
    process_resume(&d.game);
    for (int i = 0; i < missed; i++) {
        desktop_expect(&d, STATE("playing"));
    }
    /* A game that caught up would print these at once. A busy machine can only make them later. */
    ck_assert_int_ge(os_now() - resumed, missed * tick / 2);
    desktop_close(&d);
}
END_TEST

SUITE(it_waits_for_a_direction_and_then_arrows_and_wasd_steer,
      two_turns_within_a_tick_are_both_made, steering_while_paused_does_nothing,
      losing_the_focus_pauses, the_menu_restarts_and_quits, the_mouse_finds_the_menu_after_a_resize,
      a_game_ends_and_restarts_with_the_software_renderer,
      a_game_ends_and_restarts_with_the_opengl_renderer,
      standard_input_longer_than_the_queue_loses_no_move, a_stall_is_not_made_up_for)
