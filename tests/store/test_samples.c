/* Records of each version of the format. They and their pinned lines never change, but a line may
 * gain keys. */
#include <stdio.h>

#include "support/frozen.h"
#include "support/process.h"
#include "support/suite.h"

static const char *const NAMES[] = {"classic",    "walls",    "portals",       "poison", "peaceful",
                                    "sprint",     "campaign", "daily",         "match",  "maze",
                                    "fixed-food", "ladders",  "ladders-house", "rules"};

START_TEST(each_sample_replays_to_its_pinned_line)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char path[PROCESS_LINE_SIZE];
        snprintf(path, sizeof path, SAMPLES "/records/%s.json", NAMES[i]);
        const outcome result = process_run(WORDS("replay", path, "--json"), NULL, NULL);
        assert_status(result, 0);
        snprintf(path, sizeof path, SAMPLES "/records/%s.end", NAMES[i]);
        json_t *pinned = frozen_load(path);
        json_t *line = json_loads(result.out, 0, NULL);
        assert_as_released(line, pinned, NAMES[i]);
        json_decref(line);
        json_decref(pinned);
    }
}
END_TEST

SUITE(each_sample_replays_to_its_pinned_line)
