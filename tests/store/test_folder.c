/* Finding the data folder, and what happens when it or a file in it is not right. */
#include "os/os.h"
#include "os/paths.h"
#include "store/data_folder.h"

#ifdef _WIN32
#define DRIVE "C:"
#else
#define DRIVE ""
#endif

static const sp_error CAUSE = {SP_ERR_INVALID, "the cause"};

START_TEST(an_empty_or_relative_data_home_counts_as_unset)
{
    setenv(OS_PLACES.data_variable, DRIVE "/home/ada", 1);
    setenv("XDG_DATA_HOME", DRIVE "/data", 1);
    folder f = folder_find();
    ck_assert_str_eq(f.path, DRIVE "/data/serpentine");

    char usual[FOLDER_PATH_SIZE];
    snprintf(usual, sizeof usual, DRIVE "/home/ada%s/serpentine", OS_PLACES.data_below);
    for (const char *const *value = WORDS("", "data", "./data"); *value != NULL; value++) {
        setenv("XDG_DATA_HOME", *value, 1);
        f = folder_find();
        ck_assert_str_eq(f.path, usual);
    }
}

START_TEST(with_no_home_there_is_no_folder_and_a_note_says_why)
{
    unsetenv(OS_PLACES.data_variable);
    unsetenv("XDG_DATA_HOME");
    const folder f = folder_find();
    char path[FOLDER_PATH_SIZE];
    notes n = {0};
    ck_assert_str_eq(f.path, "");
    ck_assert(!folder_path(&f, "a", path));
    ck_assert(!folder_path_to_write(&f, "a", path, &n));
    assert_contains(n.unwritable, OS_PLACES.data_variable);
    ck_assert_uint_eq(n.count, 0);
}

START_TEST(only_writing_makes_folders)
{
    const folder f = data_create();
    char path[FOLDER_PATH_SIZE];
    ck_assert(folder_path(&f, "saves/a", path));
    ck_assert(os_is_absent(f.path));
    data_put(&f, "saves/a", "text");
    ck_assert(!os_is_absent(path));
    data_destroy(f);
}

START_TEST(a_path_that_is_too_long_is_refused)
{
    folder f = {""};
    memset(f.path, '/', sizeof f.path - 2);
    char path[FOLDER_PATH_SIZE];
    notes n = {0};
    ck_assert(!folder_path_to_write(&f, "scores.json", path, &n));
    assert_contains(n.unwritable, "too long");
}

START_TEST(a_file_in_the_way_gives_one_warning)
{
    const folder f = data_create();
    data_block(&f);
    char path[FOLDER_PATH_SIZE];
    notes n = {0};
    ck_assert(!folder_path_to_write(&f, "saves/a", path, &n));
    folder_handle_unread(path, FILE_UNREADABLE, &CAUSE, &n);
    folder_note_unwritable(&n, &CAUSE);
    assert_contains(n.unwritable, f.path);
    ck_assert_uint_eq(n.count, 0);
    data_destroy(f);
}

START_TEST(a_damaged_file_never_replaces_an_earlier_one)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, "a");
    notes n = {0};
    for (const char *const *text = WORDS("first", "second"); *text != NULL; text++) {
        data_put(&f, "a", *text);
        ck_assert(folder_handle_unread(path.text, FILE_DAMAGED, &CAUSE, &n));
        ck_assert(os_is_absent(path.text));
    }
    ck_assert(data_holds(&f, "a.damaged-1", "first") && data_holds(&f, "a.damaged-2", "second"));
    assert_contains(n.lines[1], "a.damaged-2");
    assert_contains(n.lines[1], "the cause");
    data_destroy(f);
}

START_TEST(a_newer_or_unreadable_file_is_left_alone)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, "a");
    notes n = {0};
    ck_assert(folder_handle_unread(path.text, FILE_MISSING, &CAUSE, &n));
    data_put(&f, "a", "text");
    ck_assert(!folder_handle_unread(path.text, FILE_NEWER, &CAUSE, &n));
    ck_assert(!folder_handle_unread(path.text, FILE_UNREADABLE, &CAUSE, &n));
    ck_assert(data_holds(&f, "a", "text"));
    assert_contains(n.lines[0], "newer version");
    assert_contains(n.lines[1], "the cause");
    data_destroy(f);
}

START_TEST(notes_past_the_most_are_dropped)
{
    notes n = {0};
    for (int i = 0; i <= NOTES_MAX; i++) {
        notes_add(&n, "note %d", i);
    }
    ck_assert_uint_eq(n.count, NOTES_MAX);
    ck_assert_str_eq(n.lines[0], "note 0");
}

START_TEST(a_lock_shuts_out_its_own_process_too)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, "lock");
    os_lock first;
    os_lock second;
    ck_assert(os_lock_take(&first, path.text, 0));
    ck_assert(!os_lock_take(&second, path.text, NS_PER_MS));
    os_lock_release(&first);
    ck_assert(os_lock_take(&second, path.text, 0));
    os_lock_release(&second);
    data_destroy(f);
}

SUITE(an_empty_or_relative_data_home_counts_as_unset,
      with_no_home_there_is_no_folder_and_a_note_says_why, only_writing_makes_folders,
      a_path_that_is_too_long_is_refused, a_file_in_the_way_gives_one_warning,
      a_damaged_file_never_replaces_an_earlier_one, a_newer_or_unreadable_file_is_left_alone,
      notes_past_the_most_are_dropped, a_lock_shuts_out_its_own_process_too)
