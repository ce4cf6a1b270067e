/* `snake arena`, run as the real program, with bots that are a line of shell each. */
#include <signal.h>
#include <unistd.h>

#include <jansson.h>

#include "base/text.h"
#include "bots/arena.h"
#include "bots/bot.h"
#include "bots/bot_line.h"
#include "report/trace.h"
#include "store/levels.h"
#include "support/process.h"
#include "support/suite.h"

#define ARENA(...) process_run(WORDS("snake", "arena", "--json", __VA_ARGS__), NULL, NULL)

/* A bot that runs `body` for each line of a game that is on. It must not outlast its snake. */
#define EACH_LINE(body)                                                                            \
    "while read -r line; do case $line in *'\"ready\"'*|*'\"playing\"'*) " body ";; esac; done"

#define PATIENT "--timeout=30000"

static const char RIGHT[] = EACH_LINE("echo R");

/* Returns a figure of the bot `index`, or for -1 of the whole arena. */
static double figure(const outcome *run, int index, const char *key)
{
    assert_status(*run, 0);
    json_t *all = json_loads(run->out, 0, NULL);
    const json_t *owner =
        index < 0 ? all : json_array_get(json_object_get(all, "bots"), (size_t)index);
    const json_t *value = json_object_get(owner, key);
    ck_assert_msg(json_is_number(value), "no %s in %.900s", key, run->out);
    const double number = json_number_value(value);
    json_decref(all);
    return number;
}

#define assert_count(run, index, key, expected)                                                    \
    ck_assert_int_eq((int)figure(&(run), index, key), expected)

START_TEST(the_result_depends_on_the_seed_and_not_on_the_threads)
{
#define DUEL "--bot=hard", "--bot", RIGHT, "--size=8", "--wrap", "--games=12", PATIENT
    const outcome one = ARENA(DUEL, "--rules=walls", "--seed=1", "--threads=1");
    const outcome three = ARENA(DUEL, "--rules=walls", "--seed=1", "--threads=3");
    const outcome other = ARENA(DUEL, "--rules=walls", "--seed=2", "--threads=1");
    ck_assert_str_eq(one.out, three.out);
    ck_assert_str_ne(one.out, other.out);
    ck_assert_str_eq(three.err, "");
    ck_assert(figure(&one, 0, "wins") > figure(&one, 1, "wins"));
    ck_assert(figure(&one, 0, "standard_error") > 0);
}

START_TEST(the_autopilot_has_time_to_fill_the_board)
{
    const outcome run = ARENA("--bot=autopilot", "--size=6", "--games=3");
    assert_count(run, 0, "wins", 3);
    assert_count(run, 0, "mean_score", 35);
}

START_TEST(a_bot_reads_bodies_and_its_seat_which_rotates)
{
    static const char TELLER[] = EACH_LINE("echo \"$line\" >&2; echo R");
    const outcome run = ARENA("--bot", TELLER, "--bot=easy", "--size=6", "--games=2", "--threads=1",
                              "--max-ticks=1", PATIENT);
    assert_contains(run.err, "\"body\":[[");
    assert_contains(run.err, "\"you\":0}");
    assert_contains(strstr(run.err, "\"you\":0}"), "\"you\":1}");
    assert_count(run, -1, "stopped", 2);
}

static int append(const char *bytes, size_t size, void *text)
{
    sp_append(text, PROCESS_TEXT_SIZE, "%.*s", (int)size, bytes);
    return 0;
}

START_TEST(a_bots_line_is_the_trace_with_bodies)
{
    snake_setup setup = snake_setup_default();
    setup.players = 3;
    setup.rules.length = 5;
    ck_assert_int_eq(snake_setup_set(&setup, "level", "courtyard", NULL), SP_OK);
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    snake_match m = {0};
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    while (m.state == MATCH_PLAYING) {
        ck_assert_int_eq(match_step(&m, (sp_dir[SP_SNAKE_MAX_SNAKES]){SP_DIR_NONE}, NULL, NULL),
                         SP_OK);
        char text[PROCESS_TEXT_SIZE] = "";
        ck_assert(bot_line_write(&m, 2, append, text));
        json_t *sent = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
        json_t *expected = trace_line(&m, false, true);
        json_object_set_new(expected, "you", json_integer(2));
        ck_assert_msg(json_equal(sent, expected), "%.900s", text);
        json_decref(sent);
        json_decref(expected);
    }
    match_release(&m);
    snake_setup_release(&setup);
}

START_TEST(every_game_ends_and_the_most_apples_win)
{
    const outcome endless = ARENA("--bot", RIGHT, "--bot=hard", "--mode=peaceful", "--size=5",
                                  "--games=2", "--seed=1", PATIENT);
    assert_count(endless, -1, "max_ticks", 500);
    const outcome stopped = ARENA("--bot", RIGHT, "--bot=hard", "--mode=peaceful", "--games=2",
                                  "--seed=1", "--max-ticks=100", PATIENT);
    assert_count(stopped, -1, "stopped", 2);
    assert_count(stopped, 1, "wins", 2);
}

START_TEST(a_bot_that_fails_is_named_and_forfeits)
{
    static const char *const CASES[][2] = {
        {"exit 3", "exited with status 3"},
        {"read -r line; kill -s KILL $$", "was killed by signal 9"},
        {"exec >&-; sleep 60", "closed its output"},
        {"yes R", "floods its output: it gave more answers"},
        {"yes R | tr -d '\\n'", "floods its output: it wrote a line"},
        {EACH_LINE("printf 'left\\033\\n'"), "answered 'left\\x1"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const outcome run =
            ARENA("--bot", CASES[i][0], "--bot=easy", "--games=2", "--threads=1", PATIENT);
        assert_contains(run.err, "forfeits game 1");
        assert_contains(run.err, CASES[i][1]);
        assert_count(run, 0, "forfeits", 2);
        assert_count(run, 1, "wins", 2);
    }
}

START_TEST(a_bot_that_cannot_start_ends_the_arena)
{
    const outcome run = ARENA("--bot=./no-such-bot", PATIENT);
    assert_status(run, 1);
    assert_contains(run.err, "the bot './no-such-bot' cannot start: the command was not found");
    ck_assert_str_eq(run.out, "");
}

START_TEST(a_silent_bot_forfeits_and_is_started_again)
{
    const outcome run = ARENA("--bot=echo started >&2; cat >/dev/null", "--wrap", "--games=2",
                              "--threads=1", "--timeout=2");
    assert_contains(run.err, "fell 8 answers behind: it is too slow");
    assert_contains(strstr(run.err, "behind"), "started");
    assert_count(run, 0, "forfeits", 2);
    assert_count(run, 0, "timeouts", 2 * (long)BOT_MOST_BEHIND);
}

START_TEST(a_bot_that_never_reads_cannot_hang_the_arena)
{
    const outcome run = ARENA("--bot=sleep 60", "--wrap", "--games=1", "--timeout=1");
    assert_contains(run.err, "does not read its input");
    assert_count(run, 0, "forfeits", 1);
}

/* The first answer comes only with the second line. Taken then, it would steer into the edge. */
START_TEST(a_late_answer_is_never_taken_for_a_later_tick)
{
    static const char LATE[] = "read -r a; read -r b; echo U; echo R; " EACH_LINE("echo R");
    const outcome run = ARENA("--bot", LATE, "--size=5x1", "--start=0,0", "--food-at=0,3",
                              "--games=1", "--timeout=300");
    ck_assert(figure(&run, 0, "timeouts") >= 1);
    assert_count(run, 0, "mean_score", 1);
    assert_count(run, 0, "forfeits", 0);
}

/* The bot and its own child hold a pipe open, which therefore ends only when both have gone. */
START_TEST(no_bot_outlives_the_program)
{
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGKILL};
    signal(SIGINT, SIG_DFL);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        process p;
        process_start(&p, "/bin/sh",
                      WORDS("-c", "exec \"$0\" snake arena --games=1 --bot \"$1\" \"$2\" 2>&1",
                            PROGRAM, "trap '' INT TERM; sleep 99 & echo up >&2; sleep 99", PATIENT),
                      NULL);
        ck_assert_str_eq(process_read_line(&p), "up");
        kill(p.pid, SIGNALS[i]);
        char byte = 0;
        ck_assert_int_eq(read(p.output, &byte, 1), 0);
        const outcome ended = process_finish(&p);
        assert_status(ended, 128 + SIGNALS[i]);
    }
}

START_TEST(the_record_is_the_worst_game_and_holds_no_command)
{
    /* It goes straight to the apple, but in its second game it turns into the edge. */
    static const char MOODY[] = "n=0; " EACH_LINE(
        "case $line in *ready*) n=$((n + 1));; esac; if [ $n = 2 ]; then echo U; else echo R; fi");
    const folder scratch = scratch_folder();
    char path[PROCESS_LINE_SIZE];
    snprintf(path, sizeof path, "%s/worst.json", scratch.path);
    const outcome run = ARENA("--bot", MOODY, "--size=5x1", "--start=0,0", "--food-at=0,3",
                              "--games=3", "--threads=1", "--record", path, PATIENT);
    assert_count(run, -1, "worst_game", 2);
    const outcome replayed = process_run(WORDS("replay", path, "--json"), NULL, NULL);
    assert_status(replayed, 0);
    assert_contains(replayed.out, "\"score\":0");
    json_t *kept = json_load_file(path, 0, NULL);
    char *text = json_dumps(kept, 0);
    ck_assert_ptr_null(strstr(text, "echo"));
    free(text);
    json_decref(kept);
    scratch_remove(&scratch);
}

START_TEST(what_it_cannot_do_is_refused_by_name)
{
    static const char *const CASES[][4] = {
        {"--games=1", "--size=4", "--wrap", "--bot is missing"},
        {"--bot=", "--size=4", "--wrap", "--bot: give"},
        {"--bot=easy", "--bot=hard", "--mode=daily", "--bot: give only one"},
        {"--bot=easy", "--timeout=0", "--wrap", "--timeout"},
        {"--bot=easy", "--max-ticks=x", "--wrap", "--max-ticks"},
        {"--bot=easy", "--rivals=1", "--wrap", "--rivals"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const outcome refused = ARENA(CASES[i][0], CASES[i][1], CASES[i][2]);
        assert_status(refused, 2);
        assert_contains(refused.err, CASES[i][3]);
    }
}

START_TEST(a_refusal_blames_the_bots_and_not_the_rivals)
{
    static const char *const CASES[][5] = {
        {"arena", "--bot=easy", "--bot=hard", "--size=3", "the --bot flags make 2 snakes"},
        {"arena", "--bot=easy", "--wrap", "--first-to=3", "without a second --bot"},
        {"--wrap", "--bot=easy", "--players=0", "--time=30", "without a second --bot"},
        {"--wrap", "--bot=easy", "--players=1", "--size=3", "--players and --bot make 2 snakes"},
        {"--players=1", "--bot=easy", "--speed=5", "--mode=daily", "--bot makes no sense"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const char *const *given = CASES[i];
        const outcome refused =
            process_run(WORDS("snake", given[0], given[1], given[2], given[3]), NULL, NULL);
        assert_status(refused, 2);
        assert_contains(refused.err, given[4]);
        ck_assert_ptr_null(strstr(refused.err, "--rivals"));
    }
}

static int first_count = -1;

static void note_progress(int played, int games)
{
    ck_assert_int_eq(games, 2);
    first_count = first_count < 0 ? played : first_count;
}

START_TEST(progress_is_told_before_the_first_game_ends)
{
    const snake_setup setup = snake_setup_default();
    const arena_plan plan = {.setup = &setup,
                             .terms = {.names = WORDS("easy"), .count = 1, .max_ticks = 5},
                             .games = 2,
                             .threads = 1,
                             .on_progress = note_progress};
    arena_result result;
    ck_assert_int_eq(arena_play(&plan, &result, NULL), SP_OK);
    ck_assert_int_eq(first_count, 0);
}

SUITE(the_result_depends_on_the_seed_and_not_on_the_threads,
      the_autopilot_has_time_to_fill_the_board, a_bot_reads_bodies_and_its_seat_which_rotates,
      a_bots_line_is_the_trace_with_bodies, every_game_ends_and_the_most_apples_win,
      a_bot_that_fails_is_named_and_forfeits, a_bot_that_cannot_start_ends_the_arena,
      a_silent_bot_forfeits_and_is_started_again, a_bot_that_never_reads_cannot_hang_the_arena,
      a_late_answer_is_never_taken_for_a_later_tick, no_bot_outlives_the_program,
      the_record_is_the_worst_game_and_holds_no_command, what_it_cannot_do_is_refused_by_name,
      a_refusal_blames_the_bots_and_not_the_rivals, progress_is_told_before_the_first_game_ends)
