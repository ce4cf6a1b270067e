/* Changes to the profiles in memory, and what a game earns. */
#include "store/data_folder.h"
#include "store/lifetime.h"

enum {
    ADA = PROGRESS_FIRST_ID,
    BEN
};

static change_effect apply(progress *all, change_kind kind, int64_t id, const char *text)
{
    const progress_change change = change_of(kind, id, text);
    return progress_apply(all, &change);
}

static progress ada_and_ben(void)
{
    progress all = {.current = ADA};
    require(apply(&all, CHANGE_ADD, ADA, "Ada") == CHANGE_MADE);
    require(apply(&all, CHANGE_ADD, BEN, "Ben") == CHANGE_MADE);
    return all;
}

START_TEST(a_profile_is_renamed_dressed_and_switched_to)
{
    progress all = ada_and_ben();
    require(apply(&all, CHANGE_ADD, BEN, "Ben") == CHANGE_NEEDLESS && all.count == 2);
    require(apply(&all, CHANGE_RENAME, BEN, "Ben") == CHANGE_NEEDLESS);
    require(apply(&all, CHANGE_RENAME, BEN, "Bo") == CHANGE_MADE);
    require(apply(&all, CHANGE_LOOK, BEN, "daisy") == CHANGE_MADE);
    require(apply(&all, CHANGE_LOOK, BEN, "two\nlines") == CHANGE_REFUSED);
    require(apply(&all, CHANGE_SWITCH, BEN, "") == CHANGE_MADE);
    ck_assert_str_eq(progress_current(&all)->name, "Bo");
    ck_assert_str_eq(progress_current(&all)->look[LOOK_SKIN], "daisy");
    ck_assert_str_eq(progress_find(&all, ADA)->look[LOOK_SKIN], "");
    progress_release(&all);
}
END_TEST

START_TEST(a_name_is_trimmed_and_is_neither_blank_nor_taken)
{
    progress all = ada_and_ben();
    char name[SP_LADDERS_NAME_SIZE];
    ck_assert_ptr_null(progress_check_name(&all, BEN, "  BEN ", name));
    ck_assert_str_eq(name, "BEN");
    ck_assert_pstr_eq(progress_check_name(&all, BEN, "ada ", name),
                      "another profile has that name");
    ck_assert_pstr_eq(progress_check_name(&all, BEN, "  ", name), "a name needs a letter or two");
    progress_release(&all);
}
END_TEST

START_TEST(changes_to_one_mark_of_one_profile_merge_in_a_list)
{
    const progress_change CHANGES[] = {
        lifetime_change(ADA, LIFETIME_APPLES, 3), lifetime_change(ADA, LIFETIME_LONGEST, 9),
        lifetime_change(BEN, LIFETIME_APPLES, 1), lifetime_change(ADA, LIFETIME_APPLES, 4),
        lifetime_change(ADA, LIFETIME_LONGEST, 5)};
    progress_changes list = {0};
    progress_changes later = {0};
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++) {
        require(progress_changes_add(i < 2 ? &list : &later, &CHANGES[i]));
    }
    progress_changes_take(&list, &later);
    require(later.first == NULL && list.first->next->next->next == NULL);

    progress all = ada_and_ben();
    progress_apply_all(&all, &list);
    ck_assert_int_eq(lifetime_value(progress_find(&all, ADA), LIFETIME_APPLES), 7);
    ck_assert_int_eq(lifetime_value(progress_find(&all, ADA), LIFETIME_LONGEST), 9);
    ck_assert_int_eq(lifetime_value(progress_find(&all, BEN), LIFETIME_APPLES), 1);
    progress_changes_release(&list);
    progress_release(&all);
}
END_TEST

static int64_t earned(const char *name, const record *r, lifetime_figure figure)
{
    progress all = {0};
    apply(&all, CHANGE_ADD, ADA, name);
    const earnings e = lifetime_earnings(all.profiles, r);
    for (size_t i = 0; i < e.count; i++) {
        progress_apply(&all, &e.marks[i]);
    }
    const int64_t value = lifetime_value(all.profiles, figure);
    progress_release(&all);
    return value;
}

START_TEST(snake_earns_its_apples_only_with_a_credit_and_no_help)
{
    record r = data_snake(NULL, 3, true);
    ck_assert_int_eq(earned("Ada", &r, LIFETIME_APPLES), 0);
    r.credit = (record_credit){"Ada", 0, "1970-01-01"};
    ck_assert_int_eq(earned("Ada", &r, LIFETIME_APPLES), r.result.scores[0]);
    ck_assert_int_eq(earned("Ada", &r, LIFETIME_GAMES), 1);
    r.assisted = true;
    ck_assert_int_eq(earned("Ada", &r, LIFETIME_GAMES), 0);
    record_release(&r);
}
END_TEST

START_TEST(ladders_earns_a_game_for_each_and_a_win_for_the_winner)
{
    static const char *const NAMES[] = {"Ada", "Ben"};
    record r = data_ladders((const char *[]){"players", "Ada,Ben", NULL}, 10000);
    for (int seat = 0; seat < 2; seat++) {
        ck_assert_int_eq(earned(NAMES[seat], &r, LIFETIME_GAMES), 1);
        ck_assert_int_eq(earned(NAMES[seat], &r, LIFETIME_LADDERS_WON), seat == r.result.winner);
    }
    record_release(&r);
}
END_TEST

SUITE(a_profile_is_renamed_dressed_and_switched_to,
      a_name_is_trimmed_and_is_neither_blank_nor_taken,
      changes_to_one_mark_of_one_profile_merge_in_a_list,
      snake_earns_its_apples_only_with_a_credit_and_no_help,
      ladders_earns_a_game_for_each_and_a_win_for_the_winner)
