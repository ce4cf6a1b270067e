/* What the screens say about their controls, and the way to the help. */
#include "screens/screens.h"
#include "support/headless.h"

static const action PAD_PRESS = {.kind = ACTION_LETTER, .letter = '+', .from_pad = true};
static const action KEY_PRESS = {.kind = ACTION_LETTER, .letter = 'x', .key = "X"};

/* Returns a checksum of the line of keys at the foot of the window. */
static uint64_t footer(headless *h)
{
    return headless_checksum(h, (int)h->app.ui.size.y - 34);
}

static headless *showing(screen *(*opened)(app_context *app))
{
    headless *h = headless_create();
    h->app.prefs.reduced_motion = true;
    headless_resize(h, 1280, 720);
    headless_show(h, opened(&h->app));
    return h;
}

static screen *ladders_at_once(app_context *app)
{
    return ladders_setup_screen_create(app, true);
}

START_TEST(the_foot_names_the_buttons_of_whatever_was_last_pressed)
{
    screen *(*const screens[])(app_context *) = {
        home_screen_create,        help_screen_create,        settings_screen_create,
        snake_setup_screen_create, snake_start_screen_create, ladders_at_once};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        headless *h = showing(screens[i]);
        headless_finish_work(h);
        const uint64_t for_keys = footer(h);
        headless_send(h, PAD_PRESS);
        headless_resize(h, 1280, 720);
        ck_assert_uint_ne(footer(h), for_keys);
        headless_send(h, KEY_PRESS);
        ck_assert_uint_eq(footer(h), for_keys);
        headless_destroy(h);
    }
}

START_TEST(a_second_player_or_a_nudged_mouse_does_not_change_the_prompts)
{
    headless *h = headless_snake("players=2");
    headless_send(h, PAD_PRESS);
    headless_send(h, (action){.kind = ACTION_ARROW, .key_set = 1, .key = "W"});
    headless_send(h, (action){.kind = ACTION_POINTER_MOVE});
    ck_assert(h->app.ui.by_pad);
    headless_send(h, (action){.kind = ACTION_UNPLUGGED, .from_pad = true});
    ck_assert(!h->app.ui.by_pad);
    headless_destroy(h);
}

START_TEST(no_key_is_shown_that_could_be_taken_for_a_pad_button)
{
    ck_assert_str_eq(ui_key_name(&(ui_context){.by_pad = false}, "B"), "B");
    ck_assert_str_eq(ui_key_name(&(ui_context){.by_pad = true}, "B"), "");
    ck_assert_str_eq(ui_key_name(&(ui_context){.by_pad = true}, "Esc"), "B");
}

START_TEST(a_question_mark_opens_the_help_over_games_and_the_editor)
{
    screen *(*const screens[])(app_context *) = {home_screen_create, snake_start_screen_create,
                                                 ladders_at_once, maze_editor_screen_create};
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        headless *h = showing(screens[i]);
        headless_finish_work(h);
        const uint64_t before = footer(h);
        headless_keys(h, "/");
        ck_assert_uint_eq(h->app.depth, 2);
        headless_keys(h, "\033");
        ck_assert_uint_eq(h->app.depth, 1);
        ck_assert_uint_eq(footer(h), before);
        headless_destroy(h);
    }
}

START_TEST(snake_is_paused_when_the_help_closes)
{
    headless *h = headless_snake("size=30x20;speed=10");
    headless_keys(h, "R");
    headless_run(h, NS_PER_SECOND / 2);
    const json_int_t tick = json_integer_value(headless_latest(h, "tick"));
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "playing");
    headless_keys(h, "/\033");
    headless_run(h, NS_PER_SECOND);
    ck_assert_str_eq(json_string_value(headless_latest(h, "state")), "paused");
    ck_assert_int_eq(json_integer_value(headless_latest(h, "tick")), tick);
    headless_destroy(h);
}

SUITE(the_foot_names_the_buttons_of_whatever_was_last_pressed,
      a_second_player_or_a_nudged_mouse_does_not_change_the_prompts,
      no_key_is_shown_that_could_be_taken_for_a_pad_button,
      a_question_mark_opens_the_help_over_games_and_the_editor,
      snake_is_paused_when_the_help_closes)
