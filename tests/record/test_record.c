/* A game that is saved to a file and resumed goes on exactly as one that never stopped. */
#include <stdio.h>

#include "store/levels.h"
#include "store/record_file.h"
#include "support/process.h"
#include "support/snake_games.h"

enum {
    TICKS = 600,
    SAVE_INTERVAL = 97
};

/* Names and values in turn. */
static const char *const *const SNAKE_GAMES[] = {
    WORDS("seed", "18446744073709551615", "size", "9x7", "start", "1,2"),
    WORDS("seed", "2", "mode", "walls", "food", "3"),
    WORDS("seed", "3", "mode", "portals", "wrap", "on"),
    WORDS("seed", "4", "mode", "poison", "rising", "on"),
    WORDS("seed", "5", "mode", "peaceful", "size", "6"),
    WORDS("seed", "6", "mode", "sprint", "size", "10"),
    WORDS("seed", "7", "mode", "campaign", "stage", "2"),
    WORDS("mode", "daily", "date", "2030-01-31"),
    WORDS("seed", "8", "level", "wells", "rivals", "1", "strength", "hard"),
    WORDS("seed", "9", "size", "6", "rivals", "3", "strength", "easy", "rounds", "9"),
    WORDS("seed", "10", "food-at", "0,0 5,5 0,0"),
};

static const char *const *const LADDERS_GAMES[] = {
    WORDS("seed", "18446744073709551615", "players", "Zoë,Ben"),
    WORDS("seed", "2", "dice", "3d4", "computers", "2"),
    WORDS("seed", "3", "six-again", "on", "six-to-enter", "on", "bump", "on", "jumps", "single"),
};

static void pass_through_a_file(record *r)
{
    const folder scratch = scratch_folder();
    char path[FOLDER_PATH_SIZE];
    require(folder_path(&scratch, "game.json", path));
    sp_error error = {0};
    ck_assert_msg(record_write(r, path, &error) == SP_OK, "%s", error.message);
    ck_assert_msg(record_read(r, path, &error) == FILE_GOOD, "%s", error.message);
    scratch_remove(&scratch);
}

static snake_match start_snake(const char *const *words)
{
    snake_setup setup = snake_setup_default();
    for (; *words != NULL; words += 2) {
        ck_assert_int_eq(snake_setup_set(&setup, words[0], words[1], NULL), SP_OK);
    }
    snake_match m = {0};
    ck_assert_int_eq(levels_prepare(&setup, NULL), SP_OK);
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
    return m;
}

static ladders_match start_ladders(const char *const *words)
{
    ladders_setup setup = ladders_setup_default();
    for (; *words != NULL; words += 2) {
        ck_assert_int_eq(ladders_setup_set(&setup, words[0], words[1], NULL), SP_OK);
    }
    const sp_ladders_rules rules = ladders_setup_rules(&setup);
    sp_ladders_board *board = sp_ladders_board_named("classic", NULL);
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
    ladders_match m = {0};
    ck_assert_int_eq(ladders_match_start(&m, &setup, course, NULL, 0, NULL), SP_OK);
    sp_ladders_course_destroy(course);
    sp_ladders_board_destroy(board);
    return m;
}

static void advance(snake_match *m, sp_rival *brain)
{
    require(match_next_round(m, NULL) == SP_OK);
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    if (m->state == MATCH_PLAYING && sp_snake_get_info(m->game, 0).alive) {
        commands[0] = sp_rival_choose(brain, m->game, 0, SP_RIVAL_NORMAL);
    }
    match_ask_rivals(m, brain, commands);
    require(match_step(m, commands, events, NULL) == SP_OK);
}

static void save_and_resume(snake_match *m)
{
    record r = {0};
    ck_assert_int_eq(record_of_snake(&r, m, false, NULL), SP_OK);
    match_release(m);
    pass_through_a_file(&r);
    ck_assert_int_eq(record_play_snake(&r, record_length(&r), m, NULL), SP_OK);
    record_release(&r);
}

static void check_resumed_snake(const char *const *words)
{
    snake_match steady = start_snake(words);
    snake_match resumed = start_snake(words);
    sp_rival *steady_brain = sp_rival_create(NULL);
    sp_rival *fresh_brain = NULL;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % SAVE_INTERVAL == 0) {
            save_and_resume(&resumed);
            sp_rival_destroy(fresh_brain);
            fresh_brain = sp_rival_create(NULL);
        }
        advance(&steady, steady_brain);
        advance(&resumed, fresh_brain);
        require(game_equal(steady.game, resumed.game));
        require(steady.state == resumed.state && steady.lives == resumed.lives);
        require(match_score(&steady) == match_score(&resumed));
        require(match_speed(&steady) == match_speed(&resumed));
        require(memcmp(steady.wins, resumed.wins, sizeof steady.wins) == 0);
    }
    ck_assert_uint_gt(steady.journal.count, SAVE_INTERVAL);
    sp_rival_destroy(steady_brain);
    sp_rival_destroy(fresh_brain);
    match_release(&steady);
    match_release(&resumed);
}

START_TEST(resumed_snake_goes_on_unchanged)
{
    for (size_t i = 0; i < COUNT_OF(SNAKE_GAMES); i++) {
        check_resumed_snake(SNAKE_GAMES[i]);
    }
}
END_TEST

static void check_resumed_ladders(const char *const *words)
{
    ladders_match m = start_ladders(words);
    sp_ladders_game *steady = ladders_setup_start(&m.setup, sp_ladders_get_course(m.game), NULL);
    sp_ladders_roll expected;
    for (int throws = 0; sp_ladders_play_roll(steady, &expected); throws++) {
        if (throws % 11 == 0) {
            record r = {0};
            ck_assert_int_eq(record_of_ladders(&r, &m, NULL), SP_OK);
            pass_through_a_file(&r);
            ck_assert_int_eq(record_play_ladders(&r, record_length(&r), &m, NULL), SP_OK);
            record_release(&r);
        }
        sp_ladders_roll roll;
        require(ladders_match_roll(&m, &roll, NULL) == SP_OK);
        require(roll.seat == expected.seat && roll.total == expected.total &&
                roll.to == expected.to);
    }
    ck_assert(sp_ladders_is_over(m.game));
    ck_assert_str_eq(sp_ladders_get_name(m.game, 0), sp_ladders_get_name(steady, 0));
    sp_ladders_destroy(steady);
    ladders_match_release(&m);
}

START_TEST(resumed_ladders_rolls_the_dice_of_its_seed)
{
    for (size_t i = 0; i < COUNT_OF(LADDERS_GAMES); i++) {
        check_resumed_ladders(LADDERS_GAMES[i]);
    }
}
END_TEST

START_TEST(a_round_with_no_moves_yet_can_be_saved)
{
    snake_match m = start_snake(WORDS("seed", "1", "mode", "campaign"));
    for (sp_snake_event event; m.state == MATCH_PLAYING;) {
        require(match_step(&m, &(sp_dir){SP_DIR_UP}, &event, NULL) == SP_OK);
    }
    ck_assert_int_eq(match_next_round(&m, NULL), SP_OK);
    save_and_resume(&m);
    ck_assert_int_eq(m.state, MATCH_BETWEEN_ROUNDS);
    ck_assert_int_eq(m.lives, 2);
    match_release(&m);
}
END_TEST

START_TEST(a_rewound_game_stays_marked)
{
    snake_match m = start_snake(WORDS("seed", "1"));
    for (sp_snake_event event; m.state == MATCH_PLAYING;) {
        require(match_step(&m, &(sp_dir){SP_DIR_UP}, &event, NULL) == SP_OK);
    }
    ck_assert_int_eq(match_rewind(&m, 3, NULL), SP_OK);
    save_and_resume(&m);
    ck_assert(m.rewound);
    ck_assert_uint_eq(sp_snake_get_tick(m.game), 6);
    match_release(&m);
}
END_TEST

START_TEST(a_record_describes_itself)
{
    snake_match snake = start_snake(WORDS("mode", "walls"));
    ladders_match ladders = start_ladders(WORDS("players", "Zoë,Ben"));
    record r = {0};
    char text[64];
    ck_assert_int_eq(record_of_snake(&r, &snake, false, NULL), SP_OK);
    ck_assert_int_eq(record_copy(&r, &r, NULL), SP_OK);
    record_describe(&r, text, sizeof text);
    ck_assert_str_eq(text, "Walls · 24 × 16 · score 0");
    ck_assert_int_eq(record_of_ladders(&r, &ladders, NULL), SP_OK);
    record_describe(&r, text, sizeof text);
    ck_assert_str_eq(text, "Zoë, Ben · 100 squares · turn 0");
    r.result.time = 7;
    record_describe(&r, text, sizeof text);
    ck_assert_str_eq(text, "Zoë, Ben · 100 squares · turn 4");
    record_describe(&r, text, strlen("Zoë"));
    ck_assert_str_eq(text, "Zo");
    record_release(&r);
    match_release(&snake);
    ladders_match_release(&ladders);
}
END_TEST

SUITE(resumed_snake_goes_on_unchanged, resumed_ladders_rolls_the_dice_of_its_seed,
      a_round_with_no_moves_yet_can_be_saved, a_rewound_game_stays_marked,
      a_record_describes_itself)
