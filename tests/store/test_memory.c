/* A game in any mode, loaded while the rules run out of memory. */
#include <stdio.h>

#include "store/data_folder.h"
#include "store/record_file.h"
#include "support/heap.h"

typedef sp_status attempt(const char *subject, sp_error *error);

static void fail_each_allocation(attempt *run, const char *subject)
{
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        sp_error error = {0};
        heap_fail_after(successes);
        const sp_status status = run(subject, &error);
        failed = heap_recover();
        ck_assert_msg(status == (failed ? SP_ERR_MEMORY : SP_OK) && error.status == status,
                      "%s, allocation %ld: status %d: %s", subject, successes, status,
                      error.message);
        require(heap_blocks() == 0 && (failed || successes > 0));
    }
}

static sp_status read_and_copy(const char *path, sp_error *error)
{
    record r = {0};
    record copy = {0};
    const file_verdict verdict = record_read(&r, path, error);
    /* Any other verdict would have a sound save set aside. */
    ck_assert_msg(verdict == FILE_GOOD || verdict == FILE_UNREADABLE, "%s", error->message);
    const sp_status status = verdict == FILE_GOOD ? record_copy(&copy, &r, error) : error->status;
    record_release(&copy);
    record_release(&r);
    return status;
}

START_TEST(a_sound_record_is_never_called_damaged)
{
    const char *const *names =
        WORDS("classic", "walls", "portals", "poison", "peaceful", "sprint", "campaign", "daily",
              "match", "maze", "fixed-food", "ladders", "ladders-house");
    for (; *names != NULL; names++) {
        char path[FOLDER_PATH_SIZE];
        snprintf(path, sizeof path, SAMPLES "/records/%s.json", *names);
        fail_each_allocation(read_and_copy, path);
    }
}
END_TEST

static sp_status start_and_rewind(const char *mode, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    require(snake_setup_set(&setup, "mode", mode, NULL) == SP_OK);
    setup.has_seed = setup.has_day = true;
    snake_match m = {0};
    const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_RIGHT};
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    sp_status status = levels_prepare(&setup, error);
    status = status == SP_OK ? match_start(&m, &setup, error) : status;
    m.checkpoints.due = 0;
    snake_match copy = {0};
    status = status == SP_OK ? match_step(&m, commands, events, error) : status;
    status = status == SP_OK ? match_copy(&copy, &m, error) : status;
    status = status == SP_OK ? match_seek(&copy, 1, error) : status;
    status = status == SP_OK ? match_rewind(&m, 1, error) : status;
    match_release(&copy);
    match_release(&m);
    snake_setup_release(&setup);
    return status;
}

START_TEST(every_mode_reports_it)
{
    const char *const *modes =
        WORDS("classic", "walls", "portals", "poison", "peaceful", "sprint", "campaign", "daily");
    for (; *modes != NULL; modes++) {
        fail_each_allocation(start_and_rewind, *modes);
    }
}
END_TEST

static sp_status load_course(const char *board, sp_error *error)
{
    ladders_setup setup = ladders_setup_default();
    require(ladders_setup_set(&setup, "board", board, NULL) == SP_OK);
    sp_ladders_course *course = boards_load_course(&setup, error);
    const bool loaded = course != NULL;
    sp_ladders_course_destroy(course);
    return loaded ? SP_OK : error->status;
}

START_TEST(every_board_reports_it)
{
    for (size_t i = 0; sp_ladders_board_name(i) != NULL; i++) {
        fail_each_allocation(load_course, sp_ladders_board_name(i));
    }
    fail_each_allocation(load_course, "random");
}
END_TEST

SUITE(a_sound_record_is_never_called_damaged, every_mode_reports_it, every_board_reports_it)
