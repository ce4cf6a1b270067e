/* What a record file may not say. Each case is a frozen sample with a change. */
#include <stdio.h>

#include "store/record_file.h"
#include "support/scratch.h"
#include "support/suite.h"

static const struct {
    const char *sample, *change, *cause;
} DAMAGE[] = {
    {"fixed-food", "{'commands':['RDRULUU']}", "move 7 comes after the end"},
    {"fixed-food", "{'commands':['RDX']}", "move 3 is 'X'"},
    {"fixed-food", "{'commands':['RDRUL']}", "do not give its stated result"},
    {"fixed-food", "{'result':{'scores':[3]}}", "seat 0 scores 2, not 3"},
    {"fixed-food", "{'result':{'finished':false}}", "\"finished\""},
    {"fixed-food", "{'setup':{'food_at':'9,9'}}", "off the 3x2 board"},
    {"classic", "{'game':'chess'}", "'chess' is not snake or ladders"},
    {"classic", "{'setup':{'seed':1}}", "\"seed\" is not a string"},
    {"classic", "{'setup':{'seed':'18446744073709551616'}}", "\"seed\""},
    {"classic", "{'setup':{'speed':0}}", "\"speed\" is not a whole number from 1 to 60"},
    {"classic", "{'setup':{'players':4,'rivals':4}}", "8 snakes"},
    {"walls", "{'setup':{'width':2000000000}}", "up to 256"},
    {"maze", "{'setup':{'mazes':[]}}", "\"mazes\""},
    {"maze", "{'setup':{'mazes':['?']}}", "\"mazes\""},
    {"campaign", "{'setup':{'stage':60}}", "\"mazes\""},
    {"daily", "{'setup':{'variant':'daily'}}", "\"variant\""},
    {"match", "{'commands':['U','UU']}", "all of one length"},
    {"ladders", "{'commands':'1 7'}", "throw 2 is not one that 1d6 can show"},
    {"ladders", "{'commands':'1 0'}", "throw 2"},
    {"ladders", "{'commands':'6 6','setup':{'board':{'squares':6,'jumps':[]}}}",
     "throw 2 comes after the end"},
    {"ladders", "{'setup':{'board':{'jumps':[[5,9],[9,5]]}}}", "loop"},
    {"ladders", "{'setup':{'people':['Ada','Ada']}}", "Ada"},
    {"ladders", "{'setup':{'people':['\\u001b','Ben']}}", "\\x1"},
    {"ladders-house", "{'commands':'1+2 3'}", "throw 2"},
};

/* Returns the sample with `change` laid over it. That is JSON with ' for ". */
static json_t *changed(const char *sample, const char *change)
{
    char text[512];
    snprintf(text, sizeof text, SAMPLES "/records/%s.json", sample);
    json_t *json = json_load_file(text, 0, NULL);
    snprintf(text, sizeof text, "%s", change);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    json_t *patch = json_loads(text, 0, NULL);
    ck_assert_int_eq(json_object_update_recursive(json, patch), 0);
    json_decref(patch);
    return json;
}

/* Takes over `json`. */
static void assert_verdict(json_t *json, file_verdict expected, const char *cause)
{
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "game.json", path));
    ck_assert_int_eq(json_dump_file(json, path, JSON_COMPACT), 0);
    json_decref(json);
    record r = {0};
    sp_error error = {0};
    const file_verdict verdict = record_read(&r, path, &error);
    scratch_remove(&scratch);
    ck_assert_msg(verdict == expected, "verdict %d for '%s': %s", verdict, cause, error.message);
    assert_contains(error.message, cause);
    ck_assert((r.commands != NULL) == (verdict == FILE_GOOD));
    ck_assert(verdict == FILE_GOOD || strncmp(error.message, path, strlen(path)) == 0);
    record_release(&r);
}

START_TEST(damage_is_refused_with_its_cause)
{
    for (size_t i = 0; i < COUNT_OF(DAMAGE); i++) {
        assert_verdict(changed(DAMAGE[i].sample, DAMAGE[i].change), FILE_DAMAGED, DAMAGE[i].cause);
    }
}
END_TEST

START_TEST(unknown_keys_are_ignored_but_not_a_newer_version)
{
    assert_verdict(changed("classic", "{'note':[1],'setup':{'note':{}}}"), FILE_GOOD, "");
    assert_verdict(changed("classic", "{'version':3,'game':'chess'}"), FILE_NEWER, "newer");
}
END_TEST

START_TEST(what_this_version_lacks_is_newer)
{
    static const char *const CASES[][2] = {{"{'setup':{'rules':{'lava':1}}}", "'lava'"},
                                           {"{'setup':{'rules':{'walls':99}}}", "revision 99"},
                                           {"{'setup':{'needs':['rules','tilt']}}", "'tilt'"},
                                           {"{'setup':{'mode':'zen'}}", "'zen'"}};
    assert_verdict(changed("rules", "{}"), FILE_GOOD, "");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_verdict(changed("rules", CASES[i][0]), FILE_NEWER, CASES[i][1]);
    }
}
END_TEST

START_TEST(an_absent_key_has_its_frozen_value)
{
    json_t *json = changed("fixed-food", "{}");
    require(json_object_del(json_object_get(json, "setup"), "food") == 0);
    require(json_object_del(json_object_get(json, "setup"), "stage") == 0);
    assert_verdict(json, FILE_GOOD, "");
}
END_TEST

START_TEST(a_daily_game_does_not_depend_on_what_its_day_picks)
{
    assert_verdict(changed("daily", "{'setup':{'day':1}}"), FILE_GOOD, "");
}
END_TEST

/* Every tick is a drawn round, and every round copies a long list of food. */
START_TEST(a_small_file_cannot_ask_for_much_work)
{
    enum {
        ROUNDS = 20000,
        CELL = sizeof "0,0"
    };
    json_t *json = changed("match", "{}");
    char *food = calloc(ROUNDS + 1, CELL);
    require(food != NULL);
    for (size_t i = 0; i < ROUNDS; i++) {
        memcpy(food + i * CELL, "0,0 ", CELL + 1);
    }
    json_t *setup = json_object_get(json, "setup");
    json_object_set_new(setup, "food_at", json_string(food));
    json_object_set_new(setup, "mazes", json_pack("[s]", ".1..2.\n......\n......\n......\n"));
    memset(food, 'U', ROUNDS);
    json_object_set_new(json, "commands", json_pack("[s#s#]", food, ROUNDS, food, ROUNDS));
    free(food);
    assert_verdict(json, FILE_DAMAGED, "cells searched");
}
END_TEST

START_TEST(a_game_past_the_limit_is_not_written)
{
    record r = {0};
    ck_assert_int_eq(record_read(&r, SAMPLES "/records/match.json", NULL), FILE_GOOD);
    r.count = RECORD_MAX_MOVES / 2 + 1;
    sp_error error = {0};
    ck_assert_int_eq(record_write(&r, "/dev/null", &error), SP_ERR_INVALID);
    assert_contains(error.message, "40000002 moves, and the limit is 40000000");
    record_release(&r);
}
END_TEST

SUITE(what_this_version_lacks_is_newer, an_absent_key_has_its_frozen_value,
      damage_is_refused_with_its_cause, unknown_keys_are_ignored_but_not_a_newer_version,
      a_daily_game_does_not_depend_on_what_its_day_picks, a_small_file_cannot_ask_for_much_work,
      a_game_past_the_limit_is_not_written)
