/* Files, folders and locks, under names that no one code page holds. */
#include <errno.h>
#include <stdatomic.h>

#include "os/files.h"
#include "os/folders.h"
#include "os/os.h"
#include "support/scratch.h"
#include "support/suite.h"

#define NAME "खेल 迷路 🐍.json"

static folder inside(const folder *f, const char *name)
{
    folder inner;
    require(folder_path(f, name, inner.path));
    return inner;
}

static void put(const char *path, const char *text)
{
    require(os_replace_file(path, text, strlen(text)) == 0);
}

static bool holds_either(const char *path, const char *one, const char *other)
{
    char text[64] = "";
    FILE *file = os_open_to_read(path);
    if (file == NULL) {
        return false;
    }
    const size_t size = fread(text, 1, sizeof text - 1, file);
    fclose(file);
    return size > 0 && (strcmp(text, one) == 0 || strcmp(text, other) == 0);
}

static bool holds(const char *path, const char *text)
{
    return holds_either(path, text, text);
}

typedef struct listing {
    int count;
    char name[64];
    int64_t modified;
} listing;

static void note(void *context, const char *name, int64_t modified)
{
    listing *l = context;
    l->count++;
    l->modified = modified;
    snprintf(l->name, sizeof l->name, "%s", name);
}

static listing list(const folder *f)
{
    listing l = {0};
    os_list_files(f->path, note, &l);
    return l;
}

START_TEST(a_file_is_written_replaced_listed_and_removed)
{
    const folder f = scratch_folder();
    const folder file = inside(&f, NAME);
    ck_assert(os_is_absent(file.path) && os_check_replaceable(file.path) == 0);
    put(file.path, "the first, which is longer");
    put(file.path, "a\nb\r\n\032c");
    ck_assert(holds(file.path, "a\nb\r\n\032c"));
    ck_assert(!os_is_absent(file.path) && !os_is_stream(file.path));
    ck_assert(os_make_folder(inside(&f, "not a file").path));
    const listing found = list(&f);
    ck_assert_int_eq(found.count, 1);
    ck_assert_str_eq(found.name, NAME);
    ck_assert_int_le(abs((int)(found.modified / NS_PER_SECOND / OS_SECONDS_PER_DAY) - os_today()),
                     1);
    ck_assert(os_remove(file.path) && os_is_absent(file.path));
    ck_assert(!os_remove(file.path) && errno == ENOENT);
    ck_assert(os_open_to_read(file.path) == NULL && errno == ENOENT);
    scratch_remove(&f);
}
END_TEST

START_TEST(a_refusal_names_its_cause)
{
    const folder f = scratch_folder();
    const folder lost = inside(&f, "absent/file");
    const folder file = inside(&f, NAME);
    ck_assert_int_eq(os_check_replaceable(lost.path), ENOENT);
    ck_assert_int_eq(os_replace_file(lost.path, "a", 1), ENOENT);
    ck_assert_int_eq(os_check_replaceable(f.path), EISDIR);
    ck_assert_int_eq(os_replace_file(f.path, "a", 1), EISDIR);
    ck_assert_int_eq(os_replace_file("", "a", 1), ENOENT);
    put(file.path, "a");
    ck_assert(!os_make_folder(file.path) && errno == ENOTDIR);
    ck_assert(os_make_folder(f.path));
    scratch_remove(&f);
}
END_TEST

START_TEST(a_rename_takes_only_a_free_name)
{
    const folder f = scratch_folder();
    const folder first = inside(&f, NAME);
    const folder second = inside(&f, "другой");
    put(first.path, "first");
    put(second.path, "second");
    ck_assert(!os_rename_to_new(first.path, second.path) && errno == EEXIST);
    ck_assert(holds(second.path, "second") && !os_same_file(first.path, second.path));
    ck_assert(os_same_file(first.path, inside(&f, "./" NAME).path));
    ck_assert(os_remove(second.path) && os_rename_to_new(first.path, second.path));
    ck_assert(holds(second.path, "first") && os_is_absent(first.path));
    scratch_remove(&f);
}
END_TEST

START_TEST(a_path_may_pass_260_characters)
{
    folder levels[8] = {scratch_folder()};
    for (size_t i = 1; i < COUNT_OF(levels); i++) {
        levels[i] = inside(&levels[i - 1], "a folder with a name that goes on for a long while");
        ck_assert(os_make_folder(levels[i].path));
    }
    const folder *deepest = &levels[COUNT_OF(levels) - 1];
    const folder file = inside(deepest, NAME);
    put(file.path, "deep");
    ck_assert(holds(file.path, "deep") && list(deepest).count == 1 && os_remove(file.path));
    for (size_t i = COUNT_OF(levels); i-- > 0;) {
        ck_assert(os_remove(levels[i].path));
    }
}
END_TEST

typedef struct reader {
    const char *path;
    atomic_bool stop;
    atomic_int reads, torn;
} reader;

static void read_on(void *context)
{
    reader *r = context;
    while (!atomic_load(&r->stop)) {
        r->torn += !holds_either(r->path, "the old text", "the new");
        r->reads++;
        os_sleep(NS_PER_MS);
    }
}

START_TEST(a_reader_sees_the_old_file_or_the_new)
{
    const folder f = scratch_folder();
    const folder file = inside(&f, NAME);
    put(file.path, "the old text");
    reader r = {.path = file.path};
    os_thread *thread = os_thread_start(read_on, &r);
    for (int i = 0; i < 20 || atomic_load(&r.reads) < 20; i++) {
        put(file.path, i % 2 == 0 ? "the new" : "the old text");
    }
    atomic_store(&r.stop, true);
    os_thread_join(thread);
    ck_assert_int_eq(atomic_load(&r.torn), 0);
    ck_assert_int_eq(list(&f).count, 1);
    scratch_remove(&f);
}
END_TEST

static void close_soon(void *file)
{
    os_sleep(20 * NS_PER_MS);
    fclose(file);
}

START_TEST(a_file_that_is_open_is_still_replaced)
{
    const folder f = scratch_folder();
    const folder file = inside(&f, NAME);
    put(file.path, "old");
    os_thread *thread = os_thread_start(close_soon, os_open_to_read(file.path));
    put(file.path, "new");
    os_thread_join(thread);
    ck_assert(holds(file.path, "new"));
    scratch_remove(&f);
}
END_TEST

START_TEST(a_lock_has_one_holder_who_may_remove_it)
{
    const folder f = scratch_folder();
    const folder file = inside(&f, NAME);
    os_lock first;
    os_lock second;
    ck_assert(os_lock_take(&first, file.path, 0));
    ck_assert(!os_lock_take(&second, file.path, 2 * NS_PER_MS) && errno == EAGAIN);
    ck_assert(os_remove(file.path));
    os_lock_release(&first);
    ck_assert(os_is_absent(file.path) && os_lock_take(&second, file.path, 0));
    os_lock_release(&second);
    ck_assert(!os_lock_take(&first, inside(&f, "absent/lock").path, 0) && errno == ENOENT);
    scratch_remove(&f);
}
END_TEST

SUITE(a_file_is_written_replaced_listed_and_removed, a_refusal_names_its_cause,
      a_rename_takes_only_a_free_name, a_path_may_pass_260_characters,
      a_reader_sees_the_old_file_or_the_new, a_file_that_is_open_is_still_replaced,
      a_lock_has_one_holder_who_may_remove_it)
