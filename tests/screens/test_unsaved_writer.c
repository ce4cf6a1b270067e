#include <signal.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "app/unsaved_writer.h"
#include "os/paths.h"
#include "store/data_folder.h"

static const shelf_file NEW_WORK = {0};
static notes said;

static void keep(unsaved_writer *w, const shelf_file *file, const char *text)
{
    unsaved_writer_post(w, file, text);
    while (unsaved_writer_update(w, &said)) {
        os_sleep(NS_PER_MS);
    }
}

/* `expected` is NULL if there should be nothing. */
static void assert_recovers(unsaved_writer *w, shelf_file *file, const char *expected)
{
    char *text = unsaved_writer_recover(w, file, &said);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

#ifndef _WIN32
START_TEST(work_outlasts_a_kill_until_it_is_discarded)
{
    const folder f = data_create();
    unsaved_writer w = {.data = &f, .files = &LEVEL_SHELF};
    const pid_t child = fork();
    if (child == 0) {
        unsaved_writer_post(&w, &NEW_WORK, "first");
        keep(&w, &NEW_WORK, "; \xE9\nsecond");
        raise(SIGKILL);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    assert_recovers(&(unsaved_writer){.data = &f, .files = &BOARD_SHELF}, &(shelf_file){0}, NULL);
    assert_recovers(&w, &(shelf_file){0}, "; \xE9\nsecond");
    unsaved_writer_discard(&w, &said);
    assert_recovers(&w, &(shelf_file){0}, NULL);
    data_destroy(f);
}
END_TEST
#endif

START_TEST(two_copies_keep_their_own_work)
{
    const folder f = data_create();
    unsaved_writer one = {.data = &f, .files = &LEVEL_SHELF};
    unsaved_writer other = one;
    keep(&one, &NEW_WORK, "one");
    assert_recovers(&other, &(shelf_file){0}, NULL);
    unsaved_writer_post(&other, &NEW_WORK, "other");
    unsaved_writer_close(&one, &said);
    unsaved_writer_close(&other, &said);
    assert_recovers(&one, &(shelf_file){0}, "other");
    assert_recovers(&other, &(shelf_file){0}, "one");
    unsaved_writer_close(&one, &said);
    unsaved_writer_close(&other, &said);
    data_destroy(f);
}
END_TEST

START_TEST(work_on_a_file_comes_back_with_that_file)
{
    const folder f = data_create();
    unsaved_writer w = {.data = &f, .files = &LEVEL_SHELF};
    keep(&w, &(shelf_file){"odd\nname.txt", 7}, "work");
    assert_recovers(&w, &(shelf_file){"another.txt", 0}, NULL);
    shelf_file file = {"odd\nname.txt", 9};
    assert_recovers(&w, &file, "work");
    ck_assert_uint_eq(file.digest, 7);
    ck_assert(os_is_absolute(file.path));
    ck_assert_str_eq(os_base_name(file.path), "odd\nname.txt");
    unsaved_writer_close(&w, &said);
    data_destroy(f);
}
END_TEST

START_TEST(a_failed_write_is_tried_again_and_a_damaged_file_is_set_aside)
{
    const folder f = data_create();
    unsaved_writer w = {.data = &f, .files = &LEVEL_SHELF};
    data_block(&f);
    keep(&w, &NEW_WORK, "work");
    assert_contains(said.unwritable, "cannot make the folder");
    ck_assert_int_eq(remove(f.path), 0);
    unsaved_writer_close(&w, &said);
    assert_recovers(&w, &(shelf_file){0}, "work");
    unsaved_writer_discard(&w, &said);

    data_put(&f, "unsaved/levels-0.txt", "serpentine-unsaved 1 0 99\nshort\n");
    assert_recovers(&w, &(shelf_file){0}, NULL);
    assert_contains(said.lines[0], "levels-0.txt.damaged-1");
    data_destroy(f);
}
END_TEST

SUITE(POSIX_ONLY(work_outlasts_a_kill_until_it_is_discarded, "it forks"),
      two_copies_keep_their_own_work, work_on_a_file_comes_back_with_that_file,
      a_failed_write_is_tried_again_and_a_damaged_file_is_set_aside)
