#include "options/snake_types.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/option_types.h"
#include "options/rule_set.h"
#include "options/snake_setup.h"
#include "options/values.h"

const char *snake_mode_name_at(size_t index)
{
    return index < MODE_COUNT ? SNAKE_MODES[index].name : NULL;
}

static sp_status parse_mode(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    const sp_status status = option_parse_word(option, owner, text, error);
    if (status == SP_OK) {
        snake_setup_unload(owner);
    }
    return status;
}

/* A form has a switch for each rule, so it offers only the modes that are formats. */
static void step_mode(const option_spec *option, void *owner, int step)
{
    (void)option;
    snake_setup *setup = owner;
    snake_setup_expand_preset(setup);
    do {
        setup->mode = (snake_mode)option_step_round((int)setup->mode, step, MODE_COUNT);
    } while (SNAKE_MODES[setup->mode].rule != NULL);
}

static option_view show_mode(const option_spec *option, const void *owner)
{
    (void)option;
    const mode_spec *mode = &SNAKE_MODES[snake_format_mode(snake_setup_format(owner))];
    option_view view = option_title("%s", mode->title);
    view.hint = mode->explanation;
    return view;
}

const option_type SNAKE_TYPE_MODE = {parse_mode, option_format_word, step_mode, show_mode,
                                     STORED_AS_TEXT};

const char *snake_rule_name_at(size_t index)
{
    const sp_snake_rule *rule = sp_snake_rule_at(index);
    return rule != NULL ? rule->name : NULL;
}

static sp_status parse_rules(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    return rule_set_parse(text, option_member(option, owner), error);
}

static option_text format_rules(const option_spec *option, const void *owner)
{
    (void)option;
    const snake_setup *setup = owner;
    return option_print("%s", rule_set_format(setup->rules.rules).text);
}

const option_type SNAKE_TYPE_RULES = {.parse = parse_rules, .format = format_rules};

static sp_status parse_level(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    (void)option;
    snake_setup *setup = owner;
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

static option_text format_level(const option_spec *option, const void *owner)
{
    const snake_setup *setup = owner;
    return setup->level[0] != '\0' ? option_format_string(option, owner) : option_print("none");
}

const option_type SNAKE_TYPE_LEVEL = {.parse = parse_level, .format = format_level};

static sp_status parse_size(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    (void)option;
    snake_setup *setup = owner;
    return value_size(text, INT32_MAX, &setup->rules.width, &setup->rules.height, error);
}

static option_text format_size(const option_spec *option, const void *owner)
{
    (void)option;
    const snake_setup *setup = owner;
    return option_print("%" PRId32 "x%" PRId32, setup->rules.width, setup->rules.height);
}

const option_type SNAKE_TYPE_SIZE = {.parse = parse_size, .format = format_size};

/* A small side goes up and down by one, and a large one in strides. */
static void step_side(const option_spec *option, void *owner, int step)
{
    enum {
        SHORTEST_OFFERED = 4
    };
    static const int LARGE[] = {40, 50, 60, 80, 100, 150, 200, 256, 500, 1000, 0};
    const int side = option_int(option, owner);
    const bool small = side < LARGE[0] || (side == LARGE[0] && step < 0);
    option_put_int(option, owner,
                   small ? MAX(side + step, SHORTEST_OFFERED)
                         : option_next_step(LARGE, side, step));
}

const option_type SNAKE_TYPE_SIDE = {option_parse_number, option_format_number, step_side,
                                     option_show_number, STORED_AS_INT};

static const char *const SPEED_NAMES[] = {"slow", "normal", "fast", NULL};
static const int SPEEDS[] = {SNAKE_SPEED_SLOW, SNAKE_SPEED_NORMAL, SNAKE_SPEED_FAST};

const char *snake_speed_name(int speed)
{
    for (size_t i = 0; i < COUNT_OF(SPEEDS); i++) {
        if (SPEEDS[i] == speed) {
            return SPEED_NAMES[i];
        }
    }
    return NULL;
}

const char *snake_speed_name_at(size_t index)
{
    return SPEED_NAMES[index];
}

static sp_status parse_speed(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    (void)option;
    snake_setup *setup = owner;
    int named = 0;
    if (value_word(text, SPEED_NAMES, &named, NULL) == SP_OK) {
        setup->speed = SPEEDS[named];
    } else if (value_int(text, 1, SNAKE_SPEED_MAX, &setup->speed, NULL) != SP_OK) {
        return value_refuse(text, "slow, normal, fast or a whole number from 1 to 60", error);
    }
    return SP_OK;
}

static option_text format_speed(const option_spec *option, const void *owner)
{
    const char *name = snake_speed_name(option_int(option, owner));
    return name != NULL ? option_print("%s", name) : option_format_number(option, owner);
}

static option_view show_speed(const option_spec *option, const void *owner)
{
    const int speed = option_int(option, owner);
    const char *name = snake_speed_name(speed);
    return name != NULL ? option_title("%d (%s)", speed, name) : option_show_number(option, owner);
}

const option_type SNAKE_TYPE_SPEED = {parse_speed, format_speed, option_step_number, show_speed,
                                      STORED_AS_INT};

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

static sp_status parse_start(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    (void)option;
    snake_setup *setup = owner;
    const char *at = skip_spaces(text);
    sp_cell cell;
    if (!scan_cell(&at, &cell) || *at != '\0') {
        return refuse_cell(text, strlen(text), error);
    }
    setup->rules.start = cell;
    return SP_OK;
}

const option_type SNAKE_TYPE_START = {.parse = parse_start};

static sp_status parse_food_at(const option_spec *option, void *owner, const char *text,
                               sp_error *error)
{
    (void)option;
    snake_setup *setup = owner;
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

const option_type SNAKE_TYPE_FOOD_AT = {.parse = parse_food_at};

static sp_status parse_date(const option_spec *option, void *owner, const char *text,
                            sp_error *error)
{
    return value_date(text, option_member(option, owner), error);
}

const option_type SNAKE_TYPE_DATE = {.parse = parse_date};

/* A record brings its own mazes, and so may have more stages than a flag can name. */
static sp_status parse_stage(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    option_spec shipped = *option;
    shipped.max = 1;
    for (snake_format format = FORMAT_ENDLESS; format < FORMAT_COUNT; format++) {
        const int stages = snake_format_stages(&SNAKE_FORMATS[format]);
        shipped.max = MAX(shipped.max, stages);
    }
    return option_parse_number(&shipped, owner, text, error);
}

const option_type SNAKE_TYPE_STAGE = {
    .parse = parse_stage, .format = option_format_number, .storage = STORED_AS_INT};

/* A limit is a number from 1, or "off", which its member holds as 0. */
static sp_status parse_limit(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    int limit = 0;
    if (!sp_same_word(text, "off") && value_int(text, 1, option->max, &limit, NULL) != SP_OK) {
        return value_refuse(
            text, option_print("off or a whole number from 1 to %d", option->max).text, error);
    }
    option_put_int(option, owner, limit);
    return SP_OK;
}

static option_text format_limit(const option_spec *option, const void *owner)
{
    return option_int(option, owner) > 0 ? option_format_number(option, owner)
                                         : option_print("off");
}

static void step_limit(const option_spec *option, void *owner, int step)
{
    const int limit = option_int(option, owner);
    const bool off = step < 0 && limit <= option->steps[0];
    option_put_int(option, owner, off ? 0 : option_next_step(option->steps, limit, step));
}

static option_view show_limit(const option_spec *option, const void *owner)
{
    return option_int(option, owner) > 0 ? option_show_number(option, owner) : option_title("Off");
}

const option_type SNAKE_TYPE_LIMIT = {parse_limit, format_limit, step_limit, show_limit,
                                      STORED_AS_INT};

/* The member has a byte for each seat, and is spelt "2,1,0,0". */
static sp_status parse_seats(const option_spec *option, void *owner, const char *text,
                             sp_error *error)
{
    uint8_t seats[SP_SNAKE_MAX_SNAKES] = {0};
    const char *at = text;
    for (size_t seat = 0; seat < COUNT_OF(seats); seat++) {
        const char ending = seat + 1 < COUNT_OF(seats) ? ',' : '\0';
        uint64_t number = 0;
        if (!sp_scan_number(&at, (uint64_t)option->max, &number) || *at++ != ending) {
            return value_refuse(text, "a number for each of four seats, such as 2,1,0,0", error);
        }
        seats[seat] = (uint8_t)number;
    }
    memcpy(option_member(option, owner), seats, sizeof seats);
    return SP_OK;
}

static option_text format_seats(const option_spec *option, const void *owner)
{
    const uint8_t *seats = (const uint8_t *)owner + option->offset;
    option_text list = {""};
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        sp_append(list.text, sizeof list.text, "%s%d", seat > 0 ? "," : "", seats[seat]);
    }
    return list;
}

const option_type SNAKE_TYPE_SEATS = {.parse = parse_seats, .format = format_seats};
