/* Where one character ends and the next begins. */
#include <serpentine/ladders.h>

#include "base/characters.h"
#include "base/text.h"
#include "support/suite.h"

#define FAMILY "👩\u200D👩\u200D👧"

START_TEST(text_is_stepped_through_by_whole_characters)
{
    static const char *const LINES[][5] = {
        {"e\u0301", "a", "蛇"},
        {"ल", "क्ष्मी"},
        {"क्\u200C", "ष"}, /* The non-joiner parts a conjunct. */
        {"க்", "ஷ"},       /* Tamil shows its virama. */
        {"مُ", "حَ", "مَّ", "د"},
        {"น้ำ", "ใ", "จ"},
        {"\u1112\u1161\u11AB", "글"},
        {FAMILY, "👍🏽", "❤\uFE0F", "1\uFE0F\u20E3"},
        {"🇮🇳", "🇯🇵", "🇫"},
        {"a\u200D", "🐍"},
        {"\xFF", "\xE0", "a", "\xF0"},
    };
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        char text[128] = "";
        size_t count = 0;
        while (LINES[i][count] != NULL) {
            sp_append(text, sizeof text, "%s", LINES[i][count++]);
        }
        ck_assert_uint_eq(sp_characters_count(text), count);
        size_t start = 0;
        for (size_t j = 0; j < count; j++) {
            const size_t end = start + strlen(LINES[i][j]);
            ck_assert_uint_eq(sp_character_after(text, start), end);
            ck_assert_uint_eq(sp_character_before(text, end), start);
            ck_assert_uint_eq(sp_characters_within(text, end - 1), start);
            ck_assert_uint_eq(sp_characters_within(text, end), end);
            start = end;
        }
        ck_assert_uint_eq(sp_character_after(text, start), start);
    }
}

START_TEST(a_selector_or_a_skin_tone_decides_what_is_emoji)
{
    ck_assert(sp_character_is_emoji("🐍") && sp_character_is_emoji("🇮🇳"));
    ck_assert(sp_character_is_emoji("❤\uFE0F") && sp_character_is_emoji("✌🏽"));
    ck_assert(!sp_character_is_emoji("❤") && !sp_character_is_emoji("⭐\uFE0E"));
    ck_assert(!sp_character_is_emoji("1") && !sp_character_is_emoji(""));
}

START_TEST(ordinary_names_pass_the_limit_and_the_filters_unchanged)
{
    static const char *const NAMES[] = {"लक्ष्मीनारायण श्रीवास्तव", "عَبْدُ الرَّحْمٰنِ بْنُ عَوْفٍ", "علی\u200Cرضا",
                                        "ศรีสวัสดิ์ น้ำใจ", ("The Smith family " FAMILY)};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char tidied[SP_LADDERS_NAME_SIZE];
        sp_utf8_tidy(tidied, sizeof tidied, NAMES[i], strlen(NAMES[i]));
        ck_assert_str_eq(tidied, NAMES[i]);
        ck_assert_str_eq(sp_quote(NAMES[i]).text, NAMES[i]);
        ck_assert_int_eq(sp_ladders_check_names(&NAMES[i], 1, NULL), SP_OK);
    }
}

SUITE(text_is_stepped_through_by_whole_characters, a_selector_or_a_skin_tone_decides_what_is_emoji,
      ordinary_names_pass_the_limit_and_the_filters_unchanged)
