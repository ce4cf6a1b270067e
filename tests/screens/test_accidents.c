/* Nothing is lost to a second copy, a failed write or a stray key. */
#include <unistd.h>

#include "app/player.h"
#include "screens/screens.h"
#include "store/data_folder.h"
#include "store/unscored.h"
#include "support/headless.h"
#include "support/saves.h"

#define TICK (100 * NS_PER_MS)
#define ESC "\033"

/* On a board one cell high, a snake that goes right from the left end meets every apple. */
static headless *launch(const folder *data, int width)
{
    headless *h = headless_create();
    app_load(&h->app, *data);
    autosave_retry_scores(&h->app.store);
    autosave_flush(&h->app.store);
    snake_setup *setup = &h->app.snake;
    setup->speed = 10;
    setup->rules.width = width;
    setup->rules.height = 1;
    setup->has_start = setup->has_seed = true;
    return h;
}

static headless *play(const folder *data, int width)
{
    headless *h = launch(data, width);
    headless_show(h, snake_game_screen_create(&h->app, &h->app.snake));
    headless_keys(h, "R");
    return h;
}

static headless *resume(const folder *data)
{
    headless *h = launch(data, 1);
    record game = {0};
    save_hold *hold = autosave_hold(&h->app.store);
    ck_assert(saves_resume_latest(data, RECORD_KINDS, hold, &game, &h->app.store.warnings));
    headless_show(h, resumed_screen_create(&h->app, &game, hold->id));
    record_release(&game);
    return h;
}

static json_int_t score_of(headless *h)
{
    const json_t *snake = json_array_get(headless_latest(h, "snakes"), 0);
    return json_integer_value(json_object_get(snake, "score"));
}

static void run_until_a_meal(headless *h)
{
    while (score_of(h) == 0) {
        headless_run(h, TICK);
    }
}

static size_t length_of(const char *path)
{
    record game = {0};
    ck_assert_int_eq(record_read(&game, path, NULL), FILE_GOOD);
    const size_t length = record_length(&game);
    record_release(&game);
    return length;
}

static size_t longest_save(const folder *data)
{
    const save_list list = saves_list(data, RECORD_KINDS);
    size_t longest = 0;
    for (size_t i = 0; i < list.count; i++) {
        char name[128];
        snprintf(name, sizeof name, "saves/%s", list.entries[i].id.name);
        const size_t length = length_of(data_path_of(data, name).text);
        longest = MAX(longest, length);
    }
    free(list.entries);
    return longest;
}

static size_t go_on(headless *h, int64_t duration)
{
    headless_keys(h, " ");
    headless_run(h, duration);
    return (size_t)json_integer_value(headless_latest(h, "tick"));
}

static void copies_resume_one_save(bool holder_goes_far, int64_t other_duration, size_t saves)
{
    const folder data = data_create();
    headless_destroy(play(&data, 100));
    headless *copies[] = {resume(&data), resume(&data)};
    const size_t far = go_on(copies[!holder_goes_far], 60 * TICK);
    headless_destroy(copies[!holder_goes_far]);
    go_on(copies[holder_goes_far], other_duration);
    headless_destroy(copies[holder_goes_far]);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), saves);
    ck_assert_uint_eq(longest_save(&data), far);
    data_destroy(data);
}

START_TEST(each_copy_has_a_save_of_its_own)
{
    for (int holder_goes_far = 0; holder_goes_far < 2; holder_goes_far++) {
        copies_resume_one_save(holder_goes_far, 20 * TICK, 2);
        copies_resume_one_save(holder_goes_far, 200 * TICK, 1); /* The other crashes. */
    }
}

START_TEST(a_new_game_is_held_too_and_a_lone_copy_keeps_one_save)
{
    const folder data = data_create();
    headless *first = play(&data, 100);
    headless_keys(first, " ");
    headless *second = resume(&data);
    go_on(second, 20 * TICK);
    headless_destroy(second);
    headless_destroy(first);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 2);
    headless *alone = resume(&data);
    go_on(alone, 20 * TICK);
    headless_destroy(alone);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 2);
    data_destroy(data);
}

START_TEST(a_score_that_cannot_be_stored_waits_for_the_next_start)
{
    static const char *const OBSTACLES[][2] = {
        {"scores.json", "{\"format\":\"serpentine-scores\",\"version\":99}"},
        {"scores.lock/inside", ""}};
    for (size_t i = 0; i < COUNT_OF(OBSTACLES); i++) {
        const folder data = data_create();
        data_put(&data, OBSTACLES[i][0], OBSTACLES[i][1]);
        headless *h = play(&data, 9);
        app_rename_profile(&h->app, PROGRESS_FIRST_ID, "Ada");
        headless_finish_work(h);
        const json_int_t score = score_of(h);
        app_rename_profile(&h->app, PROGRESS_FIRST_ID, "Ben");
        headless_destroy(h);
        ck_assert(unscored_any(&data));

        remove(data_path_of(&data, OBSTACLES[i][0]).text);
        rmdir(data_path_of(&data, "scores.lock").text);
        h = launch(&data, 9);
        ck_assert_uint_eq(h->app.store.best.count, 1);
        const score_row *row = &h->app.store.best.tables[0].rows[0];
        ck_assert(row->figure == score && strcmp(row->name, "Ada") == 0);
        ck_assert_uint_gt(length_of(data_path_of(&data, row->replay).text), 0);
        ck_assert(!unscored_any(&data));
        headless_destroy(h);
        data_destroy(data);
    }
}

START_TEST(failed_writes_are_tried_again_on_quitting)
{
    const folder data = data_create();
    data_block(&data);
    headless *h = play(&data, 9);
    headless_finish_work(h);
    headless_keys(h, "rR m");
    headless_run(h, 10 * TICK);
    ck_assert(h->app.prefs.muted);
    ck_assert_int_eq(remove(data.path), 0);
    headless_destroy(h);

    h = launch(&data, 9);
    ck_assert(h->app.prefs.muted);
    ck_assert_uint_eq(h->app.store.best.count, 1);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 1);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(a_setting_is_written_soon_and_another_copys_stays)
{
    const folder data = data_create();
    headless *first = play(&data, 9);
    headless *second = play(&data, 9);
    headless_keys(first, "m");
    headless_send(second, (action){.kind = ACTION_FULLSCREEN});
    headless_run(first, 5 * TICK);
    headless_run(second, 5 * TICK);
    const settings stored = settings_load(&data, NULL, &(notes){0});
    ck_assert(stored.muted && stored.fullscreen);
    headless_destroy(first);
    headless_destroy(second);
    data_destroy(data);
}

START_TEST(a_recording_is_never_replaced_by_a_game_with_no_move)
{
    const folder data = data_create();
    const data_path path = data_path_of(&data, "k.json");
    record game = data_snake(NULL, 2, false);
    ck_assert_int_eq(record_write(&game, path.text, NULL), SP_OK);
    const size_t length = record_length(&game);
    for (int resumed = 0; resumed < 2; resumed++) {
        headless *h = launch(&data, 9);
        autosave_record_to(&h->app.store, path.text);
        ck_assert_int_eq(record_read(&game, path.text, NULL), FILE_GOOD);
        headless_show(h, resumed ? resumed_screen_create(&h->app, &game, saves_new_id(RECORD_SNAKE))
                                 : snake_game_screen_create(&h->app, &h->app.snake));
        headless_keys(h, ESC "r");
        headless_destroy(h);
        ck_assert_uint_eq(length_of(path.text), length);
    }
    record_release(&game);
    data_destroy(data);
}

START_TEST(a_restart_drops_the_game_only_if_nothing_was_eaten)
{
    const folder data = data_create();
    headless *h = play(&data, 100);
    ck_assert_int_eq(score_of(h), 0);
    headless_keys(h, ESC);
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 1);
    headless_keys(h, "r");
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 0);
    headless_keys(h, "R");
    run_until_a_meal(h);
    headless_keys(h, ESC "r");
    ck_assert_uint_eq(saves_count(&data, RECORD_KINDS), 1);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(the_score_from_before_the_autopilot_is_kept)
{
    const folder data = data_create();
    headless *h = play(&data, 100);
    run_until_a_meal(h);
    headless_keys(h, " \t\t"); /* Taken back before it moves. */
    ck_assert_uint_eq(h->app.store.best.count, 0);
    headless_keys(h, "\t ");
    headless_run(h, 14 * TICK);
    assert_contains(h->app.messages.queue.lines[0], "Your score of 1 is kept");
    headless_finish_work(h);
    headless_draw(h);
    const scores *best = &h->app.store.best;
    ck_assert(best->count == 1 && best->tables[0].count == 1);
    ck_assert_int_eq(best->tables[0].rows[0].figure, 1);
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(a_state_is_traced_once)
{
    headless *h = headless_snake("players=2;speed=10");
    headless_keys(h, "U");
    headless_run(h, 14 * TICK);
    const json_t *lines = headless_trace(h);
    ck_assert_uint_gt(json_array_size(lines), 1);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        ck_assert_int_eq(json_integer_value(json_object_get(json_array_get(lines, i), "tick")),
                         (json_int_t)i);
    }
    headless_destroy(h);
}

START_TEST(a_game_waits_for_its_trace_to_be_read)
{
    headless *h = headless_snake("size=100x100;speed=60;autopilot=on");
    headless_keys(h, "++++++");
    headless_run(h, 50 * TICK);
    ck_assert_uint_lt(h->trace.size, OUTBOX_LIMIT + 1000);
    const size_t lines = json_array_size(headless_trace(h));
    headless_run(h, TICK);
    ck_assert_uint_gt(json_array_size(headless_trace(h)), lines);
    ck_assert_uint_eq((size_t)json_integer_value(headless_latest(h, "tick")) + 1,
                      json_array_size(h->lines));
    headless_destroy(h);
}

START_TEST(the_screen_is_kept_on_only_during_play)
{
    headless *h = headless_snake("speed=10");
    ck_assert(!h->app.in_play);
    headless_keys(h, "R");
    ck_assert(h->app.in_play);
    headless_keys(h, " ");
    ck_assert(!h->app.in_play);
    headless_destroy(h);
}

SUITE(each_copy_has_a_save_of_its_own, a_new_game_is_held_too_and_a_lone_copy_keeps_one_save,
      a_score_that_cannot_be_stored_waits_for_the_next_start,
      failed_writes_are_tried_again_on_quitting, a_setting_is_written_soon_and_another_copys_stays,
      a_recording_is_never_replaced_by_a_game_with_no_move,
      a_restart_drops_the_game_only_if_nothing_was_eaten,
      the_score_from_before_the_autopilot_is_kept, a_state_is_traced_once,
      a_game_waits_for_its_trace_to_be_read, the_screen_is_kept_on_only_during_play)
