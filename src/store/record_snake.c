/* Snake in a record file. Values go straight into the set-up, so no default or daily rule applies.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "match/moves.h"
#include "options/rule_set.h"
#include "options/snake_options.h"
#include "options/values.h"
#include "store/json_list.h"
#include "store/record_games.h"
#include "store/record_options.h"

enum {
    LAST_DAY = 2932896 /* 9999-12-31 */
};

static void start_fields(fields f, snake_setup *s)
{
    s->has_start = f.reading ? json_object_get(f.object, "start") != NULL : s->has_start;
    if (s->has_start) {
        const fields start = field_object(f, "start");
        s->rules.start.row = field_int(start, "row", 0, INT32_MAX, s->rules.start.row);
        s->rules.start.col = field_int(start, "col", 0, INT32_MAX, s->rules.start.col);
    }
}

static void date_fields(fields f, snake_setup *s)
{
    s->day = field_int(f, "day", 0, LAST_DAY, s->day);
    field_optional_bool(f, "day_given", &s->has_day);
}

static void daily_fields(fields f, snake_setup *s)
{
    const char *variants[MODE_PEACEFUL + 2] = {NULL};
    for (snake_mode mode = MODE_CLASSIC; mode <= MODE_PEACEFUL; mode++) {
        variants[mode] = SNAKE_MODES[mode].name;
    }
    s->variant = (snake_mode)field_word(f, "variant", variants, (int)s->variant);
}

static void write_rules(fields f, const char *key, sp_snake_rules rules)
{
    const fields revisions = field_object(f, key);
    for (const sp_snake_rule *rule; (rule = rule_set_take(&rules)) != NULL;) {
        field_put(revisions, rule->name, json_integer(rule->revision));
    }
}

/* record_snake_news() has already checked the names, and any revision that is a number. */
static void read_rules(fields f, snake_setup *s)
{
    const fields revisions = field_object(f, "rules");
    const char *name = NULL;
    json_t *revision = NULL;
    json_object_foreach(revisions.object, name, revision)
    {
        (void)field_int(revisions, name, 1, INT32_MAX, 0);
        s->rules.rules |= sp_snake_rules_named(name);
    }
    snake_setup_use_preset(s);
}

static bool has_only_plain_mazes(const snake_setup *s)
{
    bool plain = true;
    for (size_t i = 0; i < s->level_count; i++) {
        plain = plain && sp_snake_level_is_plain(s->levels[i]);
    }
    return plain;
}

/* The levels' own rules are listed only for the sake of their revisions. */
static void write_level_rules(fields f, const snake_setup *s)
{
    sp_snake_rules rules = 0;
    for (size_t i = 0; i < s->level_count; i++) {
        rules |= sp_snake_level_get_settings(s->levels[i])->rules;
    }
    if (rules != 0) {
        write_rules(f, "level_rules", rules);
    }
}

static void option_fields(fields f, snake_setup *s)
{
    if (!f.reading) {
        snake_setup_use_preset(s);
    }
    record_option_fields(f, SNAKE_OPTIONS, s);
    field_optional_bool(f, "seed_given", &s->has_seed);
    if (!f.reading || json_object_get(f.object, "level") != NULL) {
        field_text(f, "level", s->level, sizeof s->level);
    }
    start_fields(f, s);
    if (snake_setup_format_spec(s)->has_date) {
        date_fields(f, s);
    }
    if (s->mode == MODE_DAILY) {
        daily_fields(f, s);
    }
    if (!f.reading && (record_has_needs(f.object) || !snake_setup_mode_is_in_1_0(s) ||
                       !has_only_plain_mazes(s))) {
        write_rules(f, "rules", snake_setup_rules(s));
        write_level_rules(f, s);
        record_add_need(f, "rules");
    } else if (f.reading && record_has_needs(f.object)) {
        read_rules(f, s);
    }
}

static bool has_newer_rule(json_t *revisions, sp_error *news)
{
    const char *key = NULL;
    json_t *revision = NULL;
    json_object_foreach(revisions, key, revision)
    {
        const sp_snake_rule *rule = sp_snake_rules_first(sp_snake_rules_named(key));
        const json_int_t stated = json_integer_value(revision);
        if (rule == NULL || (stated > 0 && stated != rule->revision)) {
            sp_fail(news, SP_ERR_INVALID, "revision %lld of the rule '%s'", (long long)stated,
                    sp_quote(key).text);
            return true;
        }
    }
    return false;
}

bool record_snake_news(const json_t *setup, sp_error *news)
{
    const char *key = record_unknown_need(setup, SNAKE_OPTIONS, "rules");
    if (key != NULL) {
        sp_fail(news, SP_ERR_INVALID, "the option '%s'", sp_quote(key).text);
        return true;
    }
    const char *mode = json_string_value(json_object_get(setup, "mode"));
    if (mode != NULL && value_find(mode, SNAKE_MODES, MODE_COUNT, sizeof *SNAKE_MODES) == NULL) {
        sp_fail(news, SP_ERR_INVALID, "the mode '%s'", sp_quote(mode).text);
        return true;
    }
    return has_newer_rule(json_object_get(setup, "rules"), news) ||
           has_newer_rule(json_object_get(setup, "level_rules"), news);
}

static json_t *food_json(const snake_setup *s)
{
    const size_t size = s->food_count * sizeof " 2147483647,2147483647" + 1;
    char *text = calloc(size, 1);
    for (size_t i = 0, used = 0; text != NULL && i < s->food_count; i++) {
        used += (size_t)snprintf(text + used, size - used, "%s%" PRId32 ",%" PRId32,
                                 i > 0 ? " " : "", s->food[i].row, s->food[i].col);
    }
    json_t *json = json_string(text);
    free(text);
    return json;
}

static void read_food(fields f, snake_setup *s)
{
    const char *text = field_get_string(f, "food_at");
    if (strlen(text) > RECORD_MAX_FOOD * sizeof " 2147483647,2147483647") {
        field_refuse(f, "food_at", "within the limit on apples");
    }
    if (fields_ok(f) && snake_setup_set(s, "food-at", text, f.error) != SP_OK) {
        sp_fail_context(f.error, "\"food_at\"");
    }
}

static json_t *mazes_json(const snake_setup *s)
{
    json_t *mazes = json_array();
    for (size_t i = 0; i < s->level_count; i++) {
        mazes = json_list_add(mazes, json_string(sp_snake_level_get_info(s->levels[i]).text));
    }
    return mazes;
}

static void read_mazes(fields f, snake_setup *s)
{
    const bool campaign = s->mode == MODE_CAMPAIGN;
    const size_t fewest = campaign ? (size_t)s->stage + 1 : snake_setup_has_maze(s);
    const json_t *mazes = field_get_array(f, "mazes", fewest, campaign ? SNAKE_MAX_STAGES : 1);
    for (size_t i = 0; fields_ok(f) && i < json_array_size(mazes); i++) {
        const json_t *text = json_array_get(mazes, i);
        if (!json_is_string(text)) {
            field_refuse(f, "mazes", "an array of strings");
            return;
        }
        s->levels[i] = sp_snake_level_parse(json_string_value(text), json_string_length(text),
                                            "\"mazes\"", f.error);
        s->level_count += s->levels[i] != NULL;
    }
}

/* A campaign's later mazes are tried now, because a match counts on them to start. */
static void check_setup(fields f, const snake_setup *s)
{
    snake_setup staged = *s;
    const int last = s->mode == MODE_CAMPAIGN ? (int)s->level_count - 1 : s->stage;
    for (; fields_ok(f) && staged.stage <= last; staged.stage++) {
        if (snake_setup_try(&staged, f.error) != SP_OK) {
            sp_fail_context(f.error, "\"setup\"");
        }
    }
}

static json_t *commands_json(const record *r)
{
    char *letters = malloc(r->count + 1);
    json_t *snakes = letters != NULL ? json_array() : NULL;
    for (int seat = 0; snakes != NULL && seat < record_seats(r); seat++) {
        for (size_t step = 0; step < r->count; step++) {
            sp_dir commands[SP_SNAKE_MAX_SNAKES];
            record_commands(r, step, commands);
            letters[step] = move_letter(commands[seat]);
        }
        snakes = json_list_add(snakes, json_stringn_nocheck(letters, r->count));
    }
    free(letters);
    return snakes;
}

static void read_letters(fields f, record *r, size_t seat, const char *letters)
{
    sp_dir dir_of[UINT8_MAX + 1] = {SP_DIR_NONE};
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        dir_of[(uint8_t)move_letter(dir)] = dir;
    }
    for (size_t step = 0; step < r->count; step++) {
        const sp_dir dir = dir_of[(uint8_t)letters[step]];
        if (dir == SP_DIR_NONE) {
            sp_fail(f.error, SP_ERR_INVALID, "\"commands\": move %zu is '%s', not U, D, L or R",
                    step + 1, sp_quote_bytes(letters + step, 1).text);
            return;
        }
        r->commands[step] |= match_pack(dir, seat);
    }
}

static void read_commands(fields f, record *r)
{
    const size_t seats = (size_t)record_seats(r);
    const json_t *snakes = field_get_array(f, "commands", seats, seats);
    r->count = json_string_length(json_array_get(snakes, 0));
    if (!fields_ok(f) || record_check_limits(r, f.error) != SP_OK) {
        return;
    }
    r->commands = calloc(r->count + 1, 1);
    if (r->commands == NULL) {
        sp_fail_memory(f.error);
        return;
    }
    for (size_t seat = 0; fields_ok(f) && seat < seats; seat++) {
        const json_t *letters = json_array_get(snakes, seat);
        if (!json_is_string(letters) || json_string_length(letters) != r->count) {
            field_refuse(f, "commands", "a string for each snake, all of one length");
        } else {
            read_letters(f, r, seat, json_string_value(letters));
        }
    }
}

void record_snake_fields(fields file, record *r)
{
    const fields setup = field_object(file, "setup");
    option_fields(setup, &r->snake);
    if (file.reading) {
        if (json_object_get(setup.object, "food_at") != NULL) {
            read_food(setup, &r->snake);
        }
        read_mazes(setup, &r->snake);
        check_setup(setup, &r->snake);
        read_commands(file, r);
    } else {
        if (r->snake.food != NULL) {
            field_put(setup, "food_at", food_json(&r->snake));
        }
        field_put(setup, "mazes", mazes_json(&r->snake));
        field_put(file, "commands", commands_json(r));
    }
}
