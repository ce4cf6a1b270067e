#include <stdio.h>
#include <string.h>

#include "options/worlds.h"
#include "support/contrast.h"
#include "support/suite.h"
#include "ui/world.h"

static const char WHOLE[] = "name moor\ntune moor\nbar 000001\non-bar 000002\nmuted-on-bar 000003\n"
                            "bar-track 000004\ngold 000005\nground 000006\non-ground 000007\n"
                            "floor 000008\nother-floor 000009\nwall 00000A\nshadow 4000000b\n"
                            "scenery gorse cairn\ndecorations moss\n";

static const world *world_in(const theme *colors, int option, uint64_t variety)
{
    const ui_context ui = ui_make(colors, 1280, 720);
    return world_choose(&ui, option, variety);
}

static void expect_sprite(const world *w, const char *stem)
{
    char name[80];
    snprintf(name, sizeof name, "worlds/%s/%s", w->name, stem);
    ck_assert_msg(sprite_exists(name), "assets/%s.svg is missing", name);
}

START_TEST(every_word_of_the_option_is_a_whole_world)
{
    int option = 1;
    for (; WORLD_WORDS[option].name != NULL; option++) {
        const world *w = world_in(theme_default(), option, 0);
        ck_assert_str_eq(w->name, WORLD_WORDS[option].name);
        ck_assert_str_eq(w->tune, w->name);
        ck_assert(w->scenery.count > 0 && w->decorations.count > 0);
        expect_sprite(w, "wall");
        expect_sprite(w, "edge");
        for (size_t i = 0; i < w->scenery.count; i++) {
            expect_sprite(w, w->scenery.names[i]);
        }
        for (size_t i = 0; i < w->decorations.count; i++) {
            expect_sprite(w, w->decorations.names[i]);
        }
    }
    ck_assert_int_eq(option - 1, WORLD_COUNT);
}

START_TEST(the_theme_decides_which_boards_are_plain)
{
    /* Dark, light, high contrast, LCD and bright. */
    static const bool WHEN_AUTOMATIC[THEME_COUNT] = {true, true, true, true, false};
    static const bool WHEN_CHOSEN[THEME_COUNT] = {false, false, true, true, false};
    for (int i = 0; i < THEME_COUNT; i++) {
        ck_assert(world_is_plain(world_in(theme_at(i), WORLD_AUTO, 0)) == WHEN_AUTOMATIC[i]);
        ck_assert(world_is_plain(world_in(theme_at(i), 4, 0)) == WHEN_CHOSEN[i]);
        ck_assert_str_eq(world_in(theme_at(i), WORLD_AUTO, 0)->tune, "meadow");
        ck_assert_str_eq(world_in(theme_at(i), WORLD_AUTO, 6)->tune, "desert");
        ck_assert_str_eq(world_in(theme_at(i), 4, 6)->tune, "cave");
    }
}

START_TEST(text_can_be_read_in_every_world)
{
    for (int i = 0; i < THEME_COUNT * (WORLD_COUNT + 1); i++) {
        const world *w = world_in(theme_at(i % THEME_COUNT), i / THEME_COUNT, 0);
        ck_assert_double_ge(contrast_between(w->on_bar, w->bar), 4.5);
        ck_assert_double_ge(contrast_between(w->muted_on_bar, w->bar), 4.5);
        ck_assert_double_ge(contrast_between(w->gold, w->bar), 4.5);
        ck_assert_double_ge(contrast_between(w->on_ground, w->ground), 4.5);
    }
}

START_TEST(a_file_is_read_whatever_saved_it)
{
    char text[512];
    snprintf(text, sizeof text, "\xEF\xBB\xBF# A moor\r\n\r\n%s  wall\t0000FF  # Slate\r\n", WHOLE);
    world w;
    ck_assert_int_eq(world_read(&w, text, strlen(text), NULL), SP_OK);
    ck_assert_uint_eq(w.wall, 0xFF0000FFU);
    ck_assert_uint_eq(w.floor[1], 0xFF000009U);
    ck_assert_uint_eq(w.shadow, 0x4000000BU);
    ck_assert_uint_eq(w.scenery.count, 2);
    ck_assert_str_eq(w.scenery.names[1], "cairn");
}

START_TEST(a_fault_in_a_file_is_named)
{
    static const char *const CASES[][2] = {{"bar 12345", "line 1: bad value for bar"},
                                           {"\nbar 12345G", "line 2: bad value for bar"},
                                           {"tune one two", "line 1: bad value for tune"},
                                           {"scenery a b c d e f g", "bad value for scenery"},
                                           {"sky 123456", "line 1: unknown key"},
                                           {"name moor", "tune is missing"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        world w;
        sp_error error;
        ck_assert_int_eq(world_read(&w, CASES[i][0], strlen(CASES[i][0]), &error), SP_ERR_INVALID);
        ck_assert_msg(strstr(error.message, CASES[i][1]) != NULL, "%s", error.message);
    }
}

SUITE(every_word_of_the_option_is_a_whole_world, the_theme_decides_which_boards_are_plain,
      text_can_be_read_in_every_world, a_file_is_read_whatever_saved_it, a_fault_in_a_file_is_named)
