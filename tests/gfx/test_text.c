/* The typefaces, and where a paragraph breaks its lines. */
#include <stdio.h>

#include "gfx/text.h"
#include "support/suite.h"

/* Counts the lines that `text` takes in a column just wide enough for `widest`. */
static long count_lines(const char *widest, const char *text)
{
    sp_error error = {0};
    canvas *c = canvas_create(&error);
    ck_assert_msg(c != NULL, "%s", error.message);
    canvas_begin(c, 100, 100, BLACK);
    text_style style = {.size = 20};
    style.max_width = text_width(c, style, widest) + 2;
    const float lines =
        text_paragraph_height(c, style, text) / text_paragraph_height(c, style, "0");
    canvas_destroy(c);
    return lroundf(lines);
}

START_TEST(a_line_takes_as_many_words_as_fit)
{
    ck_assert_int_eq(count_lines("00 00 00", "00 00 00"), 1);
    ck_assert_int_eq(count_lines("00 00 00", "00 00 00 00 00 00"), 2);
    ck_assert_int_eq(count_lines("00", "000000 00"), 2);
}

START_TEST(a_path_moves_whole_to_the_next_line)
{
    ck_assert_int_eq(count_lines("0000 00 →", "0000 00 → 00 0000"), 3);
    ck_assert_int_eq(count_lines("0000 00 →", "0000 00 + 00 0000"), 2);
}

START_TEST(a_path_longer_than_a_line_is_broken)
{
    ck_assert_int_eq(count_lines("00 → 00 →", "00 → 00 → 00 → 00"), 2);
}

START_TEST(numbers_with_as_many_digits_are_equally_wide)
{
    canvas *c = canvas_create(NULL);
    canvas_begin(c, 100, 100, BLACK);
    for (int bold = 0; bold <= 1; bold++) {
        const text_style style = {.size = 40, .bold = bold};
        const float usual = text_draw(c, (vec){0, 0}, style, "10");
        for (int number = 11; number < 100; number++) {
            ck_assert_float_eq(text_drawf(c, (vec){0, 0}, style, "%d", number), usual);
            char text[12];
            snprintf(text, sizeof text, "%d", number);
            ck_assert_float_eq_tol(text_width(c, style, text), usual, 2.5F);
        }
    }
    canvas_destroy(c);
}

static bool look_alike(const char *first, const char *second)
{
    fonts *cache = fonts_create(NULL);
    const lettering *a = fonts_render(cache, first, (font_style){.size = 20});
    const lettering *b = fonts_render(cache, second, (font_style){.size = 20});
    const bool alike = a->width == b->width &&
                       memcmp(a->coverage, b->coverage, (size_t)a->width * (size_t)a->height) == 0;
    fonts_destroy(cache);
    return alike;
}

START_TEST(greek_letters_are_not_drawn_as_boxes)
{
    ck_assert(look_alike("a\uFDD0b", "a\uFDD1b")); /* These will never be letters. */
    ck_assert(!look_alike("aξb", "aψb"));
}

SUITE(numbers_with_as_many_digits_are_equally_wide, greek_letters_are_not_drawn_as_boxes,
      a_line_takes_as_many_words_as_fit, a_path_moves_whole_to_the_next_line,
      a_path_longer_than_a_line_is_broken)
