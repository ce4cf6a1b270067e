/* Records of each version of the format. They and their pinned lines never change, but a line may
 * gain keys. */
#include <stdio.h>

#include <serpentine/snake_rules.h>

#include "support/frozen.h"
#include "support/process.h"
#include "support/suite.h"

/* Beside these, each rule has a sample of its own name. */
static const char *const NAMES[] = {"classic",  "sprint",     "campaign",  "daily",         "match",
                                    "maze",     "fixed-food", "ladders",   "ladders-house", "rules",
                                    "first-to", "puzzle",     "adventure", "challenge"};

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

SUITE(each_sample_replays_to_its_pinned_line,
      each_rule_has_a_sample_that_replays_to_its_pinned_line)
