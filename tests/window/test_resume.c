/* Saving on a signal, resuming and replaying, in the real window. */
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "os/os.h"
#include "support/desktop.h"
#include "support/saves.h"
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

START_TEST(sighup_saves_the_game)
{
    signal(SIGHUP, SIG_DFL); /* The tests themselves may be under nohup. */
    interrupt_and_resume(SIGHUP, WORDS("resume", "--trace"));
}

/* Plays a few ticks, with `flag` and `value` as well. */
static void begin_game(desktop *d, const folder *home, const char *flag, const char *value)
{
    desktop_open(d, WORDS("--size=300x9", "--start=4,0", "--speed=20", "--trace", flag, value),
                 WORDS("XDG_DATA_HOME", home->path));
    desktop_expect(d, "{'state':'ready'}");
    desktop_keys(d, "Right");
    desktop_await(d, "{'tick':3}");
}

static size_t saves_under(const folder *home)
{
    folder data;
    ck_assert(folder_path(home, "serpentine", data.path));
    return saves_count(&data, RECORD_SNAKE);
}

START_TEST(the_game_is_saved_when_the_x_server_ends)
{
    const folder home = scratch_folder();
    desktop d;
    begin_game(&d, &home, "--seed", "1");
    process_terminate(&d.server);
    process_finish(&d.game);
    json_decref(d.trace);
    ck_assert_uint_eq(saves_under(&home), 1);
    scratch_remove(&home);
}

START_TEST(a_pipe_gets_one_final_record_and_holds_nothing_up)
{
    for (int read = 0; read < 2; read++) {
        const folder home = scratch_folder();
        char path[FOLDER_PATH_SIZE];
        ck_assert(folder_path(&home, "pipe", path) && mkfifo(path, S_IRWXU) == 0);
        desktop d;
        begin_game(&d, &home, "--record", path);
        desktop_keys(&d, "space");
        desktop_await(&d, "{'state':'paused'}");
        kill(d.game.pid, SIGTERM);
        record game = {0};
        ck_assert(!read || record_read(&game, path, NULL) == FILE_GOOD);
        ck_assert(!read || (int)record_length(&game) == desktop_number(&d, "tick"));
        const outcome end = process_finish(&d.game);
        assert_status(end, !read);
        assert_contains(end.err, read ? "" : "nobody reads it");
        ck_assert_uint_eq(saves_under(&home), 1);
        record_release(&game);
        json_decref(d.trace);
        process_terminate(&d.server);
        scratch_remove(&home);
    }
}

START_TEST(the_window_closes_though_nobody_reads_its_trace)
{
    const folder home = scratch_folder();
    desktop d;
    desktop_open(
        &d, WORDS("--level=labyrinth", "--mode=peaceful", "--autopilot", "--speed=60", "--trace"),
        WORDS("XDG_DATA_HOME", home.path));
    while (saves_under(&home) == 0) { /* Its first three seconds are more than a pipe holds. */
        os_sleep(20 * NS_PER_MS);
    }
    kill(d.game.pid, SIGTERM);
    siginfo_t end;
    ck_assert_int_eq(waitid(P_PID, (id_t)d.game.pid, &end, WEXITED | WNOWAIT), 0);
    ck_assert(end.si_code == CLD_EXITED && end.si_status == 0);
    process_close_output(&d.game);
    desktop_await_exit(&d);
    scratch_remove(&home);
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

START_TEST(rules_that_combine_are_played_saved_scored_and_replayed)
{
    const folder data = scratch_folder();
    const char *const *env = WORDS("XDG_DATA_HOME", data.path);
    desktop d;
    desktop_open(
        &d,
        WORDS("--rules=walls,portals,poison", "--size=40x1", "--start=0,0", "--seed=1", "--trace"),
        env);
    desktop_expect(&d, "{'state':'ready','rules':['walls','portals','poison']}");
    desktop_keys_at_once(&d, "Right");
    desktop_await(&d, "{'tick':1}");
    desktop_close(&d);

    desktop_open(&d, WORDS("resume", "--trace"), env);
    desktop_expect(&d, "{'state':'paused','rules':['walls','portals','poison']}");
    desktop_keys(&d, "space");
    desktop_await(&d, "{'state':'over'}");
    json_t *end = json_incref(d.trace);
    desktop_close(&d);

    const outcome listed = process_run(WORDS("scores", "--json"), NULL, env);
    assert_contains(listed.out, "rules=poison,portals,walls");
    const char *name = strstr(listed.out, "replays/");
    char path[FOLDER_PATH_SIZE];
    snprintf(path, sizeof path, "%s/serpentine/%.*s", data.path, (int)strcspn(name, "\""), name);
    json_t *replayed =
        json_loads(process_run(WORDS("replay", path, "--json"), NULL, NULL).out, 0, NULL);
    ck_assert(json_equal(end, replayed));
    json_decref(replayed);
    json_decref(end);
    scratch_remove(&data);
}

START_TEST(with_nothing_to_resume_it_says_so)
{
    const outcome refused = process_run(WORDS("resume"), NULL, NULL);
    assert_status(refused, 1);
    assert_contains(refused.err, "no unfinished game");
}

SUITE(rules_that_combine_are_played_saved_scored_and_replayed, sighup_saves_the_game,
      the_game_is_saved_when_the_x_server_ends, a_pipe_gets_one_final_record_and_holds_nothing_up,
      the_window_closes_though_nobody_reads_its_trace, sigterm_saves_the_game,
      sigint_saves_the_game, a_recorded_game_replays_to_the_same_end,
      with_nothing_to_resume_it_says_so)
