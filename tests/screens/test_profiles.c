/* The profiles screen, by keys, mouse and gamepad. */
#include "app/player.h"
#include "screens/profiles/layout.h"
#include "screens/screens.h"
#include "support/headless.h"

#define ESC "\033"

/* The first profile is Player, and the last one added is playing. */
static headless *open_with(const char *const *others)
{
    headless *h = headless_create();
    for (; others != NULL && *others != NULL; others++) {
        app_add_profile(&h->app, *others);
    }
    headless_show(h, home_screen_create(&h->app));
    headless_show(h, profiles_screen_create(&h->app));
    return h;
}

static const char *const BEN[] = {"Ben", NULL};

static void type(headless *h, const char *text)
{
    action act = {.kind = ACTION_TEXT};
    snprintf(act.text, sizeof act.text, "%s", text);
    ck_assert(app_text_box(&h->app) != NULL);
    headless_send(h, act);
}

/* U, R, D and L are the D-pad, and A and B the buttons. */
static void pad(headless *h, const char *presses)
{
    static const char WAYS[] = "URDL";
    for (; *presses != '\0'; presses++) {
        const char *way = strchr(WAYS, *presses);
        const action_kind button = *presses == 'A' ? ACTION_CONFIRM : ACTION_BACK;
        headless_send(h, (action){.kind = way != NULL ? ACTION_ARROW : button,
                                  .arrow = way != NULL ? (arrow)(way - WAYS) : ARROW_UP,
                                  .from_pad = true});
    }
}

static void assert_playing(const headless *h, const char *name, size_t profiles)
{
    ck_assert_str_eq(app_profile(&h->app)->name, name);
    ck_assert_str_eq(h->app.prefs.name, name);
    ck_assert_uint_eq(h->app.store.people.count, profiles);
}

START_TEST(keys_add_rename_and_switch)
{
    headless *h = open_with(NULL);
    app_earn(&h->app, PROGRESS_STARS, "a", 7);
    headless_keys(h, "R\n");
    type(h, " Zoë ");
    headless_keys(h, "\n");
    assert_playing(h, "Zoë", 2);
    ck_assert(app_text_box(&h->app) == NULL && app_mark(&h->app, PROGRESS_STARS, "a") == 0);
    headless_keys(h, "LD\n");
    type(h, "Ada");
    headless_keys(h, "\n");
    assert_playing(h, "Zoë", 2);
    headless_keys(h, "U\n");
    assert_playing(h, "Ada", 2);
    ck_assert(h->app.depth == 1 && app_mark(&h->app, PROGRESS_STARS, "a") == 7);
    headless_destroy(h);
}

START_TEST(a_taken_or_blank_name_is_refused)
{
    headless *h = open_with(BEN);
    headless_keys(h, "R\n");
    type(h, " ");
    headless_keys(h, "\n");
    type(h, "ben");
    headless_keys(h, "\n" ESC);
    assert_playing(h, "Ben", 2);
    ck_assert_uint_eq(h->app.depth, 2);
    headless_destroy(h);
}

START_TEST(deleting_asks_first_and_never_takes_the_last)
{
    headless *h = open_with(BEN);
    headless_keys(h, "DR\n\n"
                     "\n" ESC);
    assert_playing(h, "Ben", 2);
    headless_keys(h, "\nD\n");
    assert_playing(h, "Player", 1);
    const rect card = profiles_layout_of(&h->app.ui, 2).cards[0];
    const uint64_t before = headless_checksum(h, 0);
    headless_click(h, rect_centre(profile_card_layout_of(&h->app.ui, card).discard));
    ck_assert(headless_checksum(h, 0) == before);
    headless_destroy(h);
}

START_TEST(a_gamepad_names_every_profile_that_there_is_room_for)
{
    headless *h = open_with(NULL);
    pad(h, "RADDAUA");
    assert_playing(h, "Cobra", 2);
    for (size_t count = 2; count < PROGRESS_MAX_PROFILES; count++) {
        headless_click(h, rect_centre(profiles_layout_of(&h->app.ui, count + 1).cards[count]));
        pad(h, "A");
    }
    assert_playing(h, "Asp", PROGRESS_MAX_PROFILES);
    headless_draw(h);
    pad(h, "B");
    ck_assert_uint_eq(h->app.depth, 1);
    headless_destroy(h);
}

START_TEST(the_name_on_home_opens_it_and_a_click_switches)
{
    headless *h = open_with(BEN);
    headless_keys(h, ESC);
    headless_click(h, (vec){1190, 52});
    headless_click(h, rect_centre(profiles_layout_of(&h->app.ui, 3).cards[0]));
    assert_playing(h, "Player", 2);
    headless_destroy(h);
}

START_TEST(the_name_in_settings_is_the_profiles_and_stays_its_own)
{
    headless *h = open_with(BEN);
    headless_show(h, settings_screen_create(&h->app));
    for (int tabs = 0; tabs < FORM_MAX_WIDGETS && app_text_box(&h->app) == NULL; tabs++) {
        headless_send(h, (action){.kind = ACTION_NEXT});
    }
    type(h, "ny");
    assert_playing(h, "Benny", 2);
    headless_send(h, (action){.kind = ACTION_SELECT_ALL});
    type(h, "player");
    assert_playing(h, "Ben", 2);
    headless_destroy(h);
}

static void assert_fits(const ui_context *ui, size_t cards)
{
    const profiles_layout l = profiles_layout_of(ui, cards);
    for (size_t i = 0; i < cards; i++) {
        const rect card = l.cards[i];
        ck_assert(card.x >= 0 && card.x + card.w <= ui->size.x && card.y + card.h <= ui->size.y);
        ck_assert(card.w >= 180 * ui->unit && card.h >= 230 * ui->unit);
        ck_assert(!rect_overlaps(card, l.back));
        for (size_t other = 0; other < i; other++) {
            ck_assert(!rect_overlaps(card, l.cards[other]));
        }
    }
}

START_TEST(the_cards_fit_any_window)
{
    static const int SIZES[][2] = {{480, 360}, {640, 480}, {1280, 720}, {600, 1000}, {3440, 900}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const ui_context ui = ui_make(theme_default(), SIZES[i][0], SIZES[i][1]);
        for (size_t cards = 2; cards <= PROGRESS_MAX_PROFILES; cards++) {
            assert_fits(&ui, cards);
        }
    }
}

SUITE(keys_add_rename_and_switch, a_taken_or_blank_name_is_refused,
      deleting_asks_first_and_never_takes_the_last,
      a_gamepad_names_every_profile_that_there_is_room_for,
      the_name_on_home_opens_it_and_a_click_switches,
      the_name_in_settings_is_the_profiles_and_stays_its_own, the_cards_fit_any_window)
