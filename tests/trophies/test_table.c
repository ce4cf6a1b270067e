/* The table of trophies, and those that read a profile's marks. */
#include "cabinet.h"
#include "gfx/sprites.h"
#include "options/adventure.h"
#include "options/puzzles.h"

enum {
    TODAY = 20000
};

START_TEST(every_row_is_whole)
{
    int in_group[TROPHY_GROUPS] = {0};
    for (size_t i = 0; i < trophy_count(); i++) {
        const trophy *t = trophy_at(i);
        ck_assert_ptr_eq(trophy_find(t->id), t);
        ck_assert_uint_eq(strspn(t->id, "abcdefghijklmnopqrstuvwxyz-"), strlen(t->id));
        ck_assert_msg(sprite_exists(t->icon), "%s has no icon", t->id);
        ck_assert_int_gt(t->goal, 0);
        const int readers = (t->on_tick != NULL) + (t->on_roll != NULL) + (t->on_marks != NULL) +
                            (t->collect != NULL);
        ck_assert_int_eq(readers, 1);
        for (size_t earlier = 0; earlier < i; earlier++) {
            require(strcmp(trophy_at(earlier)->name, t->name) != 0);
            require(strcmp(trophy_at(earlier)->icon, t->icon) != 0);
        }
        in_group[t->group]++;
    }
    ck_assert_uint_ge(trophy_count(), 32);
    ck_assert_int_ge(in_group[TROPHIES_LADDERS], 8);
    ck_assert_ptr_null(trophy_find("nothing"));
}
END_TEST

typedef struct recipe {
    const char *id;
    progress_section section;
    int value, count; /* This many marks of this value earn it... */
    int lesser;       /* ...and marks of this one do not help. */
} recipe;

static const recipe RECIPES[] = {{"starstruck", PROGRESS_STARS, 7, 1, 5},
                                 {"rising-star", PROGRESS_STARS, 5, 15, 0},
                                 {"constellation", PROGRESS_STARS, 7, 34, 0},
                                 {"on-the-podium", PROGRESS_MEDALS, 1, 1, 0},
                                 {"gold-digger", PROGRESS_MEDALS, 3, 5, 2},
                                 {"an-apple-a-day", PROGRESS_DAYS, 1, 7, 0},
                                 {"food-for-thought", PROGRESS_PUZZLES, 1, 1, 0},
                                 {"bright-spark", PROGRESS_PUZZLES, 1, 12, 0},
                                 {"untangled", PROGRESS_PUZZLES, 1, 30, 0},
                                 {"par-for-the-course", PROGRESS_PUZZLES, 2, 6, 1},
                                 {"king-cobra", PROGRESS_PUZZLES, 2, 30, 1}};

static void follow(const recipe *r)
{
    cabinet c;
    cabinet_open(&c);
    profile *who = c.people.profiles;
    for (int n = 0; n < r->count; n++) {
        profile_earn(who, r->section, progress_date(n).text, r->lesser);
        trophies_read_marks(&c.watch.sink, TODAY + n);
        ck_assert_msg(!cabinet_has(&c, r->id), "%s came too soon", r->id);
        profile_earn(who, r->section, progress_date(TODAY + n).text, r->value);
        if (r->section == PROGRESS_STARS || r->section == PROGRESS_PUZZLES) {
            /* Only the marks of a level that ships count. */
            const char *id = r->section == PROGRESS_STARS ? adventure_stage_id(n) : puzzle_id(n);
            profile_earn(who, r->section, id, r->lesser);
            trophies_read_marks(&c.watch.sink, TODAY + n);
            ck_assert_msg(!cabinet_has(&c, r->id), "%s came too soon", r->id);
            profile_earn(who, r->section, id, r->value);
        }
        trophies_read_marks(&c.watch.sink, TODAY + n);
    }
    trophies_read_marks(&c.watch.sink, 2 * TODAY); /* It outlasts a streak. */
    ck_assert_msg(cabinet_has(&c, r->id), "%s was not earned", r->id);
    progress_release(&c.people);
}

START_TEST(every_trophy_for_marks_comes_with_its_mark)
{
    const recipe *r = RECIPES;
    for (size_t i = 0; i < trophy_count(); i++) {
        if (trophy_at(i)->on_marks != NULL) {
            require(r < RECIPES + COUNT_OF(RECIPES));
            ck_assert_str_eq(r->id, trophy_at(i)->id);
            follow(r++);
        }
    }
}
END_TEST

START_TEST(a_collection_counts_each_name_once_and_those_of_another_copy_too)
{
    cabinet c;
    cabinet_open(&c);
    const trophy *t = trophy_find("crash-course");
    trophy_collect(&c.watch.sink, t, "edge");
    trophy_collect(&c.watch.sink, t, "edge");
    ck_assert_int_eq(cabinet_progress(&c, t->id), 1);
    cabinet_earn(&c, c.people.profiles->id, "crash-course/wall", 1);
    trophy_collect(&c.watch.sink, t, "self");
    ck_assert_int_eq(cabinet_progress(&c, t->id), 3);
    ck_assert_int_eq(trophies_earned(c.people.profiles), 0);
    progress_release(&c.people);
}
END_TEST

SUITE(every_row_is_whole, every_trophy_for_marks_comes_with_its_mark,
      a_collection_counts_each_name_once_and_those_of_another_copy_too)
