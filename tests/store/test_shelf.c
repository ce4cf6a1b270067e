#include "os/paths.h"
#include "store/data_folder.h"
#include "store/own_levels.h"

static const char PUZZLE[] = "; Mine\ntitle: Bite\napple @\nfloor .\n1.@\n";

static shelf_file added(const folder *f, const char *title, const char *text)
{
    shelf_file file = {0};
    ck_assert_int_eq(shelf_save(f, &LEVEL_SHELF, &file, title, text, NULL), SP_OK);
    return file;
}

START_TEST(a_title_is_never_a_path_and_no_name_is_used_twice)
{
    const folder f = data_create();
    added(&f, "../../Two  Rooms!", "a");
    added(&f, "two/rooms", "b");
    added(&f, "…", "c");
    added(&f, "A title that goes on and on, far past what a file should be called", "d");
    data_put(&f, "levels/two-rooms.txt~", "a backup");
    static const char *const NAMES[] = {"a-title-that-goes-on-and-on-far-past-what-a-fi.txt",
                                        "two-rooms.txt", "two-rooms-2.txt", "untitled.txt"};
    const shelf_listing list = shelf_list(&f, &LEVEL_SHELF);
    ck_assert_uint_eq(list.count, COUNT_OF(NAMES));
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert_str_eq(list.entries[i].name, NAMES[i]);
    }
    ck_assert(data_holds(&f, "levels/two-rooms.txt", "a"));
    free(list.entries);
    data_destroy(f);
}
END_TEST

START_TEST(a_title_makes_a_name_that_windows_takes_too)
{
    static const char *const NAMES[][2] = {{"CON", "con-1.txt"},   {"con.", "con-2.txt"},
                                           {"Nul", "nul-1.txt"},   {"LPT1:", "lpt1-1.txt"},
                                           {"com10", "com10.txt"}, {"C:\\a?<b>. ", "c-a-b.txt"}};
    const folder f = data_create();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const shelf_file file = added(&f, NAMES[i][0], "text");
        ck_assert_str_eq(os_base_name(file.path), NAMES[i][1]);
    }
    data_destroy(f);
}
END_TEST

START_TEST(a_file_that_something_else_has_changed_is_left_alone)
{
    const folder f = data_create();
    shelf_file mine = added(&f, "Maze", "first");
    shelf_file theirs = mine;
    ck_assert_int_eq(shelf_save(&f, &LEVEL_SHELF, &theirs, "Other", "theirs", NULL), SP_OK);
    ck_assert_int_eq(shelf_save(&f, &LEVEL_SHELF, &mine, "Maze", "mine", NULL), SP_OK);
    ck_assert_int_eq(shelf_save(&f, &LEVEL_SHELF, &mine, "Maze", "mine again", NULL), SP_OK);
    ck_assert(data_holds(&f, "levels/maze.txt", "theirs"));
    ck_assert(data_holds(&f, "levels/maze-2.txt", "mine again"));
    data_destroy(f);
}
END_TEST

START_TEST(an_absent_file_is_made_and_a_binary_one_is_refused_with_its_line)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, "elsewhere.txt");
    shelf_file file;
    char *text = NULL;
    sp_error error;
    ck_assert_int_eq(shelf_read(&LEVEL_SHELF, path.text, &file, &text, NULL), SP_OK);
    ck_assert_ptr_null(text);
    ck_assert_int_eq(shelf_save(&f, &LEVEL_SHELF, &file, "Maze", "1.\n", NULL), SP_OK);
    ck_assert(data_holds(&f, "elsewhere.txt", "1.\n"));
    ck_assert_int_eq(file_replace(path.text, "1.\n\0", 4, NULL), SP_OK);
    ck_assert_int_ne(shelf_read(&LEVEL_SHELF, path.text, &file, &text, &error), SP_OK);
    assert_contains(error.message, "elsewhere.txt:2: ");
    data_destroy(f);
}
END_TEST

START_TEST(a_folder_that_cannot_be_written_is_named)
{
    const folder f = data_create();
    data_block(&f);
    shelf_file file = {0};
    sp_error error;
    ck_assert_int_ne(shelf_save(&f, &LEVEL_SHELF, &file, "Maze", "1.\n", &error), SP_OK);
    assert_contains(error.message, "cannot make the folder");
    ck_assert_str_eq(file.path, "");
    data_destroy(f);
}
END_TEST

START_TEST(levels_are_listed_renamed_and_deleted)
{
    const folder f = data_create();
    data_put(&f, "levels/a.txt", PUZZLE);
    data_put(&f, "levels/broken.txt", "1..\n.a.\n");
    data_put(&f, "levels/snack.txt", "1..\n");
    data_put(&f, "levels/unreadable.txt", "\xFF\n");
    own_levels all = own_levels_read(&f);
    ck_assert_uint_eq(all.count, 4);
    ck_assert_str_eq(all.list[0].title, "Bite");
    assert_contains(all.list[1].problem.message, "broken.txt:2:2: portal 'a' is unpaired");
    ck_assert_str_eq(all.list[2].title, "snack");

    sp_error error;
    ck_assert_int_ne(own_levels_rename(&f, all.list[3].path, "Mended", &error), SP_OK);
    ck_assert(data_holds(&f, "levels/unreadable.txt", "\xFF\n"));
    ck_assert(all.list[1].unfinished != NULL && !own_level_opens(&all.list[3]));
    ck_assert_int_eq(own_levels_rename(&f, all.list[1].path, "Mended", &error), SP_OK);
    ck_assert(data_holds(&f, "levels/mended.txt", "title: Mended\n1..\n.a.\n"));
    ck_assert_int_eq(own_levels_rename(&f, all.list[0].path, "Snack", &error), SP_OK);
    ck_assert(
        data_holds(&f, "levels/snack-2.txt", "; Mine\ntitle: Snack\napple @\nfloor .\n1.@\n"));
    own_levels puzzles = own_levels_read_puzzles(&f);
    ck_assert_uint_eq(puzzles.count, 1);
    ck_assert_str_eq(puzzles.list[0].path, all.list[0].path);
    ck_assert_int_eq(shelf_delete(puzzles.list[0].path, NULL), SP_OK);
    ck_assert(os_is_absent(puzzles.list[0].path));
    own_levels_release(&puzzles);
    own_levels_release(&all);
    data_destroy(f);
}
END_TEST

SUITE(a_title_makes_a_name_that_windows_takes_too,
      a_title_is_never_a_path_and_no_name_is_used_twice,
      a_file_that_something_else_has_changed_is_left_alone,
      an_absent_file_is_made_and_a_binary_one_is_refused_with_its_line,
      a_folder_that_cannot_be_written_is_named, levels_are_listed_renamed_and_deleted)
