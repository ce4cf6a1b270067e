#include "record/snake_setup.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "record/values.h"

static const char *const SPEED_NAMES[] = {"slow", "normal", "fast", NULL};
static const int SPEEDS[] = {SNAKE_SPEED_SLOW, SNAKE_SPEED_NORMAL, SNAKE_SPEED_FAST};
static const char *const REVERSE_NAMES[] = {"allow", "ignore", "crash", NULL};

snake_setup snake_setup_default(void)
{
    return (snake_setup){.rules = {.width = 24, .height = 16, .reverse = SP_REVERSE_IGNORE},
                         .speed = SNAKE_SPEED_NORMAL};
}

sp_status snake_setup_copy(snake_setup *copy, const snake_setup *setup, sp_error *error)
{
    *copy = *setup;
    if (setup->food != NULL) {
        copy->food = calloc(setup->food_count + 1, sizeof *copy->food);
        if (copy->food == NULL) {
            return sp_fail_memory(error);
        }
        memcpy(copy->food, setup->food, setup->food_count * sizeof *copy->food);
    }
    return SP_OK;
}

void snake_setup_release(snake_setup *setup)
{
    free(setup->food);
    setup->food = NULL;
}

void snake_setup_forget_cells(snake_setup *setup)
{
    snake_setup_release(setup);
    setup->food_count = 0;
    setup->has_start = false;
    setup->rules.start = (sp_cell){0, 0};
}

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

sp_status snake_setup_set(snake_setup *setup, const char *name, const char *text, sp_error *error)
{
    static const struct setter {
        const char *name;
        sp_status (*set)(snake_setup *setup, const char *text, sp_error *error);
    } OPTIONS[] = {
        {"size", set_size},           {"width", set_width}, {"height", set_height},
        {"speed", set_speed},         {"seed", set_seed},   {"start", set_start},
        {"food-at", set_food_at},     {"wrap", set_wrap},   {"reverse", set_reverse},
        {"autopilot", set_autopilot},
    };
    const struct setter *option = value_find(name, OPTIONS, COUNT_OF(OPTIONS), sizeof *OPTIONS);
    return option != NULL ? option->set(setup, text, error)
                          : value_refuse(name, "an option of Snake", error);
}

static sp_status check_cell(const sp_snake_config *rules, const char *flag, sp_cell cell,
                            sp_error *error)
{
    if (cell.row < rules->height && cell.col < rules->width) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID,
                   "%s: %" PRId32 ",%" PRId32 " is off the %" PRId32 "x%" PRId32
                   " board, which has rows 0 to %" PRId32 " and columns 0 to %" PRId32,
                   flag, cell.row, cell.col, rules->width, rules->height, rules->height - 1,
                   rules->width - 1);
}

sp_status snake_setup_check(const snake_setup *setup, sp_error *error)
{
    sp_status status = check_cell(&setup->rules, "--start", setup->rules.start, error);
    for (size_t i = 0; status == SP_OK && i < setup->food_count; i++) {
        status = check_cell(&setup->rules, "--food-at", setup->food[i], error);
    }
    return status;
}

sp_snake_game *snake_setup_start(const snake_setup *setup, sp_error *error)
{
    sp_snake_config rules = setup->rules;
    if (!setup->has_start) {
        rules.start = (sp_cell){rules.height / 2, rules.width / 2};
    }
    sp_food_source food;
    const sp_status status = setup->food != NULL
                                 ? sp_food_list(&food, setup->food, setup->food_count, error)
                                 : sp_food_random(&food, setup->seed, error);
    return status == SP_OK ? sp_snake_create(&rules, food, error) : NULL;
}
