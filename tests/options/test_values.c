/* The values of options. */
#include "options/values.h"
#include "support/suite.h"

START_TEST(a_number_out_of_range_is_named_and_not_stored)
{
    sp_error error;
    int value = 0;
    ck_assert_int_eq(value_int("9", 1, 9, &value, &error), SP_OK);
    ck_assert_int_eq(value_int("10", 1, 9, &value, &error), SP_ERR_INVALID);
    ck_assert_str_eq(error.message, "'10' is not a whole number from 1 to 9");
    ck_assert_int_eq(value, 9);
}
END_TEST

START_TEST(an_unknown_word_lists_the_choices)
{
    const char *const words[] = {"red", "green", "blue", NULL};
    sp_error error;
    int index = 0;
    ck_assert(value_word("BLUE", words, &index, &error) == SP_OK && index == 2);
    ck_assert_int_eq(value_word("re\n", words, &index, &error), SP_ERR_INVALID);
    ck_assert_str_eq(error.message, "'re\\x0A' is not red, green or blue");
}
END_TEST

START_TEST(a_switch_has_several_spellings)
{
    const char *const words[] = {"on", "off", "Yes", "no", "true", "false", "1", "0"};
    bool value = false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        ck_assert(value_switch(words[i], &value, NULL) == SP_OK && value == (i % 2 == 0));
    }
    ck_assert_int_eq(value_switch("2", &value, NULL), SP_ERR_INVALID);
}
END_TEST

START_TEST(a_size_has_one_side_or_two)
{
    int32_t width = 0;
    int32_t height = 0;
    ck_assert(value_size("7", 30, &width, &height, NULL) == SP_OK && width == 7 && height == 7);
    ck_assert_int_eq(value_size("30X20", 30, &width, &height, NULL), SP_OK);
    const char *const bad[] = {"", "0x5", "5x0", "5x", "x5", "-5", "31", "5x31", "5x5x5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_int_eq(value_size(bad[i], 30, &width, &height, NULL), SP_ERR_INVALID);
    }
    ck_assert(width == 30 && height == 20);
}
END_TEST

START_TEST(a_date_counts_days_from_1970)
{
    int day = -1;
    ck_assert(value_date("1970-01-01", &day, NULL) == SP_OK && day == 0);
    ck_assert(value_date("2000-02-29", &day, NULL) == SP_OK && day == 11016);
    ck_assert(value_date("9999-12-31", &day, NULL) == SP_OK && day == 2932896);
    const char *const bad[] = {"",           "2030",       "1969-12-31", "2100-02-29",
                               "2030-13-01", "2030-00-01", "2030-04-31", "2030-04-00",
                               "2030-4-1",   "2030-04-01x"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_int_eq(value_date(bad[i], &day, NULL), SP_ERR_INVALID);
    }
    ck_assert_int_eq(day, 2932896);
}
END_TEST

SUITE(a_date_counts_days_from_1970, a_number_out_of_range_is_named_and_not_stored,
      an_unknown_word_lists_the_choices, a_switch_has_several_spellings, a_size_has_one_side_or_two)
