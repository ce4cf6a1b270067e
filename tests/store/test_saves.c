/* Unfinished games in the data folder. */
#include <time.h>
#include <utime.h>

#include "store/data_folder.h"
#include "support/saves.h"

static save_id save(const folder *f, record r)
{
    const save_id id = saves_new_id(r.kind);
    notes n = {0};
    saves_write(f, id, &r, &n);
    require(n.unwritable[0] == '\0');
    record_release(&r);
    return id;
}

static bool is_latest(const folder *f, record_kind kind, save_id expected, notes *n)
{
    save_hold hold = {0};
    record r = {0};
    const bool found =
        saves_resume_latest(f, kind, &hold, &r, n) && strcmp(hold.id.name, expected.name) == 0;
    saves_let_go(f, &hold);
    record_release(&r);
    return found;
}

START_TEST(the_newest_is_the_last_written)
{
    const folder f = data_create();
    notes n = {0};
    const save_id first = save(&f, data_snake(NULL, 3, false));
    const save_id second = save(&f, data_snake(NULL, 1, false));
    const save_id third = save(&f, data_ladders(NULL, 4));
    ck_assert(is_latest(&f, RECORD_SNAKE, second, &n));
    ck_assert(is_latest(&f, RECORD_KINDS, third, &n));

    record r = {0};
    ck_assert(saves_open(&f, first, RECORD_VERIFIED, &r, &n) && r.result.scores[0] == 3);
    saves_write(&f, first, &r, &n);
    ck_assert(is_latest(&f, RECORD_KINDS, first, &n));
    ck_assert(is_latest(&f, RECORD_LADDERS, third, &n));
    saves_remove(&f, first);
    ck_assert(is_latest(&f, RECORD_SNAKE, second, &n));
    ck_assert_uint_eq(n.count, 0);
    record_release(&r);
    data_destroy(f);
}

START_TEST(a_long_list_is_whole_and_newest_first)
{
    const folder f = data_create();
    save_id made[70];
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        made[i] = save(&f, data_snake(NULL, 0, false));
    }
    const save_list list = saves_list(&f, RECORD_SNAKE);
    ck_assert_uint_eq(list.count, COUNT_OF(made));
    for (size_t i = 0; i < list.count; i++) {
        require(strcmp(list.entries[i].id.name, made[COUNT_OF(made) - 1 - i].name) == 0);
    }
    free(list.entries);
    data_destroy(f);
}

START_TEST(a_damaged_save_is_set_aside_and_the_next_opens)
{
    const folder f = data_create();
    const save_id good = save(&f, data_snake(NULL, 1, false));
    data_put(&f, "saves/snake-0.json", "{");
    os_touch(data_path_of(&f, "saves/snake-0.json").text);
    notes n = {0};
    ck_assert(is_latest(&f, RECORD_SNAKE, good, &n));
    assert_contains(n.lines[0], "set aside");
    ck_assert(data_holds(&f, "saves/snake-0.json.damaged-1", "{"));
    ck_assert_uint_eq(saves_count(&f, RECORD_KINDS), 1);
    data_destroy(f);
}

START_TEST(a_newer_save_is_left_untouched)
{
    static const char NEWER[] = "{\"format\":\"serpentine-record\",\"version\":999}";
    const folder f = data_create();
    data_put(&f, "saves/snake-0.json", NEWER);
    notes n = {0};
    save_hold hold = {0};
    record r = {0};
    ck_assert(!saves_resume_latest(&f, RECORD_KINDS, &hold, &r, &n));
    assert_contains(n.lines[0], "newer version");
    ck_assert(data_holds(&f, "saves/snake-0.json", NEWER));
    data_destroy(f);
}

START_TEST(a_save_is_known_by_any_path_but_a_namesake_is_not)
{
    const folder f = data_create();
    data_put(&f, "saves/snake-0.json", "{}");
    data_put(&f, "other/snake-0.json", "{}");
    save_id id;
    ck_assert(!saves_identify(&f, data_path_of(&f, "other/snake-0.json").text, &id));
    ck_assert(saves_identify(&f, data_path_of(&f, "other/../saves/snake-0.json").text, &id));
    ck_assert_str_eq(id.name, "snake-0.json");
    data_destroy(f);
}

START_TEST(an_unwritable_or_missing_folder_is_only_noted)
{
    const folder folders[] = {data_create(), {""}};
    data_block(&folders[0]);
    record r = data_snake(NULL, 1, false);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        notes n = {0};
        saves_write(&folders[i], saves_new_id(r.kind), &r, &n);
        assert_contains(n.unwritable, "cannot be saved");
        ck_assert(n.count == 0 && saves_count(&folders[i], RECORD_KINDS) == 0);
    }
    record_release(&r);
    data_destroy(folders[0]);
}

static data_path put_aged(const folder *f, const char *name, time_t hours)
{
    const data_path path = data_path_of(f, name);
    const time_t then = time(NULL) - hours * 60 * 60;
    require(file_replace(path.text, "x", 1, NULL) == SP_OK);
    require(utime(path.text, &(struct utimbuf){.actime = then, .modtime = then}) == 0);
    return path;
}

START_TEST(writing_removes_only_abandoned_temporary_files)
{
    const folder f = data_create();
    const data_path recent = put_aged(&f, "saves/.serpentine-01.tmp", 23);
    const data_path foreign = put_aged(&f, "saves/notes.tmp", 25);
    const data_path abandoned = put_aged(&f, "saves/.serpentine-02.tmp", 25);
    ck_assert(!os_is_absent(abandoned.text));
    save(&f, data_ladders(NULL, 1));
    ck_assert(os_is_absent(abandoned.text));
    ck_assert(!os_is_absent(recent.text) && !os_is_absent(foreign.text));
    data_destroy(f);
}

SUITE(writing_removes_only_abandoned_temporary_files, the_newest_is_the_last_written,
      a_long_list_is_whole_and_newest_first, a_damaged_save_is_set_aside_and_the_next_opens,
      a_newer_save_is_left_untouched, a_save_is_known_by_any_path_but_a_namesake_is_not,
      an_unwritable_or_missing_folder_is_only_noted)
