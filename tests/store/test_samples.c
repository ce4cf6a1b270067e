/* Records that version 1 wrote. They and their pinned lines never change. */
#include <stdio.h>

#include "store/files.h"
#include "support/process.h"
#include "support/suite.h"

static const char *const NAMES[] = {"classic",    "walls",    "portals",      "poison", "peaceful",
                                    "sprint",     "campaign", "daily",        "match",  "maze",
                                    "fixed-food", "ladders",  "ladders-house"};

START_TEST(each_sample_replays_to_its_pinned_line)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char path[PROCESS_LINE_SIZE];
        snprintf(path, sizeof path, SAMPLES "/records/%s.json", NAMES[i]);
        const outcome result = process_run(WORDS("replay", path, "--json"), NULL, NULL);
        assert_status(result, 0);
        snprintf(path, sizeof path, SAMPLES "/records/%s.end", NAMES[i]);
        size_t size = 0;
        char *pinned = file_read(path, PROCESS_TEXT_SIZE, &size, NULL);
        require(pinned != NULL);
        ck_assert_msg(strcmp(result.out, pinned) == 0, "%s ends as %.900s", NAMES[i], result.out);
        free(pinned);
    }
}
END_TEST

SUITE(each_sample_replays_to_its_pinned_line)
