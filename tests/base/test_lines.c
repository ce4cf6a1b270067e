/* Splitting typed text into lines. */
#include "base/lines.h"
#include "support/suite.h"

static void assert_next(sp_lines *lines, size_t number, const char *text)
{
    ck_assert(sp_lines_next(lines));
    ck_assert_uint_eq(lines->number, number);
    ck_assert_uint_eq(lines->size, strlen(text));
    ck_assert_mem_eq(lines->text, text, lines->size);
}

START_TEST(every_line_ending_ends_one_line)
{
    static const char TEXT[] = "\xEF\xBB\xBFone\ntwo\r\n\rfour\n\rsix";
    sp_lines lines;
    ck_assert_int_eq(sp_lines_open(&lines, TEXT, sizeof TEXT - 1, NULL), SP_OK);
    const char *const expected[] = {"one", "two", "", "four", "", "six"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_next(&lines, i + 1, expected[i]);
    }
    ck_assert(!sp_lines_next(&lines));
}
END_TEST

START_TEST(nothing_follows_the_last_ending_or_the_given_size)
{
    sp_lines lines;
    ck_assert_int_eq(sp_lines_open(&lines, "a\r\nb", 2, NULL), SP_OK);
    assert_next(&lines, 1, "a");
    ck_assert(!sp_lines_next(&lines));
    ck_assert_int_eq(sp_lines_open(&lines, NULL, 0, NULL), SP_OK);
    ck_assert(!sp_lines_next(&lines));
}
END_TEST

static void assert_refused(const char *text, size_t size, size_t number, const char *cause)
{
    sp_lines lines;
    sp_error error;
    ck_assert_int_eq(sp_lines_open(&lines, text, size, &error), SP_ERR_INVALID);
    ck_assert_uint_eq(lines.number, number);
    assert_contains(error.message, cause);
}

START_TEST(utf16_and_binary_are_refused_by_name)
{
    assert_refused("\xFF\xFEx\0", 4, 1, "is UTF-16");
    assert_refused("\xFE\xFF\0x", 4, 1, "is UTF-16");
    assert_refused("x\ny\0", 4, 2, "binary");
}
END_TEST

SUITE(every_line_ending_ends_one_line, nothing_follows_the_last_ending_or_the_given_size,
      utf16_and_binary_are_refused_by_name)
