/* What Snake's screens say, and that none of it is cut short. The linker sends every line that is
 * drawn through here. */
#include <unistd.h>

#include "app/player.h"
#include "base/text.h"
#include "gfx/fonts.h"
#include "options/adventure.h"
#include "options/puzzles.h"
#include "screens/adventure/journey.h"
#include "screens/screens.h"
#include "store/data_folder.h"
#include "support/headless.h"
#include "support/stages.h"

static char shown[1 << 14];

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
const lettering *__real_fonts_render(fonts *cache, const char *text, font_style style);
const lettering *__wrap_fonts_render(fonts *cache, const char *text, font_style style);

const lettering *__wrap_fonts_render(fonts *cache, const char *text, font_style style)
{
    sp_append(shown, sizeof shown, "%s\n", text);
    return __real_fonts_render(cache, text, style);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static bool says(headless *h, const char *words)
{
    shown[0] = '\0';
    headless_draw(h);
    require(shown[0] != '\0');
    return strstr(shown, words) != NULL;
}

static void replace(headless *h, screen *next)
{
    app_replace(&h->app, next);
    headless_frame(h, 0);
}

static headless *small_home(void)
{
    headless *h = headless_create();
    headless_resize(h, 640, 480);
    headless_show(h, home_screen_create(&h->app));
    return h;
}

START_TEST(no_stage_has_words_cut_short_in_a_small_window)
{
    headless *h = small_home();
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        const snake_setup setup = journey_setup(stage);
        replace(h, snake_game_screen_create(&h->app, &setup));
        ck_assert_msg(!says(h, "…"), "%s", shown);
    }
    headless_destroy(h);
}

START_TEST(no_puzzle_has_words_cut_short_in_a_small_window)
{
    headless *h = small_home();
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_PUZZLE;
    for (setup.stage = 0; setup.stage < puzzle_count(); setup.stage++) {
        replace(h, snake_game_screen_create(&h->app, &setup));
        ck_assert_msg(!says(h, "…"), "%s", shown);
    }
    headless_destroy(h);
}

START_TEST(the_menu_promises_a_save_only_once_there_is_one)
{
    headless *h = headless_snake("size=30x20");
    headless_keys(h, "\033");
    ck_assert(says(h, "has not begun"));
    headless_keys(h, "\033R");
    headless_run(h, NS_PER_SECOND / 2);
    headless_keys(h, "\033");
    ck_assert(says(h, "resume it from Home"));
    headless_destroy(h);
}

START_TEST(the_autopilot_is_not_suggested_where_stars_or_medals_are_won)
{
    static const char *const MODES[] = {"classic", "adventure", "challenge"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        headless *h = headless_create();
        snake_setup setup = snake_setup_default();
        require(snake_setup_set(&setup, "mode", MODES[i], NULL) == SP_OK);
        h->app.prefs.rules_met = ~h->app.prefs.rules_met; /* So that no rule is explained. */
        headless_show(h, snake_game_screen_create(&h->app, &setup));
        headless_keys(h, "R");
        ck_assert(says(h, "Space pauses"));
        ck_assert(says(h, "for the autopilot") == (i == 0));
        headless_destroy(h);
    }
}

START_TEST(only_the_last_stage_ends_the_adventure)
{
    for (int back = 1; back <= 2; back++) {
        char text[128];
        snprintf(text, sizeof text, "id %s\ngoal eat 1\napple o\n1.o.\n....\n",
                 adventure_stage_id(adventure_stage_count() - back));
        snake_setup setup = stage_setup(text);
        headless *h = small_home();
        replace(h, snake_game_screen_create(&h->app, &setup));
        headless_keys(h, "R");
        headless_run(h, 4 * NS_PER_SECOND);
        ck_assert(says(h, "Stage clear!"));
        ck_assert(says(h, "end of the adventure!") == (back == 1));
        snake_setup_release(&setup);
        headless_destroy(h);
    }
}

START_TEST(home_warns_for_as_long_as_progress_is_unsaved)
{
    const folder data = data_create();
    data_put(&data, "progress.lock/inside", "");
    headless *h = small_home();
    app_load(&h->app, data);
    ck_assert(!says(h, "may be lost"));
    app_earn(&h->app, PROGRESS_TRIES, "a", 1);
    headless_frame(h, 0);
    ck_assert(says(h, "may be lost"));
    autosave_close(&h->app.store);
    assert_contains(h->app.store.warnings.lines[0], "progress.json, and is lost");

    require(remove(data_path_of(&data, "progress.lock/inside").text) == 0);
    require(rmdir(data_path_of(&data, "progress.lock").text) == 0);
    app_earn(&h->app, PROGRESS_TRIES, "a", 1);
    headless_frame(h, 0);
    ck_assert(!says(h, "may be lost"));
    headless_destroy(h);
    data_destroy(data);
}

START_TEST(no_card_on_the_map_has_words_cut_short_in_a_small_window)
{
    headless *h = small_home();
    for (int stage = 0; stage < adventure_stage_count(); stage++) {
        app_earn(&h->app, PROGRESS_STARS, adventure_stage_id(stage), 7);
        replace(h, map_screen_create(&h->app, stage));
        ck_assert_msg(!says(h, "…"), "%s", shown);
    }
    headless_destroy(h);
}

START_TEST(a_challenge_says_what_its_targets_count)
{
    headless *h = headless_snake("mode=challenge;date=2026-01-01");
    ck_assert(says(h, "Bronze "));
    ck_assert(says(h, "Eat apples to win a medal"));
    headless_destroy(h);
}

START_TEST(a_locked_puzzle_does_not_offer_play)
{
    headless *h = small_home();
    replace(h, puzzles_screen_create(&h->app));
    ck_assert(says(h, "\nPlay\n"));
    headless_keys(h, "D");
    ck_assert(says(h, "\nLocked\n"));
    ck_assert(!says(h, "\nPlay\n"));
    headless_destroy(h);
}

SUITE(no_stage_has_words_cut_short_in_a_small_window,
      no_puzzle_has_words_cut_short_in_a_small_window,
      the_menu_promises_a_save_only_once_there_is_one,
      the_autopilot_is_not_suggested_where_stars_or_medals_are_won,
      only_the_last_stage_ends_the_adventure, home_warns_for_as_long_as_progress_is_unsaved,
      no_card_on_the_map_has_words_cut_short_in_a_small_window,
      a_challenge_says_what_its_targets_count, a_locked_puzzle_does_not_offer_play)
