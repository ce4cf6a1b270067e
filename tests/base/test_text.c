/* Reading and quoting text from outside. */
#include "base/text.h"
#include "support/suite.h"

START_TEST(only_well_formed_utf8_is_decoded)
{
    uint32_t character = 0;
    ck_assert_uint_eq(sp_utf8_decode("\xF0\x9F\x90\x8D", 4, &character), 4);
    ck_assert_uint_eq(character, 0x1F40D);
    const char *const bad[] = {"",      "\x80",         "\xC0\xAF",        "\xE2\x82",
                               "\xC3(", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_uint_eq(sp_utf8_decode(bad[i], strlen(bad[i]), &character), 0);
    }
}
END_TEST

START_TEST(only_a_broken_last_character_is_dropped)
{
    char text[] = "\xC3\xA9\xE2\x82";
    for (int pass = 0; pass < 2; pass++) {
        sp_utf8_drop_broken_tail(text);
        ck_assert_str_eq(text, "\xC3\xA9");
    }
}
END_TEST

START_TEST(quoting_escapes_controls_and_stray_bytes)
{
    const sp_quoted quoted = sp_quote("\xC3\xA9\n\x1B\xFF\xC2\x9B");
    ck_assert_str_eq(quoted.text, "\xC3\xA9\\x0A\\x1B\\xFF\\xC2\\x9B");
}
END_TEST

START_TEST(quoting_cuts_long_text_short)
{
    const char zeros[SP_QUOTED_SIZE] = {0};
    const sp_quoted quoted = sp_quote_bytes(zeros, sizeof zeros);
    assert_contains(quoted.text, "\\x00...");
}
END_TEST

START_TEST(numbers_are_read_strictly)
{
    uint64_t value = 0;
    ck_assert(sp_parse_number("18446744073709551615", 0, UINT64_MAX, &value));
    ck_assert_uint_eq(value, UINT64_MAX);
    const char *const bad[] = {"", "-1", "+1", " 1", "1 ", "0x1", "18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert(!sp_parse_number(bad[i], 0, UINT64_MAX, &value));
    }
    ck_assert(!sp_parse_number("6", 2, 5, &value) && !sp_parse_number("1", 2, 5, &value));
}
END_TEST

START_TEST(words_match_whole_and_in_any_case)
{
    ck_assert(sp_same_word("Wrap", "wRAP"));
    ck_assert(!sp_same_word("wrap", "wraps") && !sp_same_word("wraps", "wrap"));
}
END_TEST

START_TEST(appending_stops_when_the_text_is_full)
{
    char text[6] = "a";
    sp_append(text, sizeof text, "%d", 12);
    ck_assert_str_eq(text, "a12");
    sp_append(text, sizeof text, "%s", "bcd");
    ck_assert_str_eq(text, "a12bc");
}
END_TEST

START_TEST(a_character_is_encoded_as_it_was_decoded)
{
    static const char *const TEXTS[] = {"a", "\xC3\xA9", "\xE2\x96\x88", "\xF0\x9F\xA7\xB1"};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        uint32_t character = 0;
        ck_assert_uint_eq(sp_utf8_decode(TEXTS[i], i + 1, &character), i + 1);
        const sp_utf8 encoded = sp_utf8_encode(character);
        ck_assert_str_eq(encoded.text, TEXTS[i]);
        ck_assert_uint_eq(sp_utf8_count(TEXTS[i], i + 1), 1);
    }
}
END_TEST

SUITE(a_character_is_encoded_as_it_was_decoded, appending_stops_when_the_text_is_full,
      only_well_formed_utf8_is_decoded, only_a_broken_last_character_is_dropped,
      quoting_escapes_controls_and_stray_bytes, quoting_cuts_long_text_short,
      numbers_are_read_strictly, words_match_whole_and_in_any_case)
