#include "store/levels.h"

#include <stdlib.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/snake_challenge.h"
#include "os/os.h"
#include "store/files.h"
#include "store/shipped.h"

bool levels_names_a_file(const snake_setup *setup)
{
    return setup->level[0] != '\0' && shipped_is_file(sp_snake_level_name, setup->level);
}

static void refuse_name(const char *name, sp_error *error)
{
    sp_fail(error, SP_ERR_INVALID, "--level: '%s' is not %snone or a file that exists",
            sp_quote(name).text, shipped_join(sp_snake_level_name).text);
}

static sp_snake_level *read_level(const snake_setup *setup, sp_error *error)
{
    size_t size = 0;
    char *text = file_read(setup->level, SP_LEVEL_MAX_TEXT, &size, error);
    if (text == NULL) {
        if (!levels_names_a_file(setup)) {
            refuse_name(setup->level, error);
        }
        return NULL;
    }
    sp_snake_level *level = sp_snake_level_parse(text, size, setup->level, error);
    free(text);
    return level;
}

static sp_snake_level *load_level(const snake_setup *setup, size_t index, sp_error *error)
{
    const format_spec *format = snake_setup_format_spec(setup);
    if (format->load_stage != NULL && setup->level[0] == '\0') {
        return format->load_stage(setup->stage, error);
    }
    const char *name = setup->mode == MODE_CAMPAIGN ? sp_snake_level_name(index) : setup->level;
    return shipped_has(sp_snake_level_name, name) ? sp_snake_level_named(name, error)
                                                  : read_level(setup, error);
}

/* Loads all of the mazes or none. */
static sp_status load(snake_setup *setup, sp_error *error)
{
    if (snake_setup_format_spec(setup)->load_stage != NULL &&
        snake_setup_check(setup, error) != SP_OK) {
        return SP_ERR_INVALID; /* There may be no such stage. */
    }
    const size_t count = setup->mode == MODE_CAMPAIGN ? (size_t)snake_campaign_length() : 1;
    for (size_t i = 0; i < count; i++, setup->level_count++) {
        sp_error cause = {0};
        setup->levels[i] = load_level(setup, i, &cause);
        if (setup->levels[i] == NULL) {
            snake_setup_unload(setup);
            return sp_fail(error, cause.status, "%s", cause.message);
        }
    }
    if (snake_setup_stage(setup) != NULL) {
        snake_setup_apply_stage(setup);
    } else if (snake_setup_puzzle(setup) != NULL) {
        snake_setup_apply_world(setup);
    }
    return SP_OK;
}

sp_status levels_prepare(snake_setup *setup, sp_error *error)
{
    /* `has_seed` and `has_day` stay as they are, so that the next game draws again. */
    if (snake_setup_format_spec(setup)->has_date) {
        setup->day = setup->has_day ? setup->day : os_today();
        (setup->mode == MODE_CHALLENGE ? challenge_apply_day : snake_setup_apply_day)(setup);
    } else if (!setup->has_seed) {
        setup->seed = os_fresh_seed();
    }
    const bool unloaded = snake_setup_has_maze(setup) && setup->level_count == 0;
    const sp_status status = unloaded ? load(setup, error) : SP_OK;
    const sp_level_settings *stage = snake_setup_stage(setup);
    if (stage != NULL && stage->has_seed) {
        setup->seed = stage->seed;
    }
    return status == SP_OK ? snake_setup_try(setup, error) : status;
}
