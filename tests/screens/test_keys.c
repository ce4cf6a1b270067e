/* Stray keys, late keys, double clicks and other layouts, from SDL's events to the screens. */
#include "app/late_keys.h"
#include "screens/screens.h"
#include "support/events.h"

static const vec SNAKE_PLAY = {340, 520};
static const vec THEME_NEXT = {590, 320};
static const vec SOUND_TOGGLE = {590, 267};

static headless *at_home(layout_name layout, const char *keys)
{
    headless *h = headless_create();
    h->app.layout = events_layout(layout);
    h->app.prefs.reduced_motion = true;
    headless_resize(h, 1280, 720);
    headless_show(h, home_screen_create(&h->app));
    for (; *keys != '\0'; keys++) {
        events_press(h, *keys, 0);
        headless_finish_work(h);
    }
    return h;
}

static const char *state_of(headless *h)
{
    return json_string_value(headless_latest(h, "state"));
}

START_TEST(a_key_with_no_job_changes_no_screen)
{
    static const char *const WAYS[] = {"",  "t",     "b",      "1",     "1\033",
                                       "2", "2\033", "1\033u", "2\033u"};
    static const SDL_Keycode STRAYS[] = {SDLK_F7,       SDLK_CAPSLOCK, SDLK_DELETE, SDLK_HOME,
                                         SDLK_VOLUMEUP, SDLK_INSERT,   0xFC,        'x'};
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        headless *h = at_home(LAYOUT_GERMAN, WAYS[way]);
        const uint64_t before = headless_checksum(h, 0);
        for (size_t i = 0; i < COUNT_OF(STRAYS); i++) {
            events_press(h, STRAYS[i], 0);
            ck_assert_uint_eq(headless_checksum(h, 0), before);
        }
        headless_destroy(h);
    }
}

START_TEST(a_letter_that_steers_is_still_a_shortcut_in_menus)
{
    headless *h = at_home(LAYOUT_FRENCH, "q");
    ck_assert(!app_running(&h->app));
    headless_destroy(h);

    h = at_home(LAYOUT_DVORAK, "1\033t");
    ck_assert_uint_eq(h->app.depth, 2);
    events_type(h, "\033h2");
    headless_finish_work(h);
    ck_assert_ptr_nonnull(headless_latest(h, "positions"));
    headless_destroy(h);
}

START_TEST(hints_name_the_keys_of_this_keyboard)
{
    static const char *const NAMES[LAYOUTS] = {"WASD", "ZQSD", "WASD", ",AOE", "WASD"};
    for (layout_name name = 0; name < LAYOUTS; name++) {
        headless *h = at_home(name, "");
        const ui_context *ui = &h->app.ui;
        ck_assert_str_eq(ui->key_names[1], NAMES[name]);
        ck_assert(ui_letter_steers(ui, 'z') == (name == LAYOUT_FRENCH));
        ck_assert_str_eq(ui_key_name(ui, "?"), name == LAYOUT_RUSSIAN ? "F1" : "?");
        headless_destroy(h);
    }
}

START_TEST(rebinding_refuses_keys_by_their_labels)
{
    static const struct {
        layout_name layout;
        char label;
        const char *bound;
    } CASES[] = {{LAYOUT_FRENCH, 'm', "Up"}, {LAYOUT_FRENCH, '6', "Up"}, {LAYOUT_FRENCH, ',', "M"},
                 {LAYOUT_FRENCH, 'w', "Z"},  {LAYOUT_FRENCH, 'z', "W"},  {LAYOUT_GERMAN, 'z', "Up"},
                 {LAYOUT_GERMAN, 'y', "Z"},  {LAYOUT_GERMAN, '+', "Up"}, {LAYOUT_DVORAK, 'p', "Up"},
                 {LAYOUT_DVORAK, 'l', "P"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        headless *h = at_home(CASES[i].layout, "t\t\t\t\t\t\r");
        events_press(h, CASES[i].label, 0);
        ck_assert_str_eq(h->app.prefs.keys[0][ARROW_UP], CASES[i].bound);
        ck_assert_ptr_null(keys_check(CASES[i].bound)); /* So it will be read back. */
        headless_destroy(h);
    }
}

START_TEST(a_hand_still_steering_at_a_crash_does_no_harm)
{
    for (layout_name name = LAYOUT_US; name <= LAYOUT_FRENCH; name++) {
        headless *h = at_home(name, "1");
        events_press(h, SDLK_UP, 0);
        while (strcmp(state_of(h), "over") != 0) {
            headless_run(h, 10 * NS_PER_MS);
        }
        for (int burst = 0; burst < 5; burst++) {
            events_type(h, "dq\rr\033 m");
            headless_run(h, LATE_KEYS_WAIT / 2);
            ck_assert(app_running(&h->app) && !h->app.prefs.muted);
            ck_assert_str_eq(state_of(h), "over");
        }
        headless_run(h, LATE_KEYS_WAIT / 2);
        events_type(h, "\r");
        ck_assert_str_eq(state_of(h), "ready");
        headless_destroy(h);
    }
}

START_TEST(a_hand_still_rolling_at_the_win_starts_no_rematch)
{
    headless *h = at_home(LAYOUT_US, "2");
    while (!json_is_integer(headless_latest(h, "winner"))) {
        events_type(h, " ");
    }
    for (int burst = 0; burst < 5; burst++) {
        events_type(h, " \r\033qrh");
        headless_run(h, LATE_KEYS_WAIT / 2);
        ck_assert(app_running(&h->app) && json_is_integer(headless_latest(h, "winner")));
    }
    headless_run(h, LATE_KEYS_WAIT / 2);
    events_type(h, " ");
    ck_assert(!json_is_integer(headless_latest(h, "winner")));
    headless_destroy(h);
}

START_TEST(a_double_click_on_play_opens_no_menu)
{
    headless *h = at_home(LAYOUT_US, "");
    events_click(h, SNAKE_PLAY, 1);
    events_click(h, SNAKE_PLAY, 2);
    events_press(h, SDLK_UP, 0);
    headless_run(h, NS_PER_SECOND / 4);
    ck_assert_str_eq(state_of(h), "playing");
    headless_destroy(h);
}

START_TEST(a_double_click_toggles_once_but_every_click_on_an_arrow_steps)
{
    headless *h = at_home(LAYOUT_US, "t");
    events_click(h, THEME_NEXT, 2); /* The first half was on another screen. */
    ck_assert_int_eq(h->app.prefs.theme, settings_default().theme);
    for (int clicks = 1; clicks <= 2; clicks++) {
        events_click(h, THEME_NEXT, clicks);
    }
    for (int clicks = 1; clicks <= 2; clicks++) {
        events_click(h, SOUND_TOGGLE, clicks);
    }
    ck_assert_int_eq(h->app.prefs.theme, 1);
    ck_assert(h->app.prefs.muted);
    headless_destroy(h);
}

SUITE(a_key_with_no_job_changes_no_screen, a_letter_that_steers_is_still_a_shortcut_in_menus,
      hints_name_the_keys_of_this_keyboard, rebinding_refuses_keys_by_their_labels,
      a_hand_still_steering_at_a_crash_does_no_harm,
      a_hand_still_rolling_at_the_win_starts_no_rematch, a_double_click_on_play_opens_no_menu,
      a_double_click_toggles_once_but_every_click_on_an_arrow_steps)
