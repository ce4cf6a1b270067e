/* What stars and trophies unlock, and the screen where it is put on. */
#include <stdio.h>
#include <string.h>

#include "app/player.h"
#include "app/wardrobe.h"
#include "options/adventure.h"
#include "screens/screens.h"
#include "screens/wardrobe/wardrobe_screen.h"
#include "support/headless.h"
#include "trophies/trophies.h"

enum {
    ALL_STARS = 120
};

static void earn_stars(headless *h, int total)
{
    for (int star = 0; star < total; star++) {
        app_earn(&h->app, PROGRESS_STARS, adventure_stage_id(star / 3), 1 << star % 3);
    }
    app_earn(&h->app, PROGRESS_STARS, "of-a-later-version", 7); /* These count for nothing. */
}

static void win(headless *h, const char *id)
{
    const trophy *prize = trophy_find(id);
    ck_assert_msg(prize != NULL, "there is no trophy called %s", id);
    app_earn(&h->app, PROGRESS_TROPHIES, id, prize->goal);
}

static const char *next_unlock(const headless *h)
{
    static char text[WARDROBE_TEXT_SIZE];
    wardrobe_next(app_profile(&h->app), text);
    return text;
}

static headless *in_wardrobe(int stars)
{
    headless *h = headless_create();
    earn_stars(h, stars);
    headless_show(h, wardrobe_screen_create(&h->app));
    return h;
}

static const wardrobe_screen *shown(const headless *h)
{
    return (const wardrobe_screen *)h->app.stack[0];
}

static const char *look_of(const headless *h, look_part part)
{
    return app_profile(&h->app)->look[part];
}

START_TEST(the_next_unlock_is_named_until_all_are_won)
{
    headless *h = headless_create();
    ck_assert_str_eq(next_unlock(h), "2 more stars: Tiger skin");
    earn_stars(h, 1);
    ck_assert_str_eq(next_unlock(h), "1 more star: Tiger skin");
    earn_stars(h, 2);
    ck_assert_str_eq(next_unlock(h), "2 more stars: Party hat");
    earn_stars(h, ALL_STARS);
    app_earn(&h->app, PROGRESS_TROPHIES, "dizzy", trophy_find("dizzy")->goal - 1);
    ck_assert_str_eq(next_unlock(h), "Dizzy trophy: Bee skin");
    const cosmetic_list *all = cosmetics_all();
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        if (thing->trophy[0] != '\0') {
            ck_assert(!wardrobe_is_unlocked(app_profile(&h->app), thing));
            win(h, thing->trophy);
        }
        ck_assert_msg(wardrobe_is_unlocked(app_profile(&h->app), thing), "%s", thing->id);
    }
    ck_assert_str_eq(next_unlock(h), "");
    headless_destroy(h);
}

START_TEST(what_is_locked_says_how_to_earn_it)
{
    headless *h = in_wardrobe(3);
    char text[2 * WARDROBE_TEXT_SIZE];
    wardrobe_write_how(app_profile(&h->app), cosmetic_find(COSMETIC_HAT, "party"), text,
                       sizeof text);
    ck_assert_str_eq(text, "Earn 1 more star in the adventure.");
    const cosmetic *orange = cosmetic_find(COSMETIC_FRUIT, "orange");
    wardrobe_write_how(app_profile(&h->app), orange, text, sizeof text);
    ck_assert_ptr_nonnull(strstr(text, trophy_find(orange->trophy)->how));
    headless_destroy(h);
}

START_TEST(a_look_that_is_locked_or_unknown_is_not_worn)
{
    headless *h = in_wardrobe(2);
    app_set_look(&h->app, LOOK_SKIN, "gold");
    app_set_look(&h->app, LOOK_HAT, "from-a-later-version");
    app_set_look(&h->app, LOOK_FRUIT, "tiger");
    headless_frame(h, 0);
    ck_assert_mem_eq(&h->app.ui.outfit, &(outfit){0}, sizeof(outfit));
    headless_destroy(h);
}

START_TEST(keys_put_on_only_what_is_unlocked)
{
    headless *h = in_wardrobe(4);
    headless_keys(h, "\n"); /* It opens on what is new. */
    ck_assert_str_eq(look_of(h, LOOK_SKIN), "tiger");
    ck_assert_str_eq(h->app.ui.outfit.worn[COSMETIC_SKIN]->id, "tiger");
    headless_keys(h, "R\n");
    ck_assert_str_eq(look_of(h, LOOK_SKIN), "tiger");
    headless_keys(h, "U");
    ck_assert_int_eq(shown(h)->widgets.focus, WARDROBE_FIRST_TAB + COSMETIC_SKIN);
    headless_keys(h, "RD\n");
    ck_assert_str_eq(look_of(h, LOOK_HAT), "party");
    headless_keys(h, "L\n");
    ck_assert_str_eq(look_of(h, LOOK_HAT), "");
    headless_keys(h, "\033");
    ck_assert(!app_running(&h->app));
    headless_destroy(h);
}

START_TEST(a_thing_is_new_until_its_tab_has_been_opened)
{
    headless *h = in_wardrobe(4);
    ck_assert(!wardrobe_is_new(app_profile(&h->app), cosmetic_find(COSMETIC_SKIN, "tiger")));
    ck_assert(wardrobe_has_new(app_profile(&h->app)));
    headless_keys(h, "23");
    ck_assert(!wardrobe_has_new(app_profile(&h->app)));
    earn_stars(h, 7);
    ck_assert(wardrobe_is_new(app_profile(&h->app), cosmetic_find(COSMETIC_FRUIT, "strawberry")));
    headless_destroy(h);
}

START_TEST(every_tile_can_be_clicked_in_any_window)
{
    static const int SIZES[][2] = {{640, 480}, {1280, 720}, {600, 1000}};
    headless *h = in_wardrobe(ALL_STARS);
    const form *f = &shown(h)->widgets;
    for (size_t i = 0; i < COUNT_OF(SIZES) * COSMETIC_KINDS; i++) {
        const size_t kind = i % COSMETIC_KINDS;
        headless_resize(h, SIZES[i / COSMETIC_KINDS][0], SIZES[i / COSMETIC_KINDS][1]);
        headless_click(h, rect_centre(f->widgets[kind].area));
        ck_assert_uint_eq(shown(h)->tab, kind);
        for (size_t at = 0; at < f->count; at++) {
            const cosmetic *thing = wardrobe_thing(f->widgets[at].id);
            if (thing != NULL && thing->stars > 0) {
                ck_assert_float_ge(f->widgets[at].area.w, 48);
                headless_click(h, rect_centre(f->widgets[at].area));
                ck_assert_str_eq(look_of(h, (look_part)kind), thing->id);
            }
        }
    }
    headless_destroy(h);
}

START_TEST(the_preview_stays_short_and_dressed_and_comes_to_rest)
{
    headless *h = in_wardrobe(0);
    ck_assert(h->moving);
    for (int i = 0; i < 12; i++) {
        headless_keys(h, "x");
        headless_run(h, 6 * NS_PER_SECOND);
        ck_assert_double_le(snake_view_length(&shown(h)->demo.live.view, 0), 14);
    }
    ck_assert_uint_gt(shown(h)->demo.live.match.setup.seed, 0);
    ck_assert(shown(h)->demo.live.view.dressed);
    ck_assert(headless_settle(h, 10 * NS_PER_SECOND));
    headless_destroy(h);
}

START_TEST(a_new_unlock_is_announced_once_and_an_old_one_never)
{
    headless *h = in_wardrobe(3);
    const trophy_toasts *news = &h->app.trophy_news;
    headless_settle(h, 20 * NS_PER_SECOND);
    ck_assert_uint_eq(news->count, 0);
    earn_stars(h, 4);
    headless_run(h, NS_PER_SECOND);
    ck_assert(news->showing);
    ck_assert_uint_eq(news->count, 1);
    ck_assert_ptr_eq(news->queue[0].unlocked, cosmetic_find(COSMETIC_HAT, "party"));
    const int top = (int)trophy_toast_area(&h->app.ui).y;
    const uint64_t announced = headless_checksum(h, top);
    headless_run(h, 10 * NS_PER_SECOND);
    ck_assert_uint_eq(news->count, 0);
    ck_assert_uint_ne(headless_checksum(h, top), announced);
    headless_destroy(h);

    unlock_watch watch = {0};
    h = in_wardrobe(ALL_STARS);
    ck_assert_ptr_null(wardrobe_watch(&watch, &(profile){.id = PROGRESS_FIRST_ID + 1}));
    ck_assert_ptr_null(wardrobe_watch(&watch, app_profile(&h->app)));
    ck_assert_ptr_null(wardrobe_watch(&watch, app_profile(&h->app)));
    headless_destroy(h);
}

static headless *after_a_game(bool dressed)
{
    headless *h = headless_snake("size=8x8;seed=5;food-at=0,2 0,4 5,5");
    earn_stars(h, dressed ? ALL_STARS : 0);
    app_set_look(&h->app, LOOK_SKIN, "rainbow");
    app_set_look(&h->app, LOOK_HAT, "crown");
    app_set_look(&h->app, LOOK_FRUIT, "banana");
    headless_keys(h, "R");
    headless_run(h, 2 * NS_PER_SECOND);
    return h;
}

START_TEST(an_outfit_changes_the_picture_and_not_the_game)
{
    headless *plain = after_a_game(false);
    headless *dressed = after_a_game(true);
    ck_assert_uint_gt(json_array_size(headless_trace(plain)), 3);
    ck_assert(json_equal(headless_trace(plain), headless_trace(dressed)));
    ck_assert_uint_ne(headless_checksum(plain, 100), headless_checksum(dressed, 100));
    headless_destroy(plain);
    headless_destroy(dressed);
}

SUITE(a_new_unlock_is_announced_once_and_an_old_one_never,
      the_next_unlock_is_named_until_all_are_won, what_is_locked_says_how_to_earn_it,
      a_look_that_is_locked_or_unknown_is_not_worn, keys_put_on_only_what_is_unlocked,
      a_thing_is_new_until_its_tab_has_been_opened, every_tile_can_be_clicked_in_any_window,
      the_preview_stays_short_and_dressed_and_comes_to_rest,
      an_outfit_changes_the_picture_and_not_the_game)
