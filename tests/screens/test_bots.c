/* Bots in the window. Those here are shell commands, which leave files in a scratch folder. */
#include <signal.h>

#include "match/ranking.h"
#include "screens/screens.h"
#include "screens/snake/hud.h"
#include "screens/snake/result.h"
#include "screens/snake/seats.h"
#include "screens/snake/skip.h"
#include "support/headless.h"
#include "support/scratch.h"

static folder data;
static char command[2 * FOLDER_PATH_SIZE];

static snake_setup with_bot(const char *name)
{
    snake_setup setup = snake_setup_default();
    ck_assert_int_eq(snake_setup_seat_bot(&setup, name, NULL), SP_OK);
    return setup;
}

static headless *in_folder(void)
{
    headless *h = headless_create();
    app_load(&h->app, data);
    return h;
}

/* Shows a person's game against a script, which runs in a new data folder. */
static headless *against(const char *script)
{
    data = scratch_folder();
    snprintf(command, sizeof command, "mkdir -p '%s'; cd '%s'; %s", data.path, data.path, script);
    headless *h = in_folder();
    const snake_setup setup = with_bot(command);
    headless_show(h, snake_game_screen_create(&h->app, &setup));
    return h;
}

static void finish(headless *h)
{
    headless_destroy(h);
    scratch_remove(&data);
}

/* Waits for the bot to write a line to a file, which is then removed. Returns its number. */
static long take_note(headless *h, const char *name)
{
    char path[FOLDER_PATH_SIZE];
    ck_assert(folder_path(&data, name, path));
    char line[32] = "";
    while (strchr(line, '\n') == NULL) {
        headless_frame(h, 0);
        FILE *file = fopen(path, "r");
        if (file != NULL) {
            line[fread(line, 1, sizeof line - 1, file)] = '\0';
            fclose(file);
        }
    }
    ck_assert_int_eq(remove(path), 0);
    return strtol(line, NULL, 10);
}

static const char *bot_dir(headless *h)
{
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 1);
    return json_string_value(json_object_get(snake, "dir"));
}

static json_int_t tick(headless *h)
{
    return json_integer_value(headless_latest(h, "tick"));
}

static const char *next_message(headless *h)
{
    while (h->app.messages.queue.count == 0) {
        headless_frame(h, 0);
    }
    return h->app.messages.queue.lines[0];
}

START_TEST(a_bot_is_labelled_with_its_program)
{
    static const char *const CASES[][2] = {{"hard", "Hard bot"},
                                           {"autopilot", "Autopilot"},
                                           {"./bot", "bot"},
                                           {"greedy --depth 2.5", "greedy"},
                                           {"python3 -u 'bots/deep.py' a.txt", "deep.py"},
                                           {"\033;", "Bot 2"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const snake_setup setup = with_bot(CASES[i][0]);
        ck_assert_str_eq(seat_name(&setup, 1), CASES[i][1]);
    }
}

START_TEST(bots_take_the_seats_that_are_left_at_their_own_strengths)
{
    snake_setup setup = snake_setup_default();
    setup.rivals = 1;
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "easy", NULL), SP_OK);
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "hard", NULL), SP_OK);
    ck_assert_int_eq(snake_setup_strength(&setup, 1), SP_RIVAL_NORMAL);
    ck_assert_int_eq(snake_setup_strength(&setup, 2), SP_RIVAL_EASY);
    ck_assert_int_eq(snake_setup_strength(&setup, 3), SP_RIVAL_HARD);
    sp_error error;
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "easy", &error), SP_ERR_INVALID);
    ck_assert_ptr_nonnull(strstr(error.message, "--bot: no seat is left"));
}

START_TEST(a_bot_may_join_a_peaceful_game_but_no_stage)
{
    snake_setup setup = with_bot("./bot");
    setup.mode = MODE_PEACEFUL;
    ck_assert_int_eq(snake_setup_check(&setup, NULL), SP_OK);
    setup.mode = MODE_ADVENTURE;
    ck_assert_int_eq(snake_setup_check(&setup, NULL), SP_ERR_INVALID);
}

START_TEST(a_game_with_a_bot_does_not_count)
{
    snake_setup setup = with_bot("easy");
    ck_assert(!score_counts(&setup, false, false));
    snake_setup_drop_bots(&setup);
    ck_assert(score_counts(&setup, false, false));
}

START_TEST(a_save_holds_the_moves_and_a_rival_goes_on_with_it)
{
    headless *h = against("read -r line; echo U; echo >answered; cat >/dev/null");
    take_note(h, "answered");
    headless_keys(h, "R");
    headless_run(h, NS_PER_SECOND / 20);
    ck_assert_int_eq(tick(h), 1);
    ck_assert_str_eq(bot_dir(h), "U");
    headless_destroy(h);

    record game = {0};
    const save_list list = saves_list(&data, RECORD_SNAKE);
    ck_assert_uint_eq(list.count, 1);
    ck_assert(saves_open(&data, list.entries[0].id, RECORD_VERIFIED, &game, &(notes){0}));
    ck_assert_ptr_null(game.snake.programs[1]);
    ck_assert_str_eq(seat_name(&game.snake, 1), "Bot 2");
    ck_assert(!score_counts(&game.snake, false, false));
    h = in_folder();
    headless_show(h, snake_resumed_screen_create(&h->app, &game, list.entries[0].id));
    ck_assert_str_eq(bot_dir(h), "U");
    ck_assert_ptr_nonnull(strstr(next_message(h), "Fang takes its seat"));
    free(list.entries);
    record_release(&game);
    finish(h);
}

START_TEST(a_silent_bot_goes_straight_on_and_is_stopped_with_the_game)
{
    headless *h = against("echo $$ >pid; exec sleep 60");
    const pid_t pid = (pid_t)take_note(h, "pid");
    headless_run(h, 2 * NS_PER_SECOND); /* Its time to load. */
    headless_keys(h, "U");
    headless_run(h, NS_PER_SECOND * 3 / 10);
    ck_assert_int_eq(tick(h), 3);
    ck_assert_str_eq(bot_dir(h), "L");
    ck_assert_int_eq(kill(pid, 0), 0);
    finish(h);
    ck_assert_int_eq(kill(pid, 0), -1);
}

START_TEST(a_bot_that_fails_is_named_with_the_cause)
{
    headless *h = against("echo sideways; cat >/dev/null");
    ck_assert_ptr_nonnull(strstr(next_message(h), "sideways"));
    ck_assert_ptr_nonnull(strstr(next_message(h), "Fang takes its seat"));
    headless_keys(h, "U");
    headless_run(h, NS_PER_SECOND * 3 / 10);
    ck_assert_int_eq(tick(h), 3);
    finish(h);
}

START_TEST(a_lone_bot_is_named_in_the_bar_and_on_the_card)
{
    snake_setup setup = snake_setup_default();
    setup.players = 0;
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "./greedy", NULL), SP_OK);
    attempts game = {0};
    snake_match *m = &game.live.match;
    ck_assert_int_eq(match_start(m, &setup, NULL), SP_OK);
    while (m->state == MATCH_PLAYING) {
        ck_assert_int_eq(match_step(m, (sp_dir[SP_SNAKE_MAX_SNAKES]){SP_DIR_UP}, NULL, NULL),
                         SP_OK);
    }
    char title[256];
    hud_write_title(m, 0, title, sizeof title);
    ck_assert_str_eq(title, "greedy · Classic · 24 × 16");
    dialog box = {0};
    result_describe(&box, &game);
    ck_assert_str_eq(box.detail, "greedy ran into the edge");
    match_release(m);
}

START_TEST(a_round_can_be_skipped_once_no_program_is_left_in_it)
{
    snake_setup setup = snake_setup_default();
    setup.rivals = 2;
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "cat >/dev/null", NULL), SP_OK);
    play live = {0};
    ck_assert_int_eq(play_start(&live, &setup, NULL), SP_OK);
    live.phase = PHASE_RUNNING;
    live.view.snakes[0].gone = true;
    ck_assert(!skip_is_offered(&live));
    const int speed = play_speed(&live);

    /* The other three go round in squares, while the bot runs into the edge. */
    for (int step = 0; sp_snake_get_info(live.match.game, 3).alive; step++) {
        const sp_dir turn = (sp_dir)(SP_DIR_UP + step % 4);
        const sp_dir moves[] = {turn, turn, turn, SP_DIR_NONE};
        ck_assert_int_eq(match_step(&live.match, moves, NULL, NULL), SP_OK);
    }
    ck_assert(skip_is_offered(&live));
    ck_assert_int_gt(play_speed(&live), speed);
    play_release(&live);
}

START_TEST(leaving_a_game_hands_its_bots_to_another_thread)
{
    headless *h = against("echo $$ >pid; exec sleep 60");
    const pid_t pid = (pid_t)take_note(h, "pid");
    app_close(&h->app);
    ck_assert(h->app.bots_leaving.busy);
    finish(h);
    ck_assert_int_eq(kill(pid, 0), -1);
}

SUITE(a_bot_is_labelled_with_its_program, bots_take_the_seats_that_are_left_at_their_own_strengths,
      a_bot_may_join_a_peaceful_game_but_no_stage, a_game_with_a_bot_does_not_count,
      a_save_holds_the_moves_and_a_rival_goes_on_with_it,
      a_silent_bot_goes_straight_on_and_is_stopped_with_the_game,
      a_bot_that_fails_is_named_with_the_cause, a_lone_bot_is_named_in_the_bar_and_on_the_card,
      a_round_can_be_skipped_once_no_program_is_left_in_it,
      leaving_a_game_hands_its_bots_to_another_thread)
