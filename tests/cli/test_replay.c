/* --record and `replay --json`, through the real program. */
#include "store/record_file.h"
#include "support/process.h"
#include "support/suite.h"

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif

/* A sanitizer reserves far more address space than any cap allows. */
#if defined(SANITIZED) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
static const char CAPPED_REPLAY[] = "exec \"$0\" replay \"$1\" --json";
#else
static const char CAPPED_REPLAY[] = "ulimit -v 262144 && exec \"$0\" replay \"$1\" --json";
#endif

static const char *last_line(const char *text)
{
    const char *line = text;
    for (const char *at = text; at[0] != '\0' && at[1] != '\0'; at++) {
        line = *at == '\n' ? at + 1 : line;
    }
    return line;
}

START_TEST(a_replay_ends_as_the_game_did)
{
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "game.json", path));
    const char *const *const games[] = {
        WORDS("snake", "run", "--moves", "RRDD", "--trace", "--record", path),
        WORDS("snake", "run", "--moves", "UUUU", "--trace", "--record", path),
        WORDS("snake", "run", "--moves", "", "--mode", "daily", "--trace", "--record", path),
        WORDS("snake", "run", "--moves", "UUUUUUUUUUUUUUUUUUUUUUUU", "--mode", "campaign", "--seed",
              "1", "--trace", "--record", path),
        WORDS("snake", "solve", "--size", "4", "--games", "1", "--trace", "--record", path),
        WORDS("ladders", "run", "--board", "random", "--json", "--record", path),
        WORDS("ladders", "run", "--dice", "2d6", "--rolls", "2 7 12", "--json", "--record", path),
    };
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const outcome played = process_run(games[i], NULL, NULL);
        assert_status(played, 0);
        const outcome replayed = process_run(WORDS("replay", path, "--json"), NULL, NULL);
        assert_status(replayed, 0);
        ck_assert_str_eq(replayed.out, last_line(played.out));
    }
    scratch_remove(&scratch);
}
END_TEST

START_TEST(a_record_can_go_to_standard_output)
{
    const outcome result =
        process_run(WORDS("snake", "run", "--moves", "U", "--record", "/dev/stdout"), NULL, NULL);
    assert_status(result, 0);
    assert_contains(result.out, "-1\n{\"format\":\"serpentine-record\",\"version\":1,");
}
END_TEST

START_TEST(mistakes_are_reported_before_any_play)
{
    const struct {
        const char *const *args;
        int status;
        const char *cause;
    } cases[] = {
        {WORDS("snake", "run", "--moves", "R", "--record", "absent/game"), 1,
         "--record: absent/game"},
        {WORDS("snake", "solve", "--record", "absent/game"), 1, "--record: absent/game"},
        {WORDS("ladders", "run", "--record", "."), 1, "--record: ."},
        {WORDS("snake", "solve", "--games", "2", "--record", "absent/game"), 2, "--games 1"},
        {WORDS("replay", "absent/game", "--json"), 1, "absent/game: cannot read it"},
        {WORDS("replay", "--json"), 2, "FILE is missing"},
        {WORDS("replay", "a", "b"), 2, "'b'"},
        {WORDS("replay", "a", "--json", "--trace"), 2, "--trace"},
        {WORDS("resume", "--theme", "pink"), 2, "--theme: 'pink' is not dark"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome result = process_run(cases[i].args, NULL, NULL);
        assert_status(result, cases[i].status);
        assert_contains(result.err, cases[i].cause);
        ck_assert_str_eq(result.out, "");
    }
}
END_TEST

/* Replays the fixed-food sample with `count` copies of `filler` put in after `mark`. */
static void assert_flood_is_refused(const char *mark, const char *filler, size_t count,
                                    const char *cause)
{
    size_t size = 0;
    char *sample = file_read(SAMPLES "/records/fixed-food.json", RECORD_MAX_BYTES, &size, NULL);
    const size_t length = strlen(filler);
    char *text = malloc(size + count * length + 1);
    require(sample != NULL && text != NULL && strstr(sample, mark) != NULL);
    const size_t head = (size_t)(strstr(sample, mark) - sample) + strlen(mark);
    memcpy(text, sample, size + 1);
    for (size_t i = 0; i < count * length; i++) {
        text[head + i] = filler[i % length];
    }
    memcpy(text + head + count * length, sample + head, size - head + 1);
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "flood.json", path));
    FILE *file = fopen(path, "wb");
    require(file != NULL && fwrite(text, size + count * length, 1, file) == 1 && fclose(file) == 0);
    free(text);
    free(sample);
    process shell;
    process_start(&shell, "/bin/sh", WORDS("-c", CAPPED_REPLAY, PROGRAM, path), NULL);
    const outcome result = process_finish(&shell);
    scratch_remove(&scratch);
    assert_status(result, 1);
    assert_contains(result.err, cause);
}

START_TEST(limits_hold_under_a_memory_cap)
{
    assert_flood_is_refused("\"commands\":[\"", "U", RECORD_MAX_MOVES, "the limit is 40000000");
    assert_flood_is_refused("\"commands\":[\"", "U", RECORD_MAX_BYTES, "larger than the limit");
    assert_flood_is_refused("\"commands\":[", "{},", 5000000, "values");
    assert_flood_is_refused("\"commands\":[", "[", 1000000, "nests deeper");
    assert_flood_is_refused("\"food_at\":\"", "0,0 ", RECORD_MAX_FOOD, "apples");
}
END_TEST

SUITE(a_replay_ends_as_the_game_did,
      POSIX_ONLY(a_record_can_go_to_standard_output, "it names /dev/stdout"),
      mistakes_are_reported_before_any_play,
      POSIX_ONLY(limits_hold_under_a_memory_cap, "it uses the shell's ulimit"))
