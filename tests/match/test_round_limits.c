/* Rounds that go to the first to some apples, or to whoever has most when time is up. */
#include "store/record_file.h"
#include "store/score_rules.h"
#include "support/matches.h"
#include "support/process.h"

static void play_round(snake_match *m)
{
    sp_rival *brain = sp_rival_create(NULL);
    require(match_next_round(m, NULL) == SP_OK);
    while (m->state == MATCH_PLAYING) {
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
        match_ask_rivals(m, brain, commands);
        require(match_step(m, commands, NULL, NULL) == SP_OK);
    }
    sp_rival_destroy(brain);
}

START_TEST(each_round_goes_to_the_first_to_the_goal)
{
    snake_match m = match_of(0, WORDS("seed", "1", "players", "0", "rivals", "3", "first-to", "4"));
    while (!match_is_finished(&m)) {
        play_round(&m);
        const int winner = sp_snake_get_winner(m.game);
        ck_assert(winner == MATCH_NOBODY || sp_snake_get_info(m.game, (size_t)winner).score == 4);
    }
    ck_assert_int_eq(m.wins[m.winner], m.setup.rounds);
    match_release(&m);
}
END_TEST

START_TEST(seconds_are_ticks_at_the_starting_speed)
{
    snake_match m = match_of(0, WORDS("seed", "1", "players", "0", "rivals", "2", "time", "20",
                                      "speed", "7", "rising", "on"));
    while (!match_is_finished(&m)) {
        play_round(&m);
        ck_assert_uint_eq(sp_snake_get_tick(m.game), 140);
    }
    ck_assert_int_eq(m.wins[m.winner], m.setup.rounds);
    match_release(&m);
}
END_TEST

START_TEST(a_crashed_snake_is_answered_with_minus_one_until_it_is_back)
{
    const outcome run =
        process_run(WORDS("snake", "run", "--players=2", "--first-to=5", "--speed=1", "--start=0,0",
                          "--seed=1", "--food-at=0,1", "--moves=RL UL UL UL"),
                    NULL, NULL);
    assert_status(run, 0);
    ck_assert_str_eq(run.out, "1,0 -1,0 -1,0 1,0\n");
}
END_TEST

START_TEST(a_limit_makes_a_rule_set_and_a_seats_looks_do_not)
{
    snake_match m = match_of(
        0, WORDS("rivals", "1", "first-to", "10", "colours", "3,1,0,0", "controls", "2,0,0,0"));
    const score_table table = score_rules_of_snake(&m.setup);
    ck_assert_str_eq(table.key, "snake classic size=24x16 speed=8 food=1 reverse=ignore rivals=1 "
                                "strength=normal first-to=10");
    match_release(&m);
}
END_TEST

/* Returns the text of a match's record, to be freed, and reads that back into `r`. */
static char *store_and_read(const char *const *options, record *r)
{
    snake_match m = match_of(0, options);
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    size_t size = 0;
    require(folder_path(&scratch, "game.json", path));
    require(record_of_snake(r, &m, false, NULL) == SP_OK && record_write(r, path, NULL) == SP_OK);
    require(record_read(r, path, NULL) == FILE_GOOD);
    char *text = file_read(path, RECORD_MAX_BYTES, &size, NULL);
    require(text != NULL);
    scratch_remove(&scratch);
    match_release(&m);
    return text;
}

START_TEST(a_record_holds_limits_and_seats_only_when_they_are_set)
{
    record r = {0};
    char *text = store_and_read(WORDS("players", "2", "colours", "3,1,0,0"), &r);
    assert_contains(text, "\"version\":1");
    ck_assert(strstr(text, "first_to") == NULL && strstr(text, "controls") == NULL);
    ck_assert(r.snake.colours[0] == 3 && r.snake.colours[1] == 1);
    free(text);
    text = store_and_read(WORDS("players", "2", "time", "45", "controls", "2,1,0,0"), &r);
    assert_contains(text, "\"version\":2");
    ck_assert_ptr_null(strstr(text, "colours"));
    ck_assert(r.snake.time_seconds == 45 && r.snake.controls[0] == 2);
    free(text);
    record_release(&r);
}
END_TEST

SUITE(each_round_goes_to_the_first_to_the_goal, seconds_are_ticks_at_the_starting_speed,
      a_crashed_snake_is_answered_with_minus_one_until_it_is_back,
      a_limit_makes_a_rule_set_and_a_seats_looks_do_not,
      a_record_holds_limits_and_seats_only_when_they_are_set)
