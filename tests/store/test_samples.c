/* Records of each version of the format. They and their pinned lines never change, but a line may
 * gain keys. */
#include <stdio.h>

#include <serpentine/snake_rules.h>

#include "data_folder.h"
#include "store/record_file.h"
#include "support/frozen.h"
#include "support/process.h"
#include "support/suite.h"

/* Beside these, each rule has a sample of its own name. */
static const char *const NAMES[] = {
    "classic",    "sprint",    "campaign",       "daily",          "match",       "maze",
    "fixed-food", "ladders",   "ladders-house",  "rules",          "first-to",    "puzzle",
    "adventure",  "challenge", "ladders-either", "ladders-places", "ladders-real"};

static void check_sample(const char *name)
{
    char path[PROCESS_LINE_SIZE];
    snprintf(path, sizeof path, SAMPLES "/records/%s.json", name);
    const outcome result = process_run(WORDS("replay", path, "--json"), NULL, NULL);
    assert_status(result, 0);
    snprintf(path, sizeof path, SAMPLES "/records/%s.end", name);
    json_t *pinned = frozen_load(path);
    json_t *line = json_loads(result.out, 0, NULL);
    assert_as_released(line, pinned, name);
    json_decref(line);
    json_decref(pinned);
}

START_TEST(each_sample_replays_to_its_pinned_line)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        check_sample(NAMES[i]);
    }
}
END_TEST

START_TEST(each_rule_has_a_sample_that_replays_to_its_pinned_line)
{
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        check_sample(sp_snake_rule_at(i)->name);
    }
}
END_TEST

START_TEST(the_newer_options_of_ladders_are_read_and_written_back_whole)
{
    static const char *const paths[] = {SAMPLES "/records/ladders-either.json",
                                        SAMPLES "/records/ladders-places.json",
                                        SAMPLES "/records/ladders-real.json"};
    const folder data = data_create();
    const data_path copy = data_path_of(&data, "copy.json");
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        record r = {0};
        require(record_read(&r, paths[i], NULL) == FILE_GOOD);
        require(record_write(&r, copy.text, NULL) == SP_OK);
        json_t *written = frozen_load(copy.text);
        json_t *pinned = frozen_load(paths[i]);
        assert_as_released(written, pinned, paths[i]);
        ck_assert_int_eq(json_integer_value(json_object_get(written, "version")), 2);
        json_decref(written);
        json_decref(pinned);
        record_release(&r);
    }
    data_destroy(data);
}
END_TEST

SUITE(the_newer_options_of_ladders_are_read_and_written_back_whole,
      each_sample_replays_to_its_pinned_line,
      each_rule_has_a_sample_that_replays_to_its_pinned_line)
