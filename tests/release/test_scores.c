/*
 * A finished game goes into the table that it went into in 1.0.0, under the same key, title and
 * replay name. The records of finished-games.json are left in unscored/, where the window finds
 * them when it starts, and scores.json is the file that 1.0.0 made of them.
 */
#include <time.h>
#include <unistd.h>

#include "os/folders.h"
#include "os/os.h"
#include "support/frozen.h"
#include "support/process.h"
#include "support/suite.h"

static void name_game(char path[PROCESS_LINE_SIZE], size_t number)
{
    snprintf(path, PROCESS_LINE_SIZE, "unscored/%016zx.json", number);
}

/* Returns how many there are. */
static size_t leave_games(void)
{
    json_t *games = frozen_load(FROZEN "finished-games.json");
    const size_t count = json_array_size(games);
    require(os_make_folder("unscored"));
    for (size_t i = 0; i < count; i++) {
        char path[PROCESS_LINE_SIZE];
        name_game(path, i);
        require(json_dump_file(json_array_get(games, i), path, JSON_COMPACT) == 0);
    }
    json_decref(games);
    return count;
}

static void await_scoring(size_t number)
{
    char path[PROCESS_LINE_SIZE];
    name_game(path, number);
    const time_t deadline = time(NULL) + PROCESS_PATIENCE_SECONDS;
    while (access(path, F_OK) == 0) {
        require(time(NULL) < deadline);
        os_sleep(5 * NS_PER_MS);
    }
}

/* Gives the tables by key, since their order follows the times of the files in unscored/. */
static json_t *load_scores(const char *path)
{
    json_t *file = frozen_load(path);
    const json_t *tables = json_object_get(file, "tables");
    json_t *by_key = json_object();
    for (size_t i = 0; i < json_array_size(tables); i++) {
        json_t *table = json_array_get(tables, i);
        json_object_set(by_key, json_string_value(json_object_get(table, "key")), table);
    }
    json_object_set_new(file, "tables", by_key);
    return file;
}

static void check_replays_exist(const json_t *table)
{
    const json_t *rows = json_object_get(table, "rows");
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *replay = json_string_value(json_object_get(json_array_get(rows, i), "replay"));
        ck_assert_msg(access(replay, R_OK) == 0, "%s is missing", replay);
    }
}

static void check_scores(void)
{
    json_t *released = load_scores(FROZEN "scores.json");
    json_t *written = load_scores("scores.json");
    const json_t *tables = json_object_get(written, "tables");
    const char *key = NULL;
    json_t *table = NULL;
    json_object_foreach(json_object_get(released, "tables"), key, table)
    {
        ck_assert_msg(json_object_get(tables, key) != NULL, "no table has the key '%s'", key);
        assert_as_released(json_object_get(tables, key), table, key);
        check_replays_exist(table);
    }
    require(json_object_size(tables) == json_object_size(json_object_get(released, "tables")));
    assert_as_released(written, released, "scores.json");
    json_decref(written);
    json_decref(released);
}

START_TEST(keys_titles_and_replay_names_are_as_released)
{
    const folder home = scratch_folder();
    require(chdir(home.path) == 0);
    require(os_make_folder("serpentine") && chdir("serpentine") == 0);
    const size_t count = leave_games();

    process child;
    process_start(&child, PROGRAM, WORDS("--mute"),
                  WORDS("XDG_DATA_HOME", home.path, "SDL_VIDEODRIVER", "dummy"));
    for (size_t i = 0; i < count; i++) {
        await_scoring(i);
    }
    process_terminate(&child);
    check_scores();

    require(chdir("/") == 0);
    scratch_remove(&home);
}
END_TEST

SUITE(keys_titles_and_replay_names_are_as_released)
