/* Snakes and Ladders in a record file. */
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/ladders_options.h"
#include "store/json_list.h"
#include "store/record_games.h"
#include "store/record_options.h"

static void option_fields(fields f, ladders_setup *s)
{
    s->rules = ladders_setup_rules(s);
    record_option_fields(f, LADDERS_OPTIONS, s);
    field_optional_bool(f, "seed_given", &s->has_seed);
}

bool record_ladders_news(const json_t *setup, sp_error *news)
{
    const char *key = record_unknown_need(setup, LADDERS_OPTIONS, NULL);
    if (key != NULL) {
        sp_fail(news, SP_ERR_INVALID, "the option '%s'", sp_quote(key).text);
    }
    return key != NULL;
}

static json_t *people_json(const ladders_setup *s)
{
    json_t *names = json_array();
    for (int seat = 0; seat < s->people; seat++) {
        names = json_list_add(names, json_string(s->names[seat]));
    }
    return names;
}

static void read_people(fields f, ladders_setup *s)
{
    const json_t *names = field_get_array(f, "people", 0, SP_LADDERS_MAX_PLAYERS);
    s->people = (int)json_array_size(names);
    for (int seat = 0; seat < s->people; seat++) {
        const char *name = json_string_value(json_array_get(names, (size_t)seat));
        if (name == NULL || strlen(name) >= SP_LADDERS_NAME_SIZE) {
            field_refuse(f, "people", "an array of short names");
        } else {
            memcpy(s->names[seat], name, strlen(name) + 1);
        }
    }
}

static void write_board(fields f, const sp_ladders_board *board)
{
    json_t *jumps = json_array();
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        jumps = json_list_add(jumps, json_pack("[ii]", jump.from, jump.to));
    }
    field_put(f, "squares", json_integer(sp_ladders_board_squares(board)));
    field_put(f, "jumps", jumps);
}

static void read_jump(fields f, json_t *pair, sp_ladders_board *board)
{
    json_int_t from = 0;
    json_int_t to = 0;
    if (json_unpack(pair, "[II!]", &from, &to) != 0 || MIN(from, to) < 0 ||
        MAX(from, to) > SP_LADDERS_MAX_SQUARES) {
        field_refuse(f, "jumps", "an array of pairs of squares");
    } else {
        sp_ladders_board_add_jump(board, (int)from, (int)to, f.error);
    }
}

static void read_course(fields f, record *r)
{
    ladders_setup *s = &r->ladders;
    s->squares = field_int(f, "squares", SP_LADDERS_MIN_SQUARES, SP_LADDERS_MAX_SQUARES, 0);
    s->has_squares = ladders_setup_is_random(s);
    s->has_finish = true;
    const json_t *jumps = field_get_array(f, "jumps", 0, SP_LADDERS_MAX_SQUARES);
    sp_ladders_board *board = fields_ok(f) ? sp_ladders_board_create(s->squares, f.error) : NULL;
    for (size_t i = 0; fields_ok(f) && i < json_array_size(jumps); i++) {
        read_jump(f, json_array_get(jumps, i), board);
    }
    if (fields_ok(f)) {
        r->course = sp_ladders_course_create(board, &s->rules, f.error);
    }
    sp_ladders_board_destroy(board);
}

/*
 * What comes before face `index`. Throws are joined by spaces, and the dice of one by +. A choice
 * of dice reads "3/5=5".
 */
static const char *joint_before(const record *r, size_t index)
{
    const size_t place = index % ladders_setup_throw_size(&r->ladders);
    if (place == 0) {
        return index > 0 ? " " : "";
    }
    if (r->ladders.rules.either_die) {
        return place == 1 ? "/" : "=";
    }
    return "+";
}

static json_t *throws_json(const record *r)
{
    const size_t size = r->count * strlen(" 100") + 1;
    char *text = calloc(size, 1);
    for (size_t i = 0, used = 0; text != NULL && i < r->count; i++) {
        used +=
            (size_t)snprintf(text + used, size - used, "%s%d", joint_before(r, i), r->commands[i]);
    }
    json_t *json = json_string_nocheck(text);
    free(text);
    return json;
}

static bool scan_face(const char **cursor, record *r)
{
    const char joint = *joint_before(r, r->count);
    uint64_t face = 0;
    if ((joint != '\0' && *(*cursor)++ != joint) ||
        !sp_scan_number(cursor, (uint64_t)r->ladders.rules.dice.sides, &face) || face == 0) {
        return false;
    }
    r->commands[r->count++] = (uint8_t)face;
    return true;
}

static void read_throws(fields f, record *r)
{
    const char *at = field_get_string(f, "commands");
    if (!fields_ok(f)) {
        return;
    }
    r->commands = malloc(strlen(at) / strlen(" 1") + 1);
    if (r->commands == NULL) {
        sp_fail_memory(f.error);
        return;
    }
    const sp_dice_shape dice = r->ladders.rules.dice;
    while (*at != '\0' || r->count % ladders_setup_throw_size(&r->ladders) != 0) {
        if (!scan_face(&at, r)) {
            sp_fail(f.error, SP_ERR_INVALID,
                    "\"commands\": throw %zu is not one that %dd%d can show", record_length(r) + 1,
                    sp_ladders_dice_thrown(&r->ladders.rules), dice.sides);
            return;
        }
    }
}

void record_ladders_fields(fields file, record *r)
{
    const fields setup = field_object(file, "setup");
    option_fields(setup, &r->ladders);
    const fields board = field_object(setup, "board");
    field_text(board, "name", r->ladders.board, sizeof r->ladders.board);
    if (file.reading) {
        read_people(setup, &r->ladders);
        read_course(board, r);
        read_throws(file, r);
        r->assisted |= r->ladders.real_dice;
    } else {
        field_put(setup, "people", people_json(&r->ladders));
        write_board(board, sp_ladders_course_board(r->course));
        field_put(file, "commands", throws_json(r));
    }
}
