/* An editor's unsaved work. Each hold stands for a running copy. */
#include "store/data_folder.h"
#include "store/unsaved.h"

static shelf_file file_in(const folder *f, const char *name)
{
    shelf_file file = {.digest = UINT64_MAX};
    require(folder_path(f, name, file.path));
    return file;
}

static void leave_work(const folder *f, shelf_file file, const char *text)
{
    unsaved_hold hold = {0};
    require(unsaved_store(f, &LEVEL_SHELF, &hold, &file, text, &(notes){0}));
    unsaved_let_go(f, &hold);
}

/* Recovers work on `file`, which must be `expected` or for NULL none, and then discards it. */
static shelf_file take_work(const folder *f, const shelf *s, shelf_file file, const char *expected)
{
    unsaved_hold hold = {0};
    notes n = {0};
    char *text = unsaved_recover(f, s, &hold, &file, &n);
    ck_assert_pstr_eq(text, expected);
    ck_assert_uint_eq(n.count, 0);
    free(text);
    unsaved_discard(f, &hold);
    return file;
}

START_TEST(work_is_recovered_only_for_its_own_shelf_and_file)
{
    const folder f = data_create();
    leave_work(&f, file_in(&f, "a.txt"), "of a\n");
    leave_work(&f, file_in(&f, "b.txt"), "of b\n");
    take_work(&f, &BOARD_SHELF, (shelf_file){0}, NULL);
    take_work(&f, &LEVEL_SHELF, file_in(&f, "c.txt"), NULL);
    take_work(&f, &LEVEL_SHELF, file_in(&f, "a.txt"), "of a\n");
    const shelf_file origin = take_work(&f, &LEVEL_SHELF, (shelf_file){0}, "of b\n");
    assert_contains(origin.path, "b.txt");
    ck_assert_uint_eq(origin.digest, UINT64_MAX);
    take_work(&f, &LEVEL_SHELF, (shelf_file){0}, NULL);
    data_destroy(f);
}
END_TEST

START_TEST(work_is_not_recovered_until_its_copy_lets_go)
{
    const folder f = data_create();
    const shelf_file none = {0};
    unsaved_hold hold = {0};
    require(unsaved_store(&f, &LEVEL_SHELF, &hold, &none, "earlier", &(notes){0}));
    require(unsaved_store(&f, &LEVEL_SHELF, &hold, &none, "later", &(notes){0}));
    take_work(&f, &LEVEL_SHELF, none, NULL);
    unsaved_let_go(&f, &hold);
    take_work(&f, &LEVEL_SHELF, none, "later");
    take_work(&f, &LEVEL_SHELF, none, NULL);
    data_destroy(f);
}
END_TEST

START_TEST(damaged_work_is_noted_once)
{
    static const char *const DAMAGED[] = {"####\n", "serpentine-unsaved 1 0 99\nshort\n"};
    const folder f = data_create();
    for (size_t i = 0; i < COUNT_OF(DAMAGED); i++) {
        unsaved_hold hold = {0};
        notes n = {0};
        data_put(&f, "unsaved/levels-1.txt", DAMAGED[i]);
        ck_assert_ptr_null(unsaved_recover(&f, &LEVEL_SHELF, &hold, &(shelf_file){0}, &n));
        ck_assert_uint_eq(n.count, 1);
        assert_contains(n.lines[0], "this is not unsaved work");
        take_work(&f, &LEVEL_SHELF, (shelf_file){0}, NULL);
    }
    data_destroy(f);
}
END_TEST

START_TEST(work_that_cannot_be_written_is_noted)
{
    const folder f = data_create();
    unsaved_hold hold = {0};
    notes n = {0};
    data_block(&f);
    require(!unsaved_store(&f, &LEVEL_SHELF, &hold, &(shelf_file){0}, "work", &n));
    ck_assert_str_ne(n.unwritable, "");
    unsaved_let_go(&f, &hold);
    data_destroy(f);
}
END_TEST

SUITE(work_is_recovered_only_for_its_own_shelf_and_file,
      work_is_not_recovered_until_its_copy_lets_go, damaged_work_is_noted_once,
      work_that_cannot_be_written_is_noted)
