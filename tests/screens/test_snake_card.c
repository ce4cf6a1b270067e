/* The card beside Snake, and what a game is played against: the best, a ghost and a campaign. */
#include "app/late_keys.h"
#include "screens/screens.h"
#include "screens/snake/card.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "screens/snake/play_sound.h"
#include "screens/snake/result.h"
#include "support/headless.h"
#include "support/process.h"
#include "support/scratch.h"

#define TICK (100 * NS_PER_MS)
#define LONG_WAIT (60 * NS_PER_SECOND)

/* On a board one cell high, a snake that goes right from the left end meets every apple. */
#define CORRIDOR "size", "200x1", "start", "0,0", "seed", "10", "speed", "10"

static attempts *begin(headless *h, const char *const *options)
{
    attempts *a = calloc(1, sizeof *a);
    require(a != NULL);
    a->store = &h->app.store;
    a->setup = snake_setup_default();
    for (; *options != NULL; options += 2) {
        require(snake_setup_set(&a->setup, options[0], options[1], NULL) == SP_OK);
    }
    attempts_start(a, &h->app);
    require(h->app.error.status == SP_OK);
    return a;
}

static void end(headless *h, attempts *a)
{
    attempts_release(a);
    free(a);
    headless_destroy(h);
}

static void run_out(headless *h, attempts *a, sp_dir dir)
{
    play_steer(&a->live, 0, dir, false);
    while (a->live.phase != PHASE_ENDED) {
        attempts_update(a, &h->app, TICK);
    }
    autosave_flush(a->store);
}

/* Wins the round, or the sprint, with the autopilot's moves as if they were a person's. */
static void play_well(headless *h, attempts *a)
{
    sp_pilot *brain = sp_pilot_create(a->live.match.game, NULL);
    require(brain != NULL);
    while (a->live.phase != PHASE_ENDED) {
        play_steer(&a->live, 0, sp_pilot_choose(brain), false);
        require(play_tick(&a->live, NULL) == SP_OK);
    }
    sp_pilot_destroy(brain);
    attempts_update(a, &h->app, 0);
    autosave_flush(a->store);
}

static void assert_remark(const attempts *a, const char *expected)
{
    char remark[WIDGET_TEXT_SIZE];
    result_remark(a, remark, sizeof remark);
    ck_assert_str_eq(remark, expected);
}

static card shown_card(const ui_context *ui, const attempts *a)
{
    card shown = {0};
    card_update(&shown, ui, a, true, NS_PER_SECOND);
    return shown;
}

START_TEST(a_card_has_four_buttons_and_stays_off_the_board)
{
    static const int WINDOWS[][2] = {
        {640, 480}, {1280, 720}, {720, 1280}, {800, 801}, {3840, 2160}};
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("mode", "sprint", "seed", "1"));
    play_well(h, a);
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        const ui_context ui = ui_make(theme_default(), WINDOWS[i][0], WINDOWS[i][1]);
        const card shown = shown_card(&ui, a);
        const rect area = shown.box.area;
        const rect room = card_board_room(&shown, &ui);
        ck_assert_uint_eq(shown.box.buttons.count, 4);
        ck_assert(room.w > 100 * ui.unit && room.h > 100 * ui.unit && !rect_overlaps(area, room));
        ck_assert(area.x + area.w < ui.size.x && area.y + area.h < ui.size.y);
        ck_assert_float_gt(area.y, hud_pause_area(&ui).h);
    }
    end(h, a);
}

START_TEST(a_best_is_cheered_when_it_is_passed_and_compared_at_the_end)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS(CORRIDOR));
    a->best.figure = 1;
    play_steer(&a->live, 0, SP_DIR_RIGHT, false);
    while (a->live.phase != PHASE_ENDED) {
        attempts_update(a, &h->app, TICK);
        ck_assert(a->celebrated == (match_score(&a->live.match) > 1));
    }
    ck_assert_str_eq(shown_card(&h->app.ui, a).box.title, "New best!");
    char expected[64];
    snprintf(expected, sizeof expected, "%d short of your best", (int)match_score(&a->live.match));
    attempts_retry(a, &h->app);
    run_out(h, a, SP_DIR_LEFT);
    assert_remark(a, expected);
    end(h, a);
}

START_TEST(trying_again_races_the_same_ghost)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS(CORRIDOR));
    run_out(h, a, SP_DIR_RIGHT);
    char lost[64];
    snprintf(lost, sizeof lost, "The ghost won by %d apples", (int)match_score(&a->live.match));
    attempts_race(a, &h->app, &a->live.match);
    for (int i = 0; i < 2; i++) {
        run_out(h, a, SP_DIR_LEFT);
        assert_remark(a, lost);
        attempts_retry(a, &h->app);
    }
    run_out(h, a, SP_DIR_RIGHT);
    assert_remark(a, "You tied with the ghost");
    end(h, a);
}

START_TEST(a_sprint_is_timed_against_the_stored_best)
{
    const folder data = scratch_folder();
    headless *h = headless_create();
    app_load(&h->app, data);
    attempts *a = begin(h, WORDS("mode", "sprint", "seed", "1", "speed", "10"));
    play_well(h, a);
    a->best = (best_run){0};
    a->live.phase = PHASE_READY; /* So only the stored run is known. */
    attempts_retry(a, &h->app);
    ck_assert_int_eq(a->best.split_count, MATCH_SPLITS);
    a->best.figure += 5;
    a->best.splits[0] += 3;
    play_well(h, a);
    assert_remark(a, "0.50 s faster than your best");
    double gap = 0;
    ck_assert(best_run_gap(&a->best, &a->live.match, 0, &gap));
    ck_assert_double_eq_tol(gap, -0.3, 1e-9);
    end(h, a);
    scratch_remove(&data);
}

static void lose_the_second_maze(headless *h, attempts *a)
{
    play_well(h, a);
    while (!match_is_finished(&a->live.match)) {
        ck_assert(!best_run_is_beaten(&a->best, &a->live));
        ck_assert_int_eq(play_next_round(&a->live, NULL), SP_OK);
        run_out(h, a, SP_DIR_UP);
    }
}

START_TEST(a_lost_campaign_offers_its_maze_and_has_no_best_until_then)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("mode", "campaign", "seed", "1"));
    lose_the_second_maze(h, a);
    ck_assert(best_run_is_beaten(&a->best, &a->live));
    card shown = {0};
    card_update(&shown, &h->app.ui, a, true, 0);
    ck_assert_str_eq(shown.box.buttons.widgets[0].label, "Try maze 2 again");

    attempts_race(a, &h->app, &a->live.match);
    lose_the_second_maze(h, a);
    assert_remark(a, "You tied with the ghost");
    end(h, a);
}

START_TEST(a_record_is_raced_with_its_own_length)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS(CORRIDOR, "length", "5"));
    run_out(h, a, SP_DIR_RIGHT);
    record game = {0};
    require(record_of_snake(&game, &a->live.match, false, NULL) == SP_OK);
    require(record_verify(&game, NULL) == SP_OK && ghost_can_race_record(&game));
    headless_show(h, snake_race_screen_create(&h->app, &game));
    record_release(&game);
    headless_keys(h, "R");
    headless_finish_work(h);
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
    ck_assert_int_eq(json_integer_value(json_object_get(snake, "length")),
                     (json_int_t)sp_snake_get_info(a->live.match.game, 0).length);
    end(h, a);
}

START_TEST(a_crash_is_seen_before_the_card_but_space_need_not_wait)
{
    headless *h = headless_snake("size=9x9;start=0,0;seed=1");
    headless_keys(h, "U");
    headless_run(h, PACE_GRACE + LATE_KEYS_WAIT + TICK / 2);
    const picture frame = headless_draw(h);
    const size_t under_card = (size_t)frame.width * 400 + 880;
    const uint32_t before = frame.pixels[under_card];
    headless_keys(h, " ");
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "ready");
    ck_assert_uint_eq(headless_draw(h).pixels[under_card], before);
    headless_keys(h, "U");
    ck_assert(headless_settle(h, LONG_WAIT));
    ck_assert_uint_ne(headless_draw(h).pixels[under_card], before);
    headless_destroy(h);
}

static void point(headless *h, action_kind kind, float x, float y)
{
    headless_send(h, (action){.kind = kind, .pointer = {x, y}});
}

static char course(headless *h)
{
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
    return json_string_value(json_object_get(snake, "dir"))[0];
}

START_TEST(one_drag_chains_turns_and_a_button_pauses)
{
    headless *h = headless_snake("size=60x60;speed=10;seed=1");
    point(h, ACTION_POINTER_MOVE, 900, 400);
    headless_click(h, (vec){500, 400});
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "ready");
    point(h, ACTION_POINTER_DOWN, 500, 400);
    point(h, ACTION_POINTER_MOVE, 503, 370);
    point(h, ACTION_POINTER_MOVE, 505, 300);
    point(h, ACTION_POINTER_MOVE, 470, 298);
    point(h, ACTION_POINTER_UP, 468, 330);
    point(h, ACTION_POINTER_MOVE, 900, 330);
    for (const char *expected = "ULDD"; *expected != '\0'; expected++, headless_run(h, TICK)) {
        ck_assert_int_eq(course(h), *expected);
    }
    for (int presses = 1; presses <= 2; presses++) {
        headless_click(h, rect_centre(hud_pause_area(&h->app.ui)));
        ck_assert(h->app.in_play == (presses == 2));
        ck_assert(h->app.tune.paused == (presses == 1));
    }
    headless_destroy(h);
}

START_TEST(the_clock_follows_a_rising_speed_and_the_music_the_length)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("size", "12x12", "seed", "1", "rising", "on", "autopilot", "on"));
    const float at_first = play_sound_music(&a->live, "").intensity;
    attempts_update(a, &h->app, 0);
    for (int i = 0; i < 600; i++) {
        attempts_update(a, &h->app, TICK);
    }
    ck_assert_int_gt(match_speed(&a->live.match), SNAKE_SPEED_NORMAL);
    ck_assert_double_eq_tol(match_seconds(&a->live.match), 60, 0.3);
    ck_assert_float_gt(play_sound_music(&a->live, "").intensity, at_first);
    end(h, a);
}

START_TEST(a_player_who_is_out_of_versus_is_told_why)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("size", "20x14", "rivals", "2", "seed", "1"));
    char text[96];
    snake_setup_title(&a->setup, text, sizeof text);
    ck_assert_str_eq(text, "Versus · 20 × 14");
    snake_setup_describe(&a->setup, text, sizeof text);
    ck_assert_str_eq(text, "Classic · 20 × 14");
    play_steer(&a->live, 0, SP_DIR_UP, false);
    while (sp_snake_get_info(a->live.match.game, 0).alive) {
        ck_assert(!result_knockout(&a->live, text, sizeof text));
        attempts_update(a, &h->app, TICK);
    }
    ck_assert(result_knockout(&a->live, text, sizeof text));
    ck_assert_str_eq(text, "You are out: you ran into the edge");
    end(h, a);
}

START_TEST(a_ghost_is_labelled_only_away_from_the_racer)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("size", "20x20", "seed", "1", "speed", "10"));
    run_out(h, a, SP_DIR_RIGHT);
    attempts_race(a, &h->app, &a->live.match);
    attempts_update(a, &h->app, 0);
    char lead[32];
    ghost_write_lead(&a->rival_run, &a->live.match, lead, sizeof lead);
    ck_assert_str_eq(lead, "Tied");
    ck_assert(!ghost_stands_apart(&a->rival_run, &a->live.match));
    play_steer(&a->live, 0, SP_DIR_UP, false);
    for (int i = 0; i < 4; i++) {
        attempts_update(a, &h->app, TICK);
    }
    ck_assert(ghost_stands_apart(&a->rival_run, &a->live.match));
    end(h, a);
}

START_TEST(a_margin_is_the_difference_of_the_times_shown)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("mode", "sprint", "seed", "1", "speed", "9"));
    const snake_match *m = &a->live.match;
    ck_assert_double_eq_tol(shown_time_gap(m, 221, 219), 24.56 - 24.33, 1e-9);
    play_well(h, a);
    const ghost faster = {.final_score = match_score(m), .final_figure = match_figure(m) - 9};
    char text[64];
    ck_assert(!ghost_write_lead(&faster, m, text, sizeof text));
    ck_assert_str_eq(text, "+1.00 s");
    ghost_verdict(&faster, m, text, sizeof text);
    ck_assert_str_eq(text, "The ghost won by 1.00 s");
    end(h, a);
}

START_TEST(a_race_with_bonus_goes_by_points)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS(CORRIDOR, "food-at", "0,1 0,2", "rules", "bonus"));
    run_out(h, a, SP_DIR_LEFT);
    const snake_match *m = &a->live.match;
    const ghost richer = {.final_score = match_score(m) - 1, .final_figure = match_figure(m) + 7};
    char text[64];
    ck_assert(!ghost_verdict(&richer, m, text, sizeof text));
    ck_assert_str_eq(text, "The ghost won by 7 points");
    end(h, a);
}

START_TEST(a_game_with_placed_apples_says_that_it_does_not_count)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS(CORRIDOR, "food-at", "0,1 0,2"));
    run_out(h, a, SP_DIR_LEFT);
    assert_remark(a, "Placed apples, so it does not count");
    end(h, a);
}

START_TEST(a_new_snake_trails_its_tail_over_free_cells_only)
{
    static const char *const STARTS[] = {"4,0", "4,1", "4,2"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        headless *h = headless_create();
        attempts *a =
            begin(h, WORDS("size", "9x9", "start", STARTS[i], "length", "3", "food-at", "0,0"));
        ck_assert_double_eq(snake_view_length(&a->live.view, 0), (double)i + 1);
        end(h, a);
    }
}

/* Returns how many frames differ from the one before, in the second after a crash and a best. */
static int frames_that_change(bool reduced_motion)
{
    headless *h = headless_create();
    attempts *a = begin(h, WORDS("size", "9x9", "start", "0,4", "food-at", "8,8"));
    h->app.ui.reduced_motion = reduced_motion;
    run_out(h, a, SP_DIR_UP);
    snake_view *s = &a->live.view;
    snake_view_animate(s, 0.3F, 1);
    s->snakes[0].since_crash = 0;
    snake_view_celebrate(s);
    const ui_context *ui = &h->app.ui;
    h->surface = canvas_create(NULL);
    require(h->surface != NULL);
    int changes = 0;
    for (int frame = 0; frame <= 20; frame++) {
        canvas_begin(h->surface, 1280, 720, BLACK);
        hud_draw_scenery(h->surface, ui, s);
        snake_draw_board(h->surface, ui, camera_aim(s, hud_board_room(ui), ui->unit), s, NULL);
        picture drawn = {0};
        require(canvas_finish(h->surface, &drawn, NULL) == SP_OK);
        changes += drawn.change_count > 0 && frame > 0;
        snake_view_animate(s, 0.05F, 1);
    }
    end(h, a);
    return changes;
}

START_TEST(with_reduced_motion_a_crash_and_a_best_neither_shake_nor_flash)
{
    ck_assert_int_gt(frames_that_change(false), 10);
    ck_assert_int_eq(frames_that_change(true), 0);
}

START_TEST(a_match_has_a_meter_only_if_it_has_a_goal_or_a_clock)
{
    static const char *const MATCHES[] = {"players=2", "players=2;first-to=5", "players=2;time=30"};
    for (size_t i = 0; i < COUNT_OF(MATCHES); i++) {
        headless *h = headless_snake(MATCHES[i]);
        const picture seen = headless_draw(h);
        const uint32_t *row = seen.pixels + (size_t)(55 * h->app.ui.unit) * (size_t)seen.width;
        ck_assert((row[seen.width / 2] != row[0]) == (i > 0));
        headless_destroy(h);
    }
}

SUITE(a_race_with_bonus_goes_by_points, a_player_who_is_out_of_versus_is_told_why,
      a_ghost_is_labelled_only_away_from_the_racer, a_margin_is_the_difference_of_the_times_shown,
      a_game_with_placed_apples_says_that_it_does_not_count,
      a_new_snake_trails_its_tail_over_free_cells_only,
      with_reduced_motion_a_crash_and_a_best_neither_shake_nor_flash,
      a_card_has_four_buttons_and_stays_off_the_board,
      a_best_is_cheered_when_it_is_passed_and_compared_at_the_end,
      trying_again_races_the_same_ghost, a_sprint_is_timed_against_the_stored_best,
      a_lost_campaign_offers_its_maze_and_has_no_best_until_then,
      a_record_is_raced_with_its_own_length,
      a_crash_is_seen_before_the_card_but_space_need_not_wait,
      one_drag_chains_turns_and_a_button_pauses,
      the_clock_follows_a_rising_speed_and_the_music_the_length,
      a_match_has_a_meter_only_if_it_has_a_goal_or_a_clock)
