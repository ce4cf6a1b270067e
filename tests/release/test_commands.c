/*
 * A command prints and records what it did in 1.0.0, but for added keys. Each frozen run has:
 *
 *   args    the command line, which is run in the folder of the frozen files
 *   shape   an object with the keys that each line of its output had
 *   digest  of those lines, each as compact JSON with sorted keys
 *   record  what --record wrote, or for a daily game the part that the date picks
 *   end     what `replay --json` printed for that record, unless it is only a part
 */
#include <inttypes.h>
#include <unistd.h>

#include "support/frozen.h"
#include "support/process.h"
#include "support/suite.h"

enum {
    MAX_ARGS = 40
};

/* Reads the child's output to its end. */
static uint64_t digest_output(const process *child, json_t *shape)
{
    FILE *output = fdopen(dup(child->output), "r");
    require(output != NULL);
    uint64_t digest = DIGEST_START;
    char text[PROCESS_TEXT_SIZE];
    while (fgets(text, sizeof text, output) != NULL) {
        require(strchr(text, '\n') != NULL);
        json_t *line = json_loads(text, 0, NULL);
        json_t *part = released_part(line, shape);
        char *sorted = json_dumps(part, JSON_COMPACT | JSON_SORT_KEYS);
        require(sorted != NULL);
        digest_text(&digest, sorted);
        free(sorted);
        json_decref(part);
        json_decref(line);
    }
    fclose(output);
    return digest;
}

static void check_output(json_t *run, const char *record_path, const char *what)
{
    const char *args[MAX_ARGS + 3] = {0};
    const json_t *given = json_object_get(run, "args");
    const size_t count = json_array_size(given);
    require(count <= MAX_ARGS);
    for (size_t i = 0; i < count; i++) {
        args[i] = json_string_value(json_array_get(given, i));
    }
    args[count] = "--record";
    args[count + 1] = record_path;

    process child;
    process_start(&child, PROGRAM, args, NULL);
    json_t *digest =
        json_sprintf("%016" PRIx64, digest_output(&child, json_object_get(run, "shape")));
    const outcome result = process_finish(&child);
    assert_status(result, 0);
    assert_as_released(digest, json_object_get(run, "digest"), what);
    json_decref(digest);
}

static void check_replay(json_t *run, const char *record_path, const char *what)
{
    require(json_dump_file(json_object_get(run, "record"), record_path, JSON_COMPACT) == 0);
    const outcome result = process_run(WORDS("replay", record_path, "--json"), NULL, NULL);
    assert_status(result, 0);
    json_t *end = json_loads(result.out, 0, NULL);
    assert_as_released(end, json_object_get(run, "end"), what);
    json_decref(end);
}

static void check_run(json_t *run, const char *record_path)
{
    char *what = json_dumps(json_object_get(run, "args"), JSON_COMPACT);
    check_output(run, record_path, what);
    json_t *written = frozen_load(record_path);
    assert_as_released(written, json_object_get(run, "record"), what);
    json_decref(written);
    if (json_object_get(run, "end") != NULL) {
        check_replay(run, record_path, what);
    }
    free(what);
}

static void check_runs(const char *name)
{
    const folder scratch = scratch_folder();
    char record_path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "record.json", record_path));
    require(chdir(FROZEN) == 0);
    json_t *runs = frozen_load(name);
    require(json_array_size(runs) > 0);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        check_run(json_array_get(runs, i), record_path);
    }
    json_decref(runs);
    scratch_remove(&scratch);
}

START_TEST(snake_run_is_as_released)
{
    check_runs("snake-runs.json");
}
END_TEST

START_TEST(ladders_run_is_as_released)
{
    check_runs("ladders-runs.json");
}
END_TEST

START_TEST(a_year_of_daily_games_is_as_released)
{
    check_runs("daily-runs.json");
}
END_TEST

SUITE(snake_run_is_as_released, ladders_run_is_as_released, a_year_of_daily_games_is_as_released)
