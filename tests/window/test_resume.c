/* Saving on a signal, resuming and replaying, in the real window. */
#include <signal.h>

#include "support/desktop.h"
#include "support/scratch.h"
#include "support/suite.h"

static void interrupt_and_resume(int signal_number, const char *const *resume)
{
    const folder data = scratch_folder();
    const char *const *env = WORDS("XDG_DATA_HOME", data.path);
    desktop d;
    desktop_open(&d, WORDS("--size=300x9", "--start=4,0", "--speed=20", "--trace"), env);
    desktop_expect(&d, "{'state':'ready'}");
    desktop_keys(&d, "Right");
    desktop_await(&d, "{'tick':3}");
    ck_assert_int_eq(kill(d.game.pid, signal_number), 0);
    desktop_await_exit(&d);

    desktop_open(&d, resume, env);
    desktop_expect(&d, "{'state':'paused','width':300}");
    const int tick = desktop_number(&d, "tick");
    ck_assert_int_ge(tick, 3);
    desktop_keys(&d, "space");
    desktop_expect(&d, "{'state':'playing'}");
    desktop_expect(&d, "{'state':'playing'}");
    ck_assert_int_eq(desktop_number(&d, "tick"), tick + 1);
    desktop_close(&d);
    scratch_remove(&data);
}

START_TEST(sigterm_saves_the_game)
{
    interrupt_and_resume(SIGTERM, WORDS("resume", "--trace"));
}

START_TEST(sigint_saves_the_game)
{
    interrupt_and_resume(SIGINT, WORDS("resume", "--trace", "--theme", "lcd", "--mute"));
}

START_TEST(a_recorded_game_replays_to_the_same_end)
{
    const folder data = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    ck_assert(folder_path(&data, "game.json", path));
    desktop d;
    desktop_open(&d, WORDS("--size=3x3", "--autopilot", "--speed=60", "--trace", "--record", path),
                 NULL);
    desktop_await(&d, "{'state':'won'}");
    json_t *end = json_incref(d.trace);
    desktop_close(&d);

    desktop_open(&d, WORDS("replay", path, "--trace"), NULL);
    desktop_await(&d, "{'state':'won'}");
    ck_assert(json_equal(end, d.trace));
    desktop_keys(&d, "Escape");
    desktop_await_exit(&d);
    json_decref(end);
    scratch_remove(&data);
}

START_TEST(with_nothing_to_resume_it_says_so)
{
    const outcome refused = process_run(WORDS("resume"), NULL, NULL);
    assert_status(refused, 1);
    assert_contains(refused.err, "no unfinished game");
}

SUITE(sigterm_saves_the_game, sigint_saves_the_game, a_recorded_game_replays_to_the_same_end,
      with_nothing_to_resume_it_says_so)
