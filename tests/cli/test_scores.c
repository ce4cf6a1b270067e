/* `serpentine scores`, run as a user would. */
#include "os/paths.h"
#include "store/data_folder.h"
#include "store/scores.h"

#define SAMPLE WORDS("XDG_DATA_HOME", SAMPLES "/scores")

static outcome run_in(folder f)
{
    *strrchr(f.path, '/') = '\0';
    return process_run(WORDS("scores"), NULL, WORDS("XDG_DATA_HOME", f.path));
}

START_TEST(it_prints_each_table_and_the_progress)
{
    const outcome result = process_run(WORDS("scores"), NULL, SAMPLE);
    assert_status(result, 0);
    assert_contains(result.out,
                    "Classic · 24 × 16 · speed 8\n   1.     12 apples  2026-12-25  Zoë\n");
    assert_contains(result.out, "Snakes and Ladders · classic · 100 squares · one die\n");
    assert_contains(result.out, "Campaign: 1 of");
}

START_TEST(it_prints_json)
{
    const outcome result = process_run(WORDS("scores", "--json"), NULL, SAMPLE);
    assert_status(result, 0);
    json_t *json = json_loads(result.out, 0, NULL);
    const char *unit = NULL;
    int cleared = 0;
    ck_assert(json_unpack(json, "{s[{ss}] si}", "tables", "unit", &unit, "stages_cleared",
                          &cleared) == 0);
    ck_assert(strcmp(unit, "turns") == 0 && cleared == 1);
    json_decref(json);
}

START_TEST(with_no_scores_it_says_so_and_creates_nothing)
{
    const folder f = data_create();
    outcome result = run_in(f);
    assert_status(result, 0);
    assert_contains(result.out, "No scores yet.");
    ck_assert(os_is_absent(f.path));
    result = process_run(WORDS("scores", "--json"), NULL,
                         WORDS("XDG_DATA_HOME", "", OS_PLACES.data_variable, ""));
    assert_status(result, 0);
    assert_contains(result.out,
                    "{\"tables\":[],\"stages_cleared\":0,\"daily_streak\":0,\"progress\":{");
    data_destroy(f);
}

static void assert_refused(const char *name, const char *text, const char *cause)
{
    const folder f = data_create();
    data_put(&f, name, text);
    const outcome result = run_in(f);
    assert_status(result, 1);
    assert_contains(result.err, name);
    assert_contains(result.err, cause);
    ck_assert(result.out[0] == '\0' && data_holds(&f, name, text));
    data_destroy(f);
}

START_TEST(a_damaged_or_newer_file_is_an_error_and_stays)
{
    assert_refused("scores.json", "{\"format\":\"serpentine-scores\",\"version\":1}",
                   "stages_cleared");
    assert_refused("scores.json", "{\"format\":\"serpentine-scores\",\"version\":2}", "newer");
    assert_refused("progress.json", "{\"format\":\"serpentine-progress\",\"version\":1}",
                   "current");
    assert_refused("progress.json", "{\"format\":\"serpentine-progress\",\"version\":99}", "newer");
}

START_TEST(a_name_cannot_control_the_terminal)
{
    const folder f = data_create();
    record r = data_snake(NULL, 1, true);
    scores s = {0};
    notes n = {0};
    r.credit = scores_credit("\033[2J%s");
    ck_assert(scores_submit(&s, &f, &r, &n));
    const outcome result = run_in(f);
    assert_contains(result.out, "[2J%s");
    assert_contains(result.out, " 1 apple   ");
    ck_assert(strchr(result.out, '\033') == NULL);
    scores_release(&s);
    record_release(&r);
    data_destroy(f);
}

#define PROFILES WORDS("XDG_DATA_HOME", SAMPLES "/progress")

START_TEST(it_sums_up_each_profile)
{
    const outcome result = process_run(WORDS("scores"), NULL, PROFILES);
    assert_status(result, 0);
    assert_contains(result.out,
                    "\nZoë\n  5 stars, 1 trophy, 1 medal, a streak of 0 days\n  Games 12 · ");
    assert_contains(result.out, "\nBen (playing)\n  1 star, 0 trophies, 0 medals");
}

static void assert_first_profile(const char *const *environment, const char *expected_name,
                                 int expected_stars, int expected_mazes)
{
    const outcome result = process_run(WORDS("scores", "--json"), NULL, environment);
    json_t *json = json_loads(result.out, 0, NULL);
    const char *name = NULL;
    int stars = -1;
    int mazes = -1;
    ck_assert(json_unpack(json, "{s{s[{ss si si s{s{}}}]}}", "progress", "profiles", "name", &name,
                          "stars", &stars, "stages_cleared", &mazes, "marks", "medals") == 0);
    ck_assert_str_eq(name, expected_name);
    ck_assert(stars == expected_stars && mazes == expected_mazes);
    json_decref(json);
}

START_TEST(json_has_the_profiles_or_the_one_that_there_will_be)
{
    assert_first_profile(PROFILES, "Zoë", 5, 3);
    assert_first_profile(SAMPLE, "Player", 0, 1);
    const folder f = data_create();
    data_put(&f, "settings.ini", "[general]\nname = Ada\n[player-1]\nup = Q\n");
    folder home = f;
    *strrchr(home.path, '/') = '\0';
    assert_first_profile(WORDS("XDG_DATA_HOME", home.path), "Ada", 0, 0);
    ck_assert(os_is_absent(data_path_of(&f, "progress.json").text));
    data_destroy(f);
}

SUITE(it_sums_up_each_profile, json_has_the_profiles_or_the_one_that_there_will_be,
      it_prints_each_table_and_the_progress, it_prints_json,
      with_no_scores_it_says_so_and_creates_nothing, a_damaged_or_newer_file_is_an_error_and_stays,
      a_name_cannot_control_the_terminal)
