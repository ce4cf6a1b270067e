/* The adventure's map: what is open, choosing and starting a stage, scrolling and sleeping. */
#include "app/player.h"
#include "options/worlds.h"
#include "screens/adventure/map_screen.h"
#include "screens/menus/home_tiles.h"
#include "screens/screens.h"
#include "support/headless.h"

enum {
    GOAL_STAR = 1,
    TWO_STARS = 3,
    ALL_STARS = 7
};

static const int64_t LONG_ENOUGH = 6 * NS_PER_SECOND;

static void earn(headless *h, int first, int end, int stars)
{
    for (int stage = first; stage < end; stage++) {
        app_earn(&h->app, PROGRESS_STARS, adventure_stage_id(stage), stars);
    }
}

static journey so_far(const headless *h)
{
    return journey_of(app_profile(&h->app));
}

static const map_screen *show_map(headless *h, int left)
{
    screen *made = map_screen_create(&h->app, left);
    headless_show(h, made);
    return (const map_screen *)made;
}

/* Shows the map, at rest, to a player with every star of the first `cleared` stages. */
static const map_screen *map_after(headless *h, int cleared)
{
    earn(h, 0, cleared, ALL_STARS);
    const map_screen *shown = show_map(h, -1);
    ck_assert(headless_settle(h, LONG_ENOUGH));
    return shown;
}

static vec place_of(const map_screen *shown, int stage)
{
    return rect_centre(map_stage_area(&shown->view.layout, stage));
}

static void expect_playing(headless *h, int stage)
{
    const snake_setup setup = journey_setup(stage);
    headless *direct = headless_create();
    headless_show(direct, snake_game_screen_create(&direct->app, &setup));
    ck_assert_uint_gt(json_array_size(headless_trace(h)), 0);
    ck_assert(json_equal(headless_trace(h), headless_trace(direct)));
    headless_destroy(direct);
}

START_TEST(the_map_has_a_place_for_every_stage)
{
    ck_assert_int_eq(adventure_stage_count(), JOURNEY_STAGES);
}

START_TEST(two_stages_are_open_past_the_furthest_cleared)
{
    headless *h = headless_create();
    journey j = so_far(h);
    ck_assert_int_eq(j.open, 2);
    ck_assert_int_eq(journey_next(&j), 0);
    earn(h, 1, 2, GOAL_STAR);
    j = so_far(h);
    ck_assert_int_eq(j.open, 4);
    ck_assert_int_eq(journey_next(&j), 2);
    ck_assert_int_eq(journey_after(&j, 2), 3);
    ck_assert_int_eq(journey_after(&j, 3), -1);
    headless_destroy(h);
}

START_TEST(a_world_opens_on_stars_and_until_then_a_stage_with_stars_left_is_offered)
{
    headless *h = headless_create();
    earn(h, 0, ADVENTURE_WORLD_STAGES, GOAL_STAR);
    earn(h, 0, 1, TWO_STARS);
    const journey j = so_far(h);
    ck_assert_int_eq(j.star_count, journey_stars_to_enter(1) - 1);
    ck_assert_int_eq(j.open, ADVENTURE_WORLD_STAGES);
    ck_assert_int_eq(journey_next(&j), 1);
    earn(h, 1, 2, TWO_STARS);
    ck_assert_int_eq(so_far(h).open, ADVENTURE_WORLD_STAGES + 2);
    headless_destroy(h);
}

START_TEST(two_stars_a_stage_reach_the_end_with_any_one_of_each_world_skipped)
{
    for (int skipped = 0; skipped < ADVENTURE_WORLD_STAGES; skipped++) {
        headless *h = headless_create();
        for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
            ck_assert_int_gt(so_far(h).open, stage);
            earn(h, stage, stage + (stage % ADVENTURE_WORLD_STAGES != skipped), TWO_STARS);
        }
        headless_destroy(h);
    }
}

START_TEST(a_newcomer_goes_straight_to_the_first_stage)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    headless_keys(h, "\n");
    expect_playing(h, 0);
    headless_destroy(h);

    h = headless_create();
    earn(h, 0, 1, GOAL_STAR);
    headless_show(h, home_screen_create(&h->app));
    headless_keys(h, "\n");
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    headless_keys(h, "\n");
    expect_playing(h, 1);
    headless_destroy(h);
}

START_TEST(the_adventure_tile_says_where_the_player_is)
{
    headless *h = headless_create();
    home_status status = HOME_ADVENTURE.status(&h->app);
    ck_assert_str_eq(status.text, "40 stages in 5 worlds");
    for (int stage = 0; stage < 9; stage++) {
        app_earn(&h->app, PROGRESS_STARS, adventure_stage_id(stage), ALL_STARS);
    }
    status = HOME_ADVENTURE.status(&h->app);
    ck_assert_str_eq(status.text, "Desert 2 · 9 of 40 stages");
    ck_assert_str_eq(WORLD_WORDS[HOME_ADVENTURE.game(&h->app).world].name, "desert");
    headless_destroy(h);
}

START_TEST(leaving_a_stage_leads_to_the_map_which_home_opens_from_then_on)
{
    headless *h = headless_create();
    headless_show(h, home_screen_create(&h->app));
    headless_keys(h, "\nU");
    h->frame_rate = 10;
    ck_assert(headless_settle(h, 200 * NS_PER_SECOND)); /* It crashes, or runs out of time. */
    headless_keys(h, "\033");
    const size_t lines = json_array_size(headless_trace(h));
    headless_keys(h, "\033\n");
    ck_assert_uint_eq(json_array_size(headless_trace(h)), lines);
    ck_assert_str_eq(h->app.tune.tune, "meadow");
    headless_keys(h, "R\n");
    ck_assert_uint_gt(json_array_size(headless_trace(h)), lines);
    headless_destroy(h);
}

START_TEST(arrows_follow_the_road_and_a_locked_stage_says_how_to_open_it)
{
    headless *h = headless_create();
    const map_screen *shown = map_after(h, 2);
    headless_keys(h, "RR\n");
    ck_assert_str_eq(shown->card.idea, "Clear Meadow 3 or Meadow 4 to open this stage.");
    headless_keys(h, "U\n");
    ck_assert_str_eq(shown->card.idea, "Earn 4 more stars to enter the Desert.");
    ck_assert_str_eq(h->app.tune.tune, "desert");
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    headless_keys(h, "D");
    headless_resize(h, 720, 1280);
    headless_keys(h, "D\n");
    expect_playing(h, 3);
    headless_destroy(h);
}

START_TEST(a_click_chooses_a_stage_and_another_plays_it)
{
    headless *h = headless_create();
    const map_screen *shown = map_after(h, 4);
    const vec at = place_of(shown, 2);
    headless_click(h, at);
    ck_assert_int_eq(shown->view.chosen, 2);
    ck_assert(headless_settle(h, LONG_ENOUGH));
    headless_click(h, at);
    expect_playing(h, 2);
    headless_destroy(h);

    h = headless_create();
    headless_click(h, rect_centre(stage_card_button(&map_after(h, 4)->view.layout)));
    expect_playing(h, 4);
    headless_destroy(h);
}

START_TEST(a_drag_or_the_wheel_scrolls_and_chooses_nothing)
{
    headless *h = headless_create();
    const map_screen *shown = map_after(h, 3);
    const vec from = place_of(shown, 3);
    const vec to = {from.x - 200, from.y};
    headless_send(h, (action){.kind = ACTION_POINTER_DOWN, .pointer = from});
    headless_send(h, (action){.kind = ACTION_POINTER_MOVE, .pointer = to});
    headless_send(h, (action){.kind = ACTION_POINTER_UP, .pointer = to});
    ck_assert_uint_eq(json_array_size(headless_trace(h)), 0);
    ck_assert_float_eq_tol(place_of(shown, 3).x, to.x, 1);
    for (int turn = 0; turn < 100; turn++) {
        headless_send(h, (action){.kind = ACTION_WHEEL, .arrow = ARROW_DOWN});
    }
    ck_assert(headless_settle(h, LONG_ENOUGH));
    ck_assert(rect_contains((rect){0, 0, 1280, 720}, place_of(shown, JOURNEY_STAGES - 1)));
    ck_assert_int_eq(shown->view.chosen, 3);
    headless_destroy(h);
}

START_TEST(a_stage_is_seen_to_open_once_and_then_the_map_sleeps)
{
    headless *h = headless_create();
    earn(h, 0, 1, GOAL_STAR);
    const map_screen *shown = show_map(h, 0);
    ck_assert(h->moving && map_unlocking(&shown->view, 2) == 0);
    ck_assert_int_eq(shown->view.chosen, 1);
    ck_assert(headless_settle(h, LONG_ENOUGH));
    ck_assert(map_unlocking(&shown->view, 2) == 1 && shown->view.snake.head == map_step_of(1));

    shown = show_map(h, 0);
    ck_assert(!h->moving);
    ck_assert_int_eq(shown->view.chosen, 0);
    headless_destroy(h);
}

START_TEST(with_reduced_motion_nothing_moves)
{
    headless *h = headless_create();
    h->app.prefs.reduced_motion = true;
    headless_resize(h, 1280, 720);
    earn(h, 0, ADVENTURE_WORLD_STAGES, ALL_STARS);
    const map_screen *shown = show_map(h, 7);
    ck_assert(!h->moving);
    headless_keys(h, "R");
    ck_assert(!h->moving && shown->view.snake.head == map_step_of(9));
    headless_destroy(h);
}

START_TEST(the_chosen_stage_is_clear_of_the_card_the_heading_the_signs_and_its_neighbour)
{
    static const int SIZES[][2] = {{640, 480},  {1280, 720},  {720, 1280},
                                   {900, 1000}, {3840, 2160}, {2560, 600}};
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const ui_context ui = ui_make(theme_default(), SIZES[size][0], SIZES[size][1]);
        const map_layout start = map_layout_of(&ui, 0);
        for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
            const map_layout l = map_layout_of(&ui, map_scroll_to(&start, stage));
            const rect r = rect_grow(map_stage_area(&l, stage), 26 * ui.unit);
            ck_assert(r.x >= 0 && r.x + r.w <= ui.size.x);
            ck_assert(r.y >= l.heading.h && r.y + r.h <= l.card.y);
            ck_assert(stage == 0 || !rect_overlaps(r, map_stage_area(&l, stage - 1)));
            for (int i = 0; i < JOURNEY_WORLDS; i++) {
                ck_assert(!rect_overlaps(r, map_sign_area(&l, i)));
            }
        }
    }
}

START_TEST(every_stage_has_a_card_with_its_idea_and_three_objectives)
{
    const journey all = {.stars = {[5] = TWO_STARS}, .open = JOURNEY_STAGES};
    stage_card card = {0};
    for (int stage = 0; stage < JOURNEY_STAGES; stage++) {
        sp_error error = {0};
        ck_assert_msg(stage_card_fill(&card, &all, stage, &error) == SP_OK, "%s", error.message);
        ck_assert_str_ne(card.idea, "");
        ck_assert_str_ne(card.objectives[JOURNEY_STAGE_STARS - 1].text, "");
        ck_assert_uint_eq(card.earned, stage == 5 ? TWO_STARS : 0);
    }
    stage_card_release(&card);
}

SUITE(leaving_a_stage_leads_to_the_map_which_home_opens_from_then_on,
      the_adventure_tile_says_where_the_player_is, the_map_has_a_place_for_every_stage,
      two_stages_are_open_past_the_furthest_cleared,
      a_world_opens_on_stars_and_until_then_a_stage_with_stars_left_is_offered,
      two_stars_a_stage_reach_the_end_with_any_one_of_each_world_skipped,
      a_newcomer_goes_straight_to_the_first_stage,
      arrows_follow_the_road_and_a_locked_stage_says_how_to_open_it,
      a_click_chooses_a_stage_and_another_plays_it, a_drag_or_the_wheel_scrolls_and_chooses_nothing,
      a_stage_is_seen_to_open_once_and_then_the_map_sleeps, with_reduced_motion_nothing_moves,
      the_chosen_stage_is_clear_of_the_card_the_heading_the_signs_and_its_neighbour,
      every_stage_has_a_card_with_its_idea_and_three_objectives)
