/* Where a paragraph breaks its lines. */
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

SUITE(a_line_takes_as_many_words_as_fit, a_path_moves_whole_to_the_next_line,
      a_path_longer_than_a_line_is_broken)
