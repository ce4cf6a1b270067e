#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/keeper.h"
#include "store/data_folder.h"

static const shelf_file NEW_WORK = {0};
static notes said;

static void keep(keeper *k, const shelf_file *file, const char *text)
{
    keeper_post(k, file, text);
    while (keeper_update(k, &said)) {
        os_sleep(NS_PER_MS);
    }
}

/* `expected` is NULL if there should be nothing. */
static void assert_recovers(keeper *k, shelf_file *file, const char *expected)
{
    char *text = keeper_recover(k, file, &said);
    ck_assert_pstr_eq(text, expected);
    free(text);
}

START_TEST(work_outlasts_a_kill_until_it_is_discarded)
{
    const folder f = data_create();
    keeper k = {.data = &f, .files = &LEVEL_SHELF};
    const pid_t child = fork();
    if (child == 0) {
        keeper_post(&k, &NEW_WORK, "first");
        keep(&k, &NEW_WORK, "; \xE9\nsecond");
        raise(SIGKILL);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    assert_recovers(&(keeper){.data = &f, .files = &BOARD_SHELF}, &(shelf_file){0}, NULL);
    assert_recovers(&k, &(shelf_file){0}, "; \xE9\nsecond");
    keeper_discard(&k, &said);
    assert_recovers(&k, &(shelf_file){0}, NULL);
    data_destroy(f);
}
END_TEST

START_TEST(two_copies_keep_their_own_work)
{
    const folder f = data_create();
    keeper one = {.data = &f, .files = &LEVEL_SHELF};
    keeper other = one;
    keep(&one, &NEW_WORK, "one");
    assert_recovers(&other, &(shelf_file){0}, NULL);
    keeper_post(&other, &NEW_WORK, "other");
    keeper_close(&one, &said);
    keeper_close(&other, &said);
    assert_recovers(&one, &(shelf_file){0}, "other");
    assert_recovers(&other, &(shelf_file){0}, "one");
    keeper_close(&one, &said);
    keeper_close(&other, &said);
    data_destroy(f);
}
END_TEST

START_TEST(work_on_a_file_comes_back_with_that_file)
{
    const folder f = data_create();
    keeper k = {.data = &f, .files = &LEVEL_SHELF};
    keep(&k, &(shelf_file){"odd\nname.txt", 7}, "work");
    assert_recovers(&k, &(shelf_file){"another.txt", 0}, NULL);
    shelf_file file = {"odd\nname.txt", 9};
    assert_recovers(&k, &file, "work");
    ck_assert_uint_eq(file.digest, 7);
    assert_contains(file.path, "/odd\nname.txt");
    keeper_close(&k, &said);
    data_destroy(f);
}
END_TEST

START_TEST(a_failed_write_is_tried_again_and_a_damaged_file_is_set_aside)
{
    const folder f = data_create();
    keeper k = {.data = &f, .files = &LEVEL_SHELF};
    data_block(&f);
    keep(&k, &NEW_WORK, "work");
    assert_contains(said.unwritable, "cannot make the folder");
    ck_assert_int_eq(remove(f.path), 0);
    keeper_close(&k, &said);
    assert_recovers(&k, &(shelf_file){0}, "work");
    keeper_discard(&k, &said);

    data_put(&f, "unsaved/levels-0.txt", "serpentine-unsaved 1 0 99\nshort\n");
    assert_recovers(&k, &(shelf_file){0}, NULL);
    assert_contains(said.lines[0], "levels-0.txt.damaged-1");
    data_destroy(f);
}
END_TEST

SUITE(work_outlasts_a_kill_until_it_is_discarded, two_copies_keep_their_own_work,
      work_on_a_file_comes_back_with_that_file,
      a_failed_write_is_tried_again_and_a_damaged_file_is_set_aside)
