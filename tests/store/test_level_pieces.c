/* A level's pieces and settings in score keys and records. */
#include <stdio.h>

#include "store/record_file.h"
#include "store/score_rules.h"
#include "support/matches.h"
#include "support/scratch.h"

static snake_match match_in(const folder *f, const char *level)
{
    char path[sizeof f->path + 16];
    snprintf(path, sizeof path, "%s/level.txt", f->path);
    FILE *file = fopen(path, "w");
    require(file != NULL && fputs(level, file) >= 0 && fclose(file) == 0);
    return match_of(0, (const char *const[]){"level", path, "seed", "1", NULL});
}

static bool share_a_table(const char *one, const char *other)
{
    const folder f = scratch_folder();
    snake_match a = match_in(&f, one);
    snake_match b = match_in(&f, other);
    const score_table first = score_rules_of_snake(&a.setup);
    const score_table second = score_rules_of_snake(&b.setup);
    match_release(&a);
    match_release(&b);
    scratch_remove(&f);
    return strcmp(first.key, second.key) == 0;
}

START_TEST(only_what_bears_on_play_separates_scores)
{
    static const char KEY[] = "title A\nkey k\n1.k.\n";
    ck_assert(share_a_table(KEY, "title B\nid b\nidea Fetch it\nworld desert\nkey $\n1.$.\n"));
    ck_assert(!share_a_table(KEY, "title A\nice k\n1.k.\n"));
    ck_assert(!share_a_table(KEY, "title A\nkey k\nlength 2\n1.k.\n"));
    ck_assert(!share_a_table("1...\n", "title A\nwrap on\n1...\n"));
}

/* Returns the version of the record of a game in the level, once that has been read back. */
static json_int_t recorded_version(const char *level)
{
    const folder f = scratch_folder();
    char path[sizeof f.path + 16];
    snprintf(path, sizeof path, "%s/game.json", f.path);
    snake_match m = match_in(&f, level);
    record written = {0};
    record read = {0};
    require(record_of_snake(&written, &m, false, NULL) == SP_OK);
    require(record_write(&written, path, NULL) == SP_OK);
    record_read(&read, path, NULL);
    require(read.snake.level_count == 1);
    ck_assert_str_eq(sp_snake_level_get_info(read.snake.levels[0]).text,
                     sp_snake_level_get_info(m.setup.levels[0]).text);
    json_t *json = json_load_file(path, 0, NULL);
    const json_int_t version = json_integer_value(json_object_get(json, "version"));
    json_decref(json);
    record_release(&written);
    record_release(&read);
    match_release(&m);
    scratch_remove(&f);
    return version;
}

START_TEST(a_record_is_newer_only_if_its_level_needs_it)
{
    ck_assert_int_eq(recorded_version("title A\nwall X\n1..X\n"), 1);
    ck_assert_int_eq(recorded_version("title A\nkey k\n1..k\n"), 2);
    ck_assert_int_eq(recorded_version("title A\nrules bonus\n1...\n"), 2);
}

START_TEST(a_record_holds_the_revisions_of_its_level_s_rules)
{
    const folder f = scratch_folder();
    char path[sizeof f.path + 16];
    snprintf(path, sizeof path, "%s/game.json", f.path);
    snake_match m = match_in(&f, "title A\nrules bonus\n1...\n");
    record game = {0};
    require(record_of_snake(&game, &m, false, NULL) == SP_OK);
    require(record_write(&game, path, NULL) == SP_OK);
    record_release(&game);
    json_t *json = json_load_file(path, 0, NULL);
    json_t *revision =
        json_object_get(json_object_get(json_object_get(json, "setup"), "level_rules"), "bonus");
    ck_assert_int_eq(json_integer_value(revision),
                     sp_snake_rules_first(sp_snake_rules_named("bonus"))->revision);
    json_integer_set(revision, 99);
    require(json_dump_file(json, path, 0) == 0);
    sp_error error = {0};
    game = (record){0};
    record_read(&game, path, &error);
    ck_assert_msg(strstr(error.message, "revision 99 of the rule 'bonus'"), "%s", error.message);
    json_decref(json);
    record_release(&game);
    match_release(&m);
    scratch_remove(&f);
}

SUITE(a_record_holds_the_revisions_of_its_level_s_rules, only_what_bears_on_play_separates_scores,
      a_record_is_newer_only_if_its_level_needs_it)
