/* A level played as a stage: its goal, its stars and its rivals. */
#include <jansson.h>

#include "match/controller.h"
#include "match/objectives.h"
#include "options/adventure.h"
#include "store/record_file.h"
#include "store/scores.h"
#include "support/scratch.h"
#include "support/stages.h"

#define APPLES "apple o\n1.o.o.o.o.\n..........\n"
#define CRATES "crate $\nmark +\napple o\nexit >\n"
#define TWO_LANES "1.........\n..........\n..........\n..........\n2.........\n"

static snake_match start(const char *text)
{
    snake_setup setup = stage_setup(text);
    snake_match m = {0};
    ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
    snake_setup_release(&setup);
    return m;
}

static sp_dir dir_of(char letter)
{
    static const char LETTERS[] = "URDL";
    return (sp_dir)(SP_DIR_UP + (strchr(LETTERS, letter) - LETTERS));
}

/* `other` steers the second seat, if there is one. */
static void play(snake_match *m, const char *own, const char *other)
{
    for (size_t i = 0; own[i] != '\0'; i++) {
        const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {
            dir_of(own[i]), other != NULL ? dir_of(other[i]) : SP_DIR_NONE};
        ck_assert_msg(m->state == MATCH_PLAYING, "over before move %zu of %s", i + 1,
                      sp_snake_level_get_info(match_level(m)).text);
        ck_assert_int_eq(match_step(m, commands, NULL, NULL), SP_OK);
    }
}

static const struct {
    const char *level, *own, *other;
    match_state state;
    unsigned stars;
} RUNS[] = {
    {"goal eat 2\n" APPLES, "RRR", NULL, MATCH_PLAYING, 0},
    {"goal eat 2\n" APPLES, "RRRR", NULL, MATCH_WON, 1},
    {"goal eat 2\nstar eat 1\n" APPLES, "RRU", NULL, MATCH_OVER, 0},
    {"goal eat 2\nspeed 2\nlimit 2\n" APPLES, "RRRR", NULL, MATCH_WON, 1},
    {"goal eat 3\nspeed 2\nlimit 2\n" APPLES, "RRRR", NULL, MATCH_OVER, 0},
    {"goal survive 2\nspeed 2\n" APPLES, "DRRR", NULL, MATCH_WON, 1},
    {"goal survive 2\nspeed 2\n" APPLES, "DRRD", NULL, MATCH_OVER, 0},
    {"goal survive 2\nspeed 2\nstar eat 2\nstar diet 1\n" APPLES, "RRRR", NULL, MATCH_WON, 3},
    {"goal survive 2\nspeed 2\nstar eat 2\nstar diet 1\n" APPLES, "RRDR", NULL, MATCH_WON, 5},
    {"goal eat 2\nspeed 2\nstar time 2\nstar turns 0\n" APPLES, "RRRR", NULL, MATCH_WON, 7},
    {"goal eat 2\nspeed 2\nstar time 2\nstar turns 3\n" APPLES, "DRURRR", NULL, MATCH_WON, 5},
    {"goal eat 2\nspeed 2\nstar time 3\nstar turns 2\n" APPLES, "DRURRR", NULL, MATCH_WON, 3},
    {"goal eat 2\nstar points 2\nstar take 1 key\n" APPLES, "RRRR", NULL, MATCH_WON, 3},
    {"goal exit\nexit >\n1.>\n", "RR", NULL, MATCH_WON, 1},
    {"goal exit\nstar take 1 key\nexit >\nkey k\n1k>\n", "RR", NULL, MATCH_WON, 3},
    {"goal exit\nstar warps 0\nstar warps 1\nexit >\n1a#a>\n", "R", NULL, MATCH_WON, 5},
    {"goal eat 1\nstar pushes 1\nstar pushes 2\ncrate $\nmark +\n1$.+.\n", "RRR", NULL, MATCH_WON,
     5},
    {"goal eat 1\n" CRATES ".....\n1.$..\n..+..\n", "RR", NULL, MATCH_PLAYING, 0},
    {"goal eat 1\n" CRATES ".....\n1.$..\n..+..\n", "RRR", NULL, MATCH_OVER, 0},
    {"goal eat 1\n" CRATES ".....\n1.$..\n....+\n", "RRR", NULL, MATCH_PLAYING, 0},
    {"goal eat 1\n" CRATES "o....\n1.$..\n..+..\n", "RRR", NULL, MATCH_PLAYING, 0},
    {"goal eat 1\n" CRATES "1.$..\n.....\n..+..\n", "R", NULL, MATCH_OVER, 0},
    {"goal eat 1\nwrap on\n" CRATES ".....\n1.$..\n..+..\n", "RRR", NULL, MATCH_PLAYING, 0},
    {"goal exit 1\n" CRATES ">....\n1.$..\n..+..\n", "RRR", NULL, MATCH_OVER, 0},
    {"goal exit\n" CRATES ">....\n1.$..\n..+..\n", "RRR", NULL, MATCH_PLAYING, 0},
    {"goal exit\nrival easy fang\nexit >\n1...\n....\n2>..\n", "R", "R", MATCH_OVER, 0},
    {"goal exit\nrival easy fang\nexit >\napple o\n1.>.\n....\n2o..\n", "RR", "RR", MATCH_WON, 1},
    {"goal outlast\nrival easy fang\n" TWO_LANES, "RR", "RD", MATCH_WON, 1},
    {"goal outlast\nrival easy fang\n" TWO_LANES, "RU", "RR", MATCH_OVER, 0},
    {"goal outlast\nrival easy fang\n" TWO_LANES, "RU", "RD", MATCH_OVER, 0},
    {"goal survive 9\nrival easy fang\n" TWO_LANES, "RR", "RD", MATCH_PLAYING, 0},
    {"goal survive 9\nrival easy fang\n" TWO_LANES, "RU", "RR", MATCH_OVER, 0},
    {"goal race 2\nrival easy fang\n" APPLES "2o.o......\n", "RU", "UR", MATCH_PLAYING, 0},
    {"goal race 2\nrival easy fang\n" APPLES "2o.o......\n", "RRR", "RRR", MATCH_OVER, 0},
    {"goal eat 2\nrival easy fang\n" APPLES "2o.o......\n", "RRRR", "RRRR", MATCH_WON, 1},
    {"goal race 2\nstar lead 1\nstar lead 2\nrival easy fang\n" APPLES "2o........\n", "RRRR",
     "RRRR", MATCH_WON, 3},
};

START_TEST(each_goal_and_star_is_judged)
{
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        snake_match m = start(RUNS[i].level);
        play(&m, RUNS[i].own, RUNS[i].other);
        ck_assert_msg(m.state == RUNS[i].state && objective_stars(&m) == RUNS[i].stars,
                      "run %zu ended in state %d with stars %u", i, m.state, objective_stars(&m));
        ck_assert_int_eq(sp_snake_get_state(m.game) == SP_SNAKE_WON, m.state == MATCH_WON);
        ck_assert_int_eq(sp_snake_get_state(m.game) == SP_SNAKE_OVER, m.state == MATCH_OVER);
        match_release(&m);
    }
}
END_TEST

START_TEST(objectives_are_tracked_during_play)
{
    snake_match m = start("goal eat 3\nstar eat 1\nstar turns 1\n" APPLES);
    ck_assert_int_eq(objective_of(&m, 1).state, OBJECTIVE_OPEN);
    play(&m, "RRD", NULL);
    ck_assert_str_eq(objective_of(&m, OBJECTIVE_GOAL).progress.text, "1 / 3");
    ck_assert_int_eq(objective_of(&m, 1).state, OBJECTIVE_MET);
    ck_assert_int_eq(objective_of(&m, 2).state, OBJECTIVE_OPEN);
    play(&m, "R", NULL);
    ck_assert_int_eq(objective_of(&m, 2).state, OBJECTIVE_FAILED);
    ck_assert_uint_eq(objective_stars(&m), 0);
    match_release(&m);
}
END_TEST

START_TEST(objectives_read_as_a_player_would_say_them)
{
    static const char *const CASES[][1 + OBJECTIVES_MAX] = {
        {"goal eat 1\nstar time 50\nstar take 2 mouse\n" APPLES, "Eat 1 apple",
         "Finish in 50 seconds", "Catch 2 mice"},
        {"goal survive 30\nstar diet 0\nstar take 2 key\n" APPLES, "Survive for 30 seconds",
         "Eat no apples", "Take 2 keys"},
        {"goal race 5\nstar lead 2\nstar turns 1\nrival easy fang\nrival hard coil\n1.2.3\n",
         "Beat Fang and Coil to 5 apples", "End 2 apples ahead", "Make at most 1 turn"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        snake_setup setup = stage_setup(CASES[i][0]);
        ck_assert_int_eq(objective_count(setup.levels[0]), OBJECTIVES_MAX);
        for (int index = 0; index < OBJECTIVES_MAX; index++) {
            ck_assert_str_eq(objective_words(setup.levels[0], index).text, CASES[i][1 + index]);
        }
        snake_setup_release(&setup);
    }
}
END_TEST

START_TEST(a_slower_speed_earns_only_the_first_star)
{
    snake_setup setup = stage_setup("goal eat 2\nspeed 9\nstar eat 1\n" APPLES);
    for (int slower = 1; slower >= 0; slower--) {
        snake_match m = {0};
        snake_setup_choose_slower(&setup, slower);
        ck_assert_int_eq(match_start(&m, &setup, NULL), SP_OK);
        play(&m, "RRRR", NULL);
        ck_assert_int_eq(match_speed(&m), slower ? 6 : 9);
        ck_assert_uint_eq(objective_stars(&m), slower ? 1 : 3);
        match_release(&m);
    }
    snake_setup_release(&setup);
}
END_TEST

START_TEST(the_level_picks_the_seed_and_each_rival)
{
    snake_setup setup =
        stage_setup("goal outlast\nseed 12\nrival hard coil\nrival easy noodle\n1.2.3\n");
    ck_assert_uint_eq(setup.seed, 12);
    ck_assert_int_eq(snake_setup_snakes(&setup), 3);
    ck_assert_int_eq(snake_setup_strength(&setup, 1), SP_RIVAL_HARD);
    ck_assert_int_eq(snake_setup_strength(&setup, 2), SP_RIVAL_EASY);
    ck_assert_str_eq(SNAKE_RIVALS[snake_setup_rival(&setup, 1)], "Coil");
    ck_assert_str_eq(SNAKE_RIVALS[snake_setup_rival(&setup, 2)], "Noodle");
    snake_setup_release(&setup);
}
END_TEST

/* Each lap takes a checkpoint, which seeking then starts from. */
START_TEST(tallies_survive_seeking_and_a_record)
{
    enum {
        LAPS = 20
    };
    snake_match m = start("id mine\nrules dark\ngoal survive 10\nfood 0\nstar turns 79\n1.\n..\n");
    for (int lap = 0; lap < LAPS; lap++) {
        m.checkpoints.due = 0;
        play(&m, "RDLU", NULL);
    }
    ck_assert_uint_gt(m.checkpoints.count, 0);
    const folder scratch = scratch_folder();
    char path[sizeof scratch.path + 16];
    snprintf(path, sizeof path, "%s/run.json", scratch.path);
    record written = {0};
    record read = {0};
    sp_error error = {0};
    ck_assert_int_eq(record_of_snake(&written, &m, false, NULL), SP_OK);
    ck_assert_int_eq(record_write(&written, path, NULL), SP_OK);
    record_read(&read, path, &error);
    ck_assert_str_eq(error.message, "");
    ck_assert_uint_eq(objective_stars(&read.replayed), 3);
    ck_assert_str_eq(snake_setup_stage(&read.snake)->id, "mine");
    json_t *file = json_load_file(path, 0, NULL);
    ck_assert(
        json_object_get(json_object_get(json_object_get(file, "setup"), "level_rules"), "dark"));
    json_decref(file);
    ck_assert_int_eq(match_seek(&m, 70, NULL), SP_OK);
    ck_assert_int_eq(objective_of(&m, 1).count, 69);
    ck_assert_int_eq(m.state, MATCH_PLAYING);
    record_release(&written);
    record_release(&read);
    scratch_remove(&scratch);
    match_release(&m);
}
END_TEST

START_TEST(a_stage_keeps_no_scores)
{
    snake_match m = start("goal eat 2\n" APPLES);
    record game = {0};
    play(&m, "RRRR", NULL);
    ck_assert_int_eq(record_of_snake(&game, &m, false, NULL), SP_OK);
    ck_assert(!scores_may_rank(&game));
    record_release(&game);
    match_release(&m);
}
END_TEST

START_TEST(each_shipped_stage_starts_and_has_the_id_of_its_file)
{
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        snake_setup setup = snake_setup_default();
        sp_error error = {0};
        setup.mode = MODE_ADVENTURE;
        setup.stage = stage;
        ck_assert_msg(levels_prepare(&setup, &error) == SP_OK, "%s", error.message);
        ck_assert_int_eq(snake_setup_shipped_stage(&setup), stage);
        ck_assert_int_eq(setup.speed, snake_setup_stage(&setup)->speed);
        snake_setup_release(&setup);
    }
}
END_TEST

SUITE(each_goal_and_star_is_judged, objectives_are_tracked_during_play,
      objectives_read_as_a_player_would_say_them, a_slower_speed_earns_only_the_first_star,
      the_level_picks_the_seed_and_each_rival, tallies_survive_seeking_and_a_record,
      a_stage_keeps_no_scores, each_shipped_stage_starts_and_has_the_id_of_its_file)
