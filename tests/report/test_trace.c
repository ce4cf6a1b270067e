/* What the trace says of rules, items, twins and bodies. */
#include "match/moves.h"
#include "report/trace.h"
#include "support/matches.h"
#include "support/process.h"

static json_t *line_of(const snake_match *m, bool bodies)
{
    json_t *line = trace_line(m, false, bodies);
    require(line != NULL);
    return line;
}

static void assert_json(const json_t *value, const char *expected)
{
    char text[256] = "";
    json_dumpb(value, text, sizeof text - 1, JSON_COMPACT | JSON_ENCODE_ANY);
    ck_assert_str_eq(text, expected);
}

static json_t *member(const json_t *line, const char *list, size_t index, const char *key)
{
    return json_object_get(json_array_get(json_object_get(line, list), index), key);
}

static sp_dir dir_of(const json_t *letter)
{
    sp_dir dir = SP_DIR_NONE;
    require(move_read(&(move_reader){0}, json_string_value(letter)[0], &dir, NULL) == SP_OK);
    return dir;
}

START_TEST(a_body_is_listed_from_its_head_and_only_when_asked_for)
{
    snake_match m = match_of(0, WORDS("start", "0,0", "food-at", "0,1", "wrap", "on"));
    require(match_step(&m, &(sp_dir){SP_DIR_RIGHT}, NULL, NULL) == SP_OK);
    json_t *with = line_of(&m, true);
    json_t *without = line_of(&m, false);
    assert_json(member(with, "snakes", 0, "body"), "[[0,1],[0,0]]");
    ck_assert_ptr_null(member(without, "snakes", 0, "body"));
    assert_json(json_object_get(with, "wrap"), "true");
    json_decref(with);
    json_decref(without);
    match_release(&m);
}
END_TEST

START_TEST(paired_apples_name_each_other)
{
    snake_match m = match_of(sp_snake_rules_named("portals"), WORDS("seed", "1"));
    json_t *line = line_of(&m, false);
    assert_json(json_object_get(line, "rules"), "[\"portals\"]");
    ck_assert(json_equal(member(line, "items", 0, "partner"), member(line, "items", 1, "id")));
    ck_assert_ptr_null(member(line, "items", 0, "timer"));
    json_decref(line);
    match_release(&m);
}
END_TEST

START_TEST(a_mine_shows_its_timer_and_blast)
{
    snake_match m = match_of(sp_snake_rules_named("mines"), WORDS("seed", "1"));
    sp_rival *brain = NULL;
    const controller seat = controller_rival(&brain);
    const sp_snake_board *board = sp_snake_get_board(m.game);
    for (bool held = false; sp_snake_board_item_count(board) < 2;) {
        require(m.state == MATCH_PLAYING && match_tick(&m, &seat, &held, NULL) == SP_OK);
    }
    const size_t index = sp_snake_board_item(board, 0).kind == sp_snake_apple();
    const sp_snake_item mine = sp_snake_board_item(board, index);
    json_t *line = line_of(&m, false);
    assert_json(member(line, "items", index, "kind"), "\"mine\"");
    ck_assert(mine.timer > 0 && mine.kind->blast > 0);
    ck_assert_int_eq(json_integer_value(member(line, "items", index, "timer")), mine.timer);
    ck_assert_int_eq(json_integer_value(member(line, "items", index, "blast")), mine.kind->blast);
    json_decref(line);
    sp_rival_destroy(brain);
    match_release(&m);
}
END_TEST

START_TEST(a_twin_follows_the_seats_and_makes_no_contest)
{
    snake_match m = match_of(sp_snake_rules_named("mirror"), WORDS("seed", "1"));
    json_t *line = line_of(&m, false);
    ck_assert_uint_eq(json_array_size(json_object_get(line, "snakes")), 2);
    assert_json(member(line, "snakes", 1, "crash"), "null");
    ck_assert_ptr_null(json_object_get(line, "wins"));
    json_decref(line);
    match_release(&m);
}
END_TEST

START_TEST(an_apple_shows_its_number_and_its_shut_sides)
{
    snake_match m = match_of(0, WORDS("seed", "1", "rules", "order,shields"));
    const sp_snake_board *board = sp_snake_get_board(m.game);
    json_t *line = line_of(&m, false);
    unsigned all_shut = 0;
    int numbers = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        const json_t *sides = member(line, "items", i, "shut");
        unsigned shut = 0;
        for (size_t side = 0; side < json_array_size(sides); side++) {
            shut |= 1U << dir_of(json_array_get(sides, side));
        }
        ck_assert_uint_eq(shut, item.shut);
        ck_assert_int_eq(json_integer_value(member(line, "items", i, "number")), item.number);
        all_shut |= shut;
        numbers += item.number;
    }
    ck_assert(all_shut != 0 && numbers > 0);
    json_decref(line);
    match_release(&m);
}
END_TEST

START_TEST(a_hungry_snake_shows_its_meter)
{
    snake_match m = match_of(sp_snake_rules_named("hunger"), WORDS("seed", "1"));
    require(match_step(&m, &(sp_dir){SP_DIR_RIGHT}, NULL, NULL) == SP_OK);
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    require(sp_snake_get_gauges(m.game, 0, gauges) == 1);
    json_t *line = line_of(&m, false);
    const json_t *meter = json_array_get(member(line, "snakes", 0, "gauges"), 0);
    ck_assert_str_eq(json_string_value(json_object_get(meter, "name")), gauges[0].name);
    ck_assert_int_eq(json_integer_value(json_object_get(meter, "left")), gauges[0].left);
    ck_assert_int_eq(json_integer_value(json_object_get(meter, "full")), gauges[0].full);
    json_decref(line);
    match_release(&m);
}
END_TEST

START_TEST(the_place_of_a_comeback_names_its_snake)
{
    snake_match m = match_of(0, WORDS("players", "2", "start", "0,0", "food-at", "", "time", "10"));
    for (int tick = 0; tick < 2; tick++) {
        require(match_step(&m, (const sp_dir[]){SP_DIR_UP, SP_DIR_LEFT}, NULL, NULL) == SP_OK);
    }
    json_t *line = line_of(&m, false);
    assert_json(member(line, "snakes", 0, "alive"), "false");
    assert_json(member(line, "items", 0, "owner"), "0");
    assert_json(json_object_get(line, "time_limit"), "80");
    json_decref(line);
    match_release(&m);
}
END_TEST

SUITE(an_apple_shows_its_number_and_its_shut_sides, a_hungry_snake_shows_its_meter,
      the_place_of_a_comeback_names_its_snake,
      a_body_is_listed_from_its_head_and_only_when_asked_for, paired_apples_name_each_other,
      a_mine_shows_its_timer_and_blast, a_twin_follows_the_seats_and_makes_no_contest)
