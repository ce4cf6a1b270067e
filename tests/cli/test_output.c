/* Every command that prints, when its output has nowhere to go. */
#include <errno.h>
#include <unistd.h>

#include "support/process.h"
#include "support/suite.h"

enum {
    MOST_WORDS = 16
};

static const char SNAKE_RECORD[] = SAMPLES "/records/fixed-food.json";
static const char LADDERS_RECORD[] = SAMPLES "/records/ladders.json";
static const char SCORES[] = SAMPLES "/scores";

static const char *const *const COMMANDS[] = {
    WORDS("--help"),
    WORDS("--version"),
    WORDS("ladders", "odds", "--help"),
    WORDS("snake", "run", "--moves", "RD"),
    WORDS("snake", "run", "--moves", "RD", "--trace"),
    WORDS("snake", "run", "--moves", "-"),
    WORDS("snake", "run", "--moves", "-", "--trace"),
    WORDS("snake", "solve", "--size", "4", "--games", "2"),
    WORDS("snake", "solve", "--size", "4", "--games", "2", "--json"),
    WORDS("snake", "solve", "--size", "4", "--games", "1", "--trace"),
    WORDS("ladders", "run"),
    WORDS("ladders", "run", "--json"),
    WORDS("ladders", "odds"),
    WORDS("ladders", "odds", "--json"),
    WORDS("scores"),
    WORDS("scores", "--json"),
    WORDS("replay", SNAKE_RECORD, "--json"),
    WORDS("replay", LADDERS_RECORD, "--json"),
    WORDS("replay", SNAKE_RECORD, "--trace"),
    WORDS("snake", "--trace"),
};

/* `script` starts the program, but not before the pipe that it inherits has been closed. */
static void assert_each_fails(const char *script, int cause)
{
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *args[MOST_WORDS] = {"-c", script, PROGRAM};
        const bool reads_scores = strcmp(COMMANDS[i][0], "scores") == 0;
        for (size_t word = 0; COMMANDS[i][word] != NULL; word++) {
            args[word + 3] = COMMANDS[i][word];
        }
        process shell;
        process_start(&shell, "/bin/sh", args,
                      reads_scores ? WORDS("XDG_DATA_HOME", SCORES)
                                   : WORDS("SDL_VIDEODRIVER", "dummy"));
        process_close_output(&shell);
        process_write(&shell, "go\nRD");
        const outcome end = process_finish(&shell);
        ck_assert_msg(end.status == 1, "command %zu exits with %d: %.900s", i, end.status, end.err);
        assert_contains(end.err, "serpentine: cannot write the output: ");
        assert_contains(end.err, strerror(cause));
    }
}

START_TEST(a_closed_pipe_is_an_error_and_not_a_signal)
{
    assert_each_fails("read go && exec \"$0\" \"$@\"", EPIPE);
}
END_TEST

START_TEST(a_full_device_is_an_error)
{
    /* Not every system has the device. */
    if (access("/dev/full", W_OK) == 0) {
        assert_each_fails("read go && exec \"$0\" \"$@\" >/dev/full", ENOSPC);
    }
}
END_TEST

SUITE(a_closed_pipe_is_an_error_and_not_a_signal, a_full_device_is_an_error)
