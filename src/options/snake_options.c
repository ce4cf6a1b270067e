/* How each of Snake's options is spelt. */
#include "options/snake_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"

static const char *const SPEED_NAMES[] = {"slow", "normal", "fast", NULL};
static const int SPEEDS[] = {SNAKE_SPEED_SLOW, SNAKE_SPEED_NORMAL, SNAKE_SPEED_FAST};
static const char *const REVERSE_NAMES[] = {"allow", "ignore", "crash", NULL};
static const char *const STRENGTH_NAMES[] = {"easy", "normal", "hard", NULL};
static const char *const GOAL_NAMES[] = {"25", "50", "100", NULL};
static const int GOALS[] = {SNAKE_GOAL_SHORT, 2 * SNAKE_GOAL_SHORT, SNAKE_GOAL_LONG};

const char *snake_speed_name(int speed)
{
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        if (SPEEDS[i] == speed) {
            return SPEED_NAMES[i];
        }
    }
    return NULL;
}

static const char *skip_spaces(const char *text)
{
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

/* Reads "row,col", and the white space after it. */
static bool scan_cell(const char **cursor, sp_cell *cell)
{
    const char *at = *cursor;
    uint64_t row = 0;
    uint64_t col = 0;
    if (!sp_scan_number(&at, INT32_MAX, &row) || *at != ',') {
        return false;
    }
    at = skip_spaces(at + 1);
    if (!sp_scan_number(&at, INT32_MAX, &col) || (*at != '\0' && !isspace((unsigned char)*at))) {
        return false;
    }
    *cell = (sp_cell){(int32_t)row, (int32_t)col};
    *cursor = skip_spaces(at);
    return true;
}

static sp_status refuse_cell(const char *text, size_t size, sp_error *error)
{
    return sp_fail(error, SP_ERR_INVALID, "'%s' is not a cell such as 2,5 (row,column from 0)",
                   sp_quote_bytes(text, size).text);
}

static sp_status set_size(snake_setup *setup, const char *text, sp_error *error)
{
    return value_size(text, INT32_MAX, &setup->rules.width, &setup->rules.height, error);
}

static sp_status set_width(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 1, INT32_MAX, &setup->rules.width, error);
}

static sp_status set_height(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 1, INT32_MAX, &setup->rules.height, error);
}

static sp_status set_speed(snake_setup *setup, const char *text, sp_error *error)
{
    int named = 0;
    if (value_word(text, SPEED_NAMES, &named, NULL) == SP_OK) {
        setup->speed = SPEEDS[named];
    } else if (value_int(text, 1, SNAKE_SPEED_MAX, &setup->speed, NULL) != SP_OK) {
        return value_refuse(text, "slow, normal, fast or a whole number from 1 to 60", error);
    }
    return SP_OK;
}

static sp_status set_seed(snake_setup *setup, const char *text, sp_error *error)
{
    const sp_status status = value_number(text, 0, UINT64_MAX, &setup->seed, error);
    setup->has_seed |= status == SP_OK;
    return status;
}

static sp_status set_start(snake_setup *setup, const char *text, sp_error *error)
{
    const char *at = skip_spaces(text);
    sp_cell cell;
    if (!scan_cell(&at, &cell) || *at != '\0') {
        return refuse_cell(text, strlen(text), error);
    }
    setup->rules.start = cell;
    setup->has_start = true;
    return SP_OK;
}

static sp_status set_food_at(snake_setup *setup, const char *text, sp_error *error)
{
    sp_cell *food = calloc(strlen(text) / strlen("0,0 ") + 1, sizeof *food);
    if (food == NULL) {
        return sp_fail_memory(error);
    }
    size_t count = 0;
    for (const char *at = skip_spaces(text); *at != '\0'; count++) {
        if (!scan_cell(&at, &food[count])) {
            free(food);
            return refuse_cell(at, strcspn(at, " \t\r\n"), error);
        }
    }
    free(setup->food);
    setup->food = food;
    setup->food_count = count;
    return SP_OK;
}

static sp_status set_wrap(snake_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->rules.wrap, error);
}

static sp_status set_reverse(snake_setup *setup, const char *text, sp_error *error)
{
    int rule = (int)setup->rules.reverse;
    const sp_status status = value_word(text, REVERSE_NAMES, &rule, error);
    setup->rules.reverse = (sp_reverse)rule;
    return status;
}

static sp_status set_autopilot(snake_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->autopilot, error);
}

static sp_status set_mode(snake_setup *setup, const char *text, sp_error *error)
{
    const char *names[MODE_COUNT + 1] = {NULL};
    for (size_t i = 0; i < MODE_COUNT; i++) {
        names[i] = SNAKE_MODES[i].name;
    }
    int mode = 0;
    const sp_status status = value_word(text, names, &mode, error);
    if (status == SP_OK) {
        setup->mode = (snake_mode)mode;
        snake_setup_unload(setup);
    }
    return status;
}

static sp_status set_level(snake_setup *setup, const char *text, sp_error *error)
{
    const size_t length = strlen(text);
    if (length == 0 || length >= sizeof setup->level) {
        return value_refuse(text, "a maze's name, none or the path of a file", error);
    }
    memcpy(setup->level, text, length + 1);
    if (sp_same_word(text, "none")) {
        setup->level[0] = '\0';
    }
    snake_setup_unload(setup);
    return SP_OK;
}

static sp_status set_food(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 1, SP_SNAKE_MAX_FOODS, &setup->rules.foods, error);
}

static sp_status set_players(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 0, SP_SNAKE_MAX_SNAKES, &setup->players, error);
}

static sp_status set_rivals(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 0, SP_SNAKE_MAX_SNAKES, &setup->rivals, error);
}

static sp_status set_strength(snake_setup *setup, const char *text, sp_error *error)
{
    int strength = (int)setup->strength;
    const sp_status status = value_word(text, STRENGTH_NAMES, &strength, error);
    setup->strength = (rival_strength)strength;
    return status;
}

static sp_status set_rounds(snake_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 1, SNAKE_MAX_ROUNDS, &setup->rounds, error);
}

static sp_status set_goal(snake_setup *setup, const char *text, sp_error *error)
{
    int index = 0;
    const sp_status status = value_word(text, GOAL_NAMES, &index, error);
    if (status == SP_OK) {
        setup->goal = GOALS[index];
    }
    return status;
}

static sp_status set_rising(snake_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->rising, error);
}

static sp_status set_date(snake_setup *setup, const char *text, sp_error *error)
{
    const sp_status status = value_date(text, &setup->day, error);
    setup->has_day |= status == SP_OK;
    return status;
}

static sp_status set_stage(snake_setup *setup, const char *text, sp_error *error)
{
    int stage = setup->stage + 1;
    const sp_status status = value_int(text, 1, snake_campaign_length(), &stage, error);
    setup->stage = stage - 1;
    return status;
}

static const struct option_spec {
    const char *name;
    snake_options bit;
    sp_status (*set)(snake_setup *setup, const char *text, sp_error *error);
} OPTIONS[] = {
    {"mode", OPTION_MODE, set_mode},
    {"level", OPTION_LEVEL, set_level},
    {"size", OPTION_SIZE, set_size},
    {"width", OPTION_WIDTH, set_width},
    {"height", OPTION_HEIGHT, set_height},
    {"speed", OPTION_SPEED, set_speed},
    {"rising", OPTION_RISING, set_rising},
    {"seed", OPTION_SEED, set_seed},
    {"start", OPTION_START, set_start},
    {"food", OPTION_FOOD, set_food},
    {"food-at", OPTION_FOOD_AT, set_food_at},
    {"wrap", OPTION_WRAP, set_wrap},
    {"reverse", OPTION_REVERSE, set_reverse},
    {"autopilot", OPTION_AUTOPILOT, set_autopilot},
    {"players", OPTION_PLAYERS, set_players},
    {"rivals", OPTION_RIVALS, set_rivals},
    {"strength", OPTION_STRENGTH, set_strength},
    {"rounds", OPTION_ROUNDS, set_rounds},
    {"goal", OPTION_GOAL, set_goal},
    {"date", OPTION_DATE, set_date},
    {"stage", OPTION_STAGE, set_stage},
};

static const struct option_spec *find_option(const char *name)
{
    return value_find(name, OPTIONS, COUNT_OF(OPTIONS), sizeof *OPTIONS);
}

snake_options snake_option_named(const char *name)
{
    const struct option_spec *option = find_option(name);
    return option != NULL ? option->bit : 0;
}

const char *snake_option_name(snake_options options)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if ((OPTIONS[i].bit & options) != 0) {
            return OPTIONS[i].name;
        }
    }
    return "";
}

sp_status snake_setup_set(snake_setup *setup, const char *name, const char *text, sp_error *error)
{
    const struct option_spec *option = find_option(name);
    if (option == NULL) {
        return value_refuse(name, "an option of Snake", error);
    }
    const sp_status status = option->set(setup, text, error);
    if (status == SP_OK) {
        setup->given |= option->bit;
    }
    return status;
}
