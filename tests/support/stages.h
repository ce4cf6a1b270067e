/* Stages for tests, from level texts of their own, so that none depends on a stage that ships. */
#ifndef TESTS_SUPPORT_STAGES_H
#define TESTS_SUPPORT_STAGES_H

#include <string.h>

#include "options/snake_setup.h"
#include "store/levels.h"
#include "support/suite.h"

/* Returns a prepared set-up, which the caller releases. The level's `id` may be a shipped one. */
static inline snake_setup stage_setup(const char *text)
{
    snake_setup setup = snake_setup_default();
    sp_error error = {0};
    setup.mode = MODE_ADVENTURE;
    setup.levels[0] = sp_snake_level_parse(text, strlen(text), "test", &error);
    ck_assert_msg(setup.levels[0] != NULL, "%s", error.message);
    setup.level_count = 1;
    snake_setup_apply_stage(&setup);
    ck_assert_msg(levels_prepare(&setup, &error) == SP_OK, "%s", error.message);
    return setup;
}

#endif
