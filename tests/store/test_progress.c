/* Profiles, their marks, and progress.json. */
#include <signal.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "os/os.h"
#include "store/data_folder.h"
#include "store/lifetime.h"
#include "store/progress_file.h"
#include "store/progress_store.h"

enum {
    ADA = PROGRESS_FIRST_ID,
    BEN,
    COPIES = 4,
    ROUNDS = 10
};

static progress just_ada(void)
{
    progress all = {0};
    progress_inherit(&all, "Ada", &(scores){0});
    return all;
}

static bool submit(progress *known, const folder *f, progress_change change, notes *n)
{
    return progress_submit(known, f, &(progress_changes){&change}, n);
}

static progress_change an_apple(int64_t id)
{
    return lifetime_change(id, LIFETIME_APPLES, 1);
}

static int64_t stored_apples(const folder *f)
{
    progress all = {0};
    ck_assert(progress_file_read(&all, data_path_of(f, PROGRESS_FILE_NAME).text, NULL) ==
              FILE_GOOD);
    const int64_t apples = lifetime_value(&all.profiles[0], LIFETIME_APPLES);
    progress_release(&all);
    return apples;
}

START_TEST(each_section_merges_in_its_own_way)
{
    /* In any other, the highest stays. */
    static const int64_t FIVE_THEN_THREE[PROGRESS_SECTIONS] = {
        [PROGRESS_STARS] = 7, [PROGRESS_TRIES] = 8, [PROGRESS_TOTALS] = 8};
    progress all = just_ada();
    profile *p = all.profiles;
    for (progress_section section = 0; section < PROGRESS_SECTIONS; section++) {
        ck_assert(profile_earn(p, section, "a", 5) && profile_earn(p, section, "a", 3));
        ck_assert(profile_earn(p, section, "b", 2) && profile_earn(p, section, "c", 0));
        ck_assert_int_eq(profile_mark(p, section, "a"), MAX(FIVE_THEN_THREE[section], 5));
        ck_assert(profile_count(p, section, 0) == 2 && profile_count(p, section, 3) == 1);
    }
    ck_assert(profile_earn(p, PROGRESS_TOTALS, "a", INT64_MAX));
    ck_assert_int_eq(profile_mark(p, PROGRESS_TOTALS, "a"), PROGRESS_MAX_MARK);
    ck_assert(!profile_earn(p, PROGRESS_STARS, "", 1) && !profile_earn(p, PROGRESS_STARS, "\n", 1));
    progress_release(&all);
}

START_TEST(a_streak_ends_today_or_yesterday_whatever_a_wrong_clock_left)
{
    static const int DAYS[] = {100, 102, 103, 104, 104 + 365};
    progress all = just_ada();
    for (size_t i = 0; i < COUNT_OF(DAYS); i++) {
        profile_earn(all.profiles, PROGRESS_DAYS, progress_date(DAYS[i]).text, 1);
    }
    ck_assert_int_eq(profile_streak(all.profiles, 104), 3);
    ck_assert_int_eq(profile_streak(all.profiles, 105), 3);
    ck_assert_int_eq(profile_streak(all.profiles, 106), 0);
    ck_assert_int_eq(profile_streak(all.profiles, 0), 0);
    progress_release(&all);
}

static void score_daily(scores *s, const folder *f, int day)
{
    const progress_key date = progress_date(day);
    record r = data_snake(WORDS("mode", "daily", "date", date.text), 1, true);
    r.credit = (record_credit){.name = "Ada", .day = day};
    memcpy(r.credit.date, date.text, sizeof r.credit.date);
    ck_assert(scores_submit(s, f, &r, &(notes){0}));
    record_release(&r);
}

START_TEST(a_streak_is_inherited_from_the_tables_after_a_wrong_clock)
{
    const folder f = data_create();
    const int today = os_today();
    scores s = {0};
    progress all = {0};
    score_daily(&s, &f, today - 2);
    score_daily(&s, &f, today - 1);
    score_daily(&s, &f, today + 365);
    progress_inherit(&all, "Ada", &s);
    ck_assert(scores_streak(&s) == 0 && profile_streak(all.profiles, today) == 2);
    progress_release(&all);
    scores_release(&s);
    data_destroy(f);
}

START_TEST(the_sample_opens_whole)
{
    progress all = {0};
    ck_assert(progress_load(&all, &(folder){SAMPLES "/progress/serpentine"}, &(notes){0}));
    const profile *zoe = all.profiles;
    ck_assert(all.count == 2 && strcmp(progress_current(&all)->name, "Ben") == 0);
    ck_assert(strcmp(zoe->name, "Zoë") == 0 && strcmp(zoe->look[LOOK_HAT], "crown") == 0);
    ck_assert_int_eq(profile_mark(zoe, PROGRESS_STARS, "heavy-lifting"), 5);
    ck_assert_int_eq(profile_mark(zoe, PROGRESS_TRIES, "heavy-lifting"), 4);
    ck_assert_int_eq(profile_mark(zoe, PROGRESS_MEDALS, "2026-01-01"), 3);
    ck_assert_int_eq(profile_mark(zoe, PROGRESS_CHALLENGES, "2026-01-01"), 31);
    ck_assert_int_eq(profile_mark(zoe, PROGRESS_TROPHIES, "appetiser"), 5);
    ck_assert_int_eq(profile_streak(zoe, 20454), 2);
    static const int64_t FIGURES[LIFETIME_FIGURES] = {12, 140, 34, 2, 3};
    for (lifetime_figure figure = 0; figure < LIFETIME_FIGURES; figure++) {
        ck_assert_int_eq(lifetime_value(zoe, figure), FIGURES[figure]);
    }
    progress_release(&all);
}

static void eat_apples(void *context)
{
    progress known = just_ada();
    for (int i = 0; i < ROUNDS; i++) {
        while (!submit(&known, context, an_apple(ADA), &(notes){0})) {
            /* A busy machine can keep the lock from it for longer than it waits. */
        }
    }
    progress_release(&known);
}

START_TEST(running_copies_lose_nothing_even_from_a_damaged_start)
{
    folder f = data_create();
    data_put(&f, PROGRESS_FILE_NAME, "{");
    os_thread *copies[COPIES];
    for (size_t i = 0; i < COPIES; i++) {
        copies[i] = os_thread_start(eat_apples, &f);
        require(copies[i] != NULL);
    }
    for (size_t i = 0; i < COPIES; i++) {
        os_thread_join(copies[i]);
    }
    ck_assert_int_eq(stored_apples(&f), (int64_t)COPIES * ROUNDS);
    ck_assert(data_holds(&f, "progress.json.damaged-1", "{"));
    data_destroy(f);
}

#ifndef _WIN32
START_TEST(the_file_is_whole_after_a_kill)
{
    folder f = data_create();
    progress known = just_ada();
    for (int kills = 1; kills <= ROUNDS; kills++) {
        ck_assert(submit(&known, &f, an_apple(ADA), &(notes){0}));
        const int64_t before = stored_apples(&f);
        const pid_t child = fork();
        require(child >= 0);
        if (child == 0) {
            alarm(60);
            for (;;) {
                eat_apples(&f);
            }
        }
        os_sleep(kills * NS_PER_MS);
        require(kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child);
        ck_assert_int_ge(stored_apples(&f), before);
    }
    progress_release(&known);
    data_destroy(f);
}
#endif

START_TEST(a_deleted_profile_stays_deleted_and_the_last_one_stays)
{
    const folder f = data_create();
    progress one = just_ada();
    progress other = just_ada();
    notes n = {0};
    ck_assert(submit(&one, &f, change_of(CHANGE_ADD, BEN, "Ben"), &n));
    ck_assert(submit(&other, &f, change_of(CHANGE_DELETE, ADA, ""), &n));
    ck_assert(submit(&one, &f, an_apple(ADA), &n));
    ck_assert(submit(&one, &f, change_of(CHANGE_DELETE, BEN, ""), &n));
    ck_assert(one.count == 1 && one.current == BEN && stored_apples(&f) == 0);
    progress_release(&one);
    progress_release(&other);
    data_destroy(f);
}

#define FILE_OF(profiles)                                                                          \
    "{'format':'serpentine-progress','version':1,'current':1,'profiles':[" profiles "]}"
#define PROFILE(name, marks)                                                                       \
    "{'id':1,'name':'" name "','look':{'skin':'','hat':'','fruit':''},'marks':{" marks "}}"

START_TEST(a_damaged_file_is_set_aside_with_its_cause)
{
    static const char *const FAULTS[][2] = {
        {"", "not valid JSON"},
        {FILE_OF(""), "\"profiles\" is not an array of 1 to 8"},
        {FILE_OF(PROFILE("", "")), "profile 1"},
        {FILE_OF(PROFILE("A", "") "," PROFILE("B", "")), "profile 2: \"id\" is not its own"},
        {FILE_OF(PROFILE("A", "'stars':3")), "\"stars\" is not an object"},
        {FILE_OF(PROFILE("A", "'stars':{'a':-1}")), "\"a\" is not a whole number"},
        {FILE_OF(PROFILE("A", "'stars':{'':1}")), "the name of a mark"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        const folder f = data_create();
        char text[SP_ERROR_SIZE];
        snprintf(text, sizeof text, "%s", FAULTS[i][0]);
        for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
        data_put(&f, PROGRESS_FILE_NAME, text);
        progress all = {0};
        notes n = {0};
        ck_assert(!progress_load(&all, &f, &n) && data_holds(&f, "progress.json.damaged-1", text));
        assert_contains(n.lines[0], FAULTS[i][1]);
        data_destroy(f);
    }
}

START_TEST(a_file_damaged_in_play_is_made_again_from_memory)
{
    const folder f = data_create();
    progress known = just_ada();
    notes n = {0};
    ck_assert(submit(&known, &f, an_apple(ADA), &n));
    data_put(&f, PROGRESS_FILE_NAME, "?");
    ck_assert(submit(&known, &f, an_apple(ADA), &n));
    ck_assert(stored_apples(&f) == 2 && data_holds(&f, "progress.json.damaged-1", "?"));
    progress_release(&known);
    data_destroy(f);
}

START_TEST(a_newer_file_is_left_alone)
{
    static const char NEWER[] = "{\"format\":\"serpentine-progress\",\"version\":99}";
    const folder f = data_create();
    data_put(&f, PROGRESS_FILE_NAME, NEWER);
    progress known = just_ada();
    notes n = {0};
    ck_assert(!submit(&known, &f, an_apple(ADA), &n));
    ck_assert_int_eq(lifetime_value(known.profiles, LIFETIME_APPLES), 0);
    ck_assert(!progress_load(&known, &f, &n) && data_holds(&f, PROGRESS_FILE_NAME, NEWER));
    assert_contains(n.lines[0], "newer version");
    data_destroy(f);
}

START_TEST(the_fullest_file_reads_back_and_takes_no_more)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, PROGRESS_FILE_NAME);
    progress all = just_ada();
    for (int i = 0; i < PROGRESS_MAX_MARKS; i++) {
        progress_key key;
        snprintf(key.text, sizeof key.text, "%d", i);
        require(profile_earn(all.profiles, PROGRESS_STARS, key.text, 1));
    }
    ck_assert(!profile_earn(all.profiles, PROGRESS_DAYS, "more", 1));
    ck_assert(profile_earn(all.profiles, PROGRESS_STARS, "0", 2));
    for (int id = BEN; id <= PROGRESS_MAX_PROFILES + 1; id++) {
        const progress_change add = change_of(CHANGE_ADD, id, "Ben");
        ck_assert(progress_apply(&all, &add) ==
                  (id > PROGRESS_MAX_PROFILES ? CHANGE_REFUSED : CHANGE_MADE));
    }
    require(progress_file_write(&all, path.text, NULL) == SP_OK);
    ck_assert(progress_file_read(&all, path.text, NULL) == FILE_GOOD);
    ck_assert_uint_eq(all.count, PROGRESS_MAX_PROFILES);
    ck_assert_int_eq(profile_count(all.profiles, PROGRESS_STARS, 1), PROGRESS_MAX_MARKS);
    ck_assert_int_eq(profile_mark(all.profiles, PROGRESS_STARS, "0"), 3);
    progress_release(&all);
    data_destroy(f);
}

SUITE(each_section_merges_in_its_own_way,
      a_streak_ends_today_or_yesterday_whatever_a_wrong_clock_left,
      a_streak_is_inherited_from_the_tables_after_a_wrong_clock, the_sample_opens_whole,
      running_copies_lose_nothing_even_from_a_damaged_start,
      POSIX_ONLY(the_file_is_whole_after_a_kill, "it forks"),
      a_deleted_profile_stays_deleted_and_the_last_one_stays,
      a_damaged_file_is_set_aside_with_its_cause, a_file_damaged_in_play_is_made_again_from_memory,
      a_newer_file_is_left_alone, the_fullest_file_reads_back_and_takes_no_more)
