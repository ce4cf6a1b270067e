/* Scores and their replays in the data folder. */
#include <unistd.h>
#ifndef _WIN32
#include <sys/wait.h>
#endif

#include "os/os.h"
#include "store/data_folder.h"
#include "store/score_file.h"

enum {
    COPIES = 4,
    GAMES_EACH = 5
};

/* Submits a game that claims `apples`. Its seed tells it from the others. */
static bool submit(scores *s, const folder *f, int seed, int apples, const char *name, notes *n)
{
    record r = data_snake(NULL, 1, true);
    r.snake.seed = (uint64_t)seed;
    r.result.scores[0] = apples;
    r.credit = scores_credit(name);
    const bool stored = scores_submit(s, f, &r, n);
    record_release(&r);
    return stored;
}

static void count_file(void *count, const char *name, int64_t modified)
{
    (void)name, (void)modified;
    ++*(int *)count;
}

static int count_replays(const folder *f)
{
    int count = 0;
    os_list_files(data_path_of(f, "replays").text, count_file, &count);
    return count;
}

START_TEST(a_score_is_kept_once_with_its_replay)
{
    const folder f = data_create();
    record r = data_snake(NULL, 5, true);
    record replay = {0};
    scores s = {0};
    notes n = {0};
    r.credit = scores_credit("Zoë\xff");
    ck_assert(scores_submit(&s, &f, &r, &n));
    r.credit = scores_credit("Ben");
    ck_assert(scores_submit(&s, &f, &r, &n));
    scores_load(&s, &f, &n);
    ck_assert(s.count == 1 && s.tables[0].count == 1);
    ck_assert_int_eq(scores_best(&s, &r.snake), r.result.scores[0]);
    const score_row *row = &s.tables[0].rows[0];
    ck_assert(strcmp(row->name, "Zoë?") == 0 && strlen(row->date) == strlen("YYYY-MM-DD"));
    ck_assert(scores_open_replay(&f, row, &replay, &n) && replay.count == r.count);
    ck_assert(n.count == 0 && n.unwritable[0] == '\0');
    record_release(&replay);
    record_release(&r);
    scores_release(&s);
    data_destroy(f);
}

START_TEST(the_best_ten_stay_and_ties_keep_the_earlier_first)
{
    const folder f = data_create();
    scores s = {0};
    notes n = {0};
    for (int apples = 1; apples <= SCORES_KEPT; apples++) {
        require(submit(&s, &f, apples, apples, "Early", &n));
    }
    ck_assert(submit(&s, &f, 20, SCORES_KEPT, "Late", &n) && submit(&s, &f, 21, 2, "Late", &n));
    const score_row *rows = s.tables[0].rows;
    ck_assert(strcmp(rows[0].name, "Early") == 0 && strcmp(rows[1].name, "Late") == 0);
    ck_assert(rows[9].figure == 2 && strcmp(rows[9].name, "Early") == 0);
    ck_assert_int_eq(count_replays(&f), SCORES_KEPT);
    scores_release(&s);
    data_destroy(f);
}

START_TEST(a_game_that_earns_nothing_creates_nothing)
{
    const folder f = data_create();
    scores s = {0};
    notes n = {0};
    ck_assert(submit(&s, &f, 1, 0, "Ada", &n) && os_is_absent(f.path));
    data_destroy(f);
}

typedef struct copy {
    const folder *data;
    int number;
} copy;

/* Two copies share each table, which has just room for all their games. */
static void play_as_copy(void *context)
{
    const copy *self = context;
    record r = data_snake(WORDS("speed", self->number % 2 == 0 ? "5" : "6"), 1, true);
    scores s = {0};
    notes n = {0};
    for (int game = 0; game < GAMES_EACH; game++) {
        r.snake.seed = (uint64_t)self->number * GAMES_EACH + (uint64_t)game;
        r.credit = scores_credit("Ada");
        while (!scores_submit(&s, self->data, &r, &n)) {
            /* A busy machine can keep the lock from it for longer than it waits. */
        }
    }
    scores_release(&s);
    record_release(&r);
}

static void assert_none_lost(const folder *f)
{
    scores s = {0};
    notes n = {0};
    scores_load(&s, f, &n);
    ck_assert(s.count == 2 && s.tables[0].count + s.tables[1].count == (size_t)COPIES * GAMES_EACH);
    scores_release(&s);
}

#ifndef _WIN32
START_TEST(running_copies_lose_nothing_even_from_a_damaged_start)
{
    const folder f = data_create();
    data_put(&f, SCORE_FILE_NAME, "{");
    for (int number = 0; number < COPIES; number++) {
        if (fork() == 0) {
            play_as_copy(&(copy){&f, number});
            _exit(0);
        }
    }
    for (int number = 0; number < COPIES; number++) {
        int status = 0;
        require(wait(&status) > 0 && status == 0);
    }
    assert_none_lost(&f);
    ck_assert(data_holds(&f, "scores.json.damaged-1", "{"));
    data_destroy(f);
}
#endif

START_TEST(threads_lose_nothing)
{
    const folder f = data_create();
    copy copies[COPIES];
    os_thread *threads[COPIES];
    for (int number = 0; number < COPIES; number++) {
        copies[number] = (copy){&f, number};
        threads[number] = os_thread_start(play_as_copy, &copies[number]);
        require(threads[number] != NULL);
    }
    for (int number = 0; number < COPIES; number++) {
        os_thread_join(threads[number]);
    }
    assert_none_lost(&f);
    data_destroy(f);
}

START_TEST(a_newer_file_is_never_written_over)
{
    static const char NEWER[] = "{\"format\":\"serpentine-scores\",\"version\":2}";
    const folder f = data_create();
    data_put(&f, SCORE_FILE_NAME, NEWER);
    scores s = {0};
    notes n = {0};
    ck_assert(!submit(&s, &f, 1, 5, "Ada", &n) && s.count == 0 && n.count == 1);
    assert_contains(n.lines[0], "newer version");
    ck_assert(data_holds(&f, SCORE_FILE_NAME, NEWER) && count_replays(&f) == 0);
    data_destroy(f);
}

START_TEST(an_unwritable_or_missing_folder_gives_one_warning)
{
    const folder folders[] = {data_create(), {""}};
    data_block(&folders[0]);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        scores s = {0};
        notes n = {0};
        ck_assert(!submit(&s, &folders[i], 1, 5, "Ada", &n) && s.count == 0 && n.count == 0);
        assert_contains(n.unwritable, "cannot be saved");
    }
    data_destroy(folders[0]);
}

START_TEST(without_the_lock_nothing_is_changed)
{
    const folder f = data_create();
    data_put(&f, SCORE_FILE_NAME, "{");
    require(os_make_folder(data_path_of(&f, "scores.lock").text));
    scores s = {0};
    notes n = {0};
    ck_assert(!submit(&s, &f, 1, 2, "Ada", &n));
    assert_contains(n.lines[0], "left untouched");
    assert_contains(n.unwritable, "cannot lock it");
    ck_assert(data_holds(&f, SCORE_FILE_NAME, "{") && count_replays(&f) == 0);
    scores_release(&s);
    data_destroy(f);
}

#ifndef _WIN32
START_TEST(a_replay_does_not_outlive_the_failure_of_its_score)
{
    const folder f = data_create();
    require(symlink("absent/scores.json", data_path_of(&f, SCORE_FILE_NAME).text) == 0);
    scores s = {0};
    notes n = {0};
    ck_assert(!submit(&s, &f, 1, 2, "Ada", &n));
    assert_contains(n.unwritable, "scores.json: cannot write it");
    ck_assert(s.count == 0 && count_replays(&f) == 0);
    scores_release(&s);
    data_destroy(f);
}
#endif

START_TEST(a_score_outlives_the_failure_of_its_replay)
{
    const folder f = data_create();
    data_put(&f, "replays", "in the way");
    scores s = {0};
    notes n = {0};
    ck_assert(submit(&s, &f, 1, 5, "Ada", &n) && s.tables[0].rows[0].replay[0] == '\0');
    assert_contains(n.unwritable, "replays");
    scores_release(&s);
    data_destroy(f);
}

START_TEST(a_replay_name_never_leaves_its_folder)
{
    const folder f = data_create();
    data_put(&f, "replays/../settings.ini", "mine");
    scores s = {0};
    notes n = {0};
    record r = {0};
    ck_assert(submit(&s, &f, 1, 5, "Ada", &n));
    score_row *row = &s.tables[0].rows[0];
    snprintf(row->replay, sizeof row->replay, "replays/../settings.ini");
    ck_assert(!scores_open_replay(&f, row, &r, &n));
    require(score_file_write(&s, data_path_of(&f, SCORE_FILE_NAME).text, NULL) == SP_OK);
    scores_load(&s, &f, &n);
    assert_contains(n.lines[1], "is not the name of a replay");
    ck_assert(s.count == 0 && data_holds(&f, "settings.ini", "mine"));
    data_destroy(f);
}

START_TEST(the_fullest_file_reads_back)
{
    const folder f = data_create();
    const data_path path = data_path_of(&f, SCORE_FILE_NAME);
    score_row row = {
        .date = "2026-01-01", .figure = INT64_MAX, .replay = "replays/0123456789abcdef.json"};
    memset(row.name, '"', sizeof row.name - 1);
    score_table table = {.count = SCORES_KEPT};
    memset(table.key, 'k', sizeof table.key - 1);
    memset(table.title, '"', sizeof table.title - 1);
    for (size_t i = 0; i < SCORES_KEPT; i++) {
        table.rows[i] = row;
    }
    scores s = {.tables = calloc(SCORES_MAX_TABLES, sizeof table)};
    require(s.tables != NULL);
    while (s.count < SCORES_MAX_TABLES) {
        s.tables[s.count++] = table;
    }
    sp_error error = {0};
    require(score_file_write(&s, path.text, NULL) == SP_OK);
    ck_assert_msg(score_file_read(&s, path.text, &error) == FILE_GOOD, "%s", error.message);
    ck_assert_uint_eq(s.count, SCORES_MAX_TABLES);
    scores_release(&s);
    data_destroy(f);
}

/* Clears the one maze `stage`, and returns the progress that is then stored. */
static int clear_maze(const folder *f, const char *stage)
{
    record r = data_snake(WORDS("mode", "campaign", "stage", stage), 1, false);
    r.result.scores[0] = sp_snake_level_get_info(r.snake.levels[r.snake.stage]).quota;
    scores s = {0};
    notes n = {0};
    ck_assert(scores_submit(&s, f, &r, &n));
    scores_load(&s, f, &n);
    const int cleared = s.stages_cleared;
    record_release(&r);
    scores_release(&s);
    return cleared;
}

START_TEST(a_skipped_maze_is_not_cleared)
{
    const folder f = data_create();
    ck_assert_int_eq(clear_maze(&f, "2"), 0);
    ck_assert_int_eq(clear_maze(&f, "1"), 1);
    ck_assert_int_eq(clear_maze(&f, "3"), 1);
    ck_assert_int_eq(clear_maze(&f, "2"), 2);
    ck_assert_int_eq(clear_maze(&f, "1"), 2);
    data_destroy(f);
}

START_TEST(a_streak_lapses_after_a_missed_day)
{
    ck_assert_int_eq(scores_streak(&(scores){.daily_last = os_today(), .daily_streak = 3}), 3);
    ck_assert_int_eq(scores_streak(&(scores){.daily_last = os_today() - 2, .daily_streak = 3}), 0);
}

START_TEST(the_frozen_sample_keeps_its_meaning)
{
    scores s = {0};
    ck_assert(score_file_read(&s, SAMPLES "/scores/serpentine/scores.json", NULL) == FILE_GOOD);
    ck_assert(s.count == 4 && s.stages_cleared == 1 && s.daily_streak == 2);
    record plain = data_snake(NULL, 0, false);
    record maze = data_snake(WORDS("level", "meadow"), 0, false);
    ck_assert_int_eq(scores_best(&s, &plain.snake), 12);
    ck_assert_int_eq(scores_best(&s, &maze.snake), 4);
    record_release(&plain);
    record_release(&maze);
    scores_release(&s);
}

/* Finishes the daily game of `day` on that day, as far as the clock of the time knew. */
static void play_daily(scores *s, const folder *f, int day)
{
    char date[OS_DATE_SIZE];
    os_date_of_day(day, date);
    record r = data_snake(WORDS("mode", "daily", "date", date), 1, true);
    r.credit = (record_credit){.name = "Ada", .day = day};
    memcpy(r.credit.date, date, sizeof date);
    notes n = {0};
    ck_assert(scores_submit(s, f, &r, &n));
    record_release(&r);
}

/* Other tests finish the game of whatever day it is, and would hang on one that they could not. */
START_TEST(the_daily_game_of_any_day_can_be_finished)
{
    const int first = 20800;
    for (int day = first; day < first + 100; day++) {
        char date[OS_DATE_SIZE];
        os_date_of_day(day, date);
        record r = data_snake(WORDS("mode", "daily", "date", date), 1, true);
        ck_assert(r.result.finished);
        record_release(&r);
    }
}

START_TEST(the_streak_counts_again_once_the_clock_is_right)
{
    const folder f = data_create();
    const int today = os_today();
    scores s = {0};
    play_daily(&s, &f, today - 2);
    play_daily(&s, &f, today - 1);
    ck_assert_int_eq(scores_streak(&s), 2);
    play_daily(&s, &f, today + 365);
    ck_assert_int_eq(scores_streak(&s), 0);
    play_daily(&s, &f, today);
    ck_assert_int_eq(scores_streak(&s), 3);
    play_daily(&s, &f, today - 5); /* A score that had to wait. */
    ck_assert_int_eq(scores_streak(&s), 3);
    scores_release(&s);
    data_destroy(f);
}

SUITE(the_daily_game_of_any_day_can_be_finished, the_streak_counts_again_once_the_clock_is_right,
      a_score_is_kept_once_with_its_replay, the_best_ten_stay_and_ties_keep_the_earlier_first,
      a_game_that_earns_nothing_creates_nothing, without_the_lock_nothing_is_changed,
      POSIX_ONLY(a_replay_does_not_outlive_the_failure_of_its_score, "it makes a symbolic link"),
      POSIX_ONLY(running_copies_lose_nothing_even_from_a_damaged_start, "it forks"),
      threads_lose_nothing, a_newer_file_is_never_written_over,
      an_unwritable_or_missing_folder_gives_one_warning, a_score_outlives_the_failure_of_its_replay,
      a_replay_name_never_leaves_its_folder, the_fullest_file_reads_back,
      a_skipped_maze_is_not_cleared, a_streak_lapses_after_a_missed_day,
      the_frozen_sample_keeps_its_meaning)
