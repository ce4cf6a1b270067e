/* Board files, as people type them and spreadsheets export them. */
#include <serpentine/ladders_board.h>

#include <stdio.h>

#include "base/rng.h"
#include "support/suite.h"

typedef struct example {
    const char *text, *expected;
} example;

/* Returns "SIZE FROM>TO ...", or the error, in `message`. */
static sp_error outcome_of(const char *text, size_t size)
{
    sp_error result = {0};
    sp_ladders_board *board = sp_ladders_board_parse(text, size, "b.txt", &result);
    if (board == NULL) {
        return result;
    }
    snprintf(result.message, sizeof result.message, "%d", sp_ladders_board_squares(board));
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        const size_t used = strlen(result.message);
        snprintf(result.message + used, sizeof result.message - used, " %d>%d", jump.from, jump.to);
    }
    sp_ladders_board_destroy(board);
    return result;
}

static void assert_reads(const char *text, const char *expected)
{
    const sp_error result = outcome_of(text, strlen(text));
    ck_assert_msg(strcmp(result.message, expected) == 0, "'%s' gave %s", text, result.message);
}

START_TEST(a_jump_has_many_spellings)
{
    static const char *const TEXTS[] = {
        "16 6",
        "16,6",
        "16;6",
        "16:6",
        "16 -> 6",
        "16->6",
        "16=>6",
        "16-6",
        "16 - 6",
        "16 to 6",
        "\t16\t6\t",
        "16\u21926",
        "16\u00A06",
        "\"16\",\"6\",,",
        "(16, 6)",
        "016 06",
        "| 16 | 6 |",
        "snake 16 6",
        "SNAKE,16,6",
        "Snake: 16 -> 6",
        "\"snake\";16;6",
        "16 6 # 3 22",
        "16 6// ouch",
        "\uFEFF16 6\r\n",
        "\n,,\n;\n-----\n16 6\n\"\",\"\"\n",
        "# caf\xE9\r16 6\r",
    };
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        assert_reads(TEXTS[i], "100 16>6");
    }
}
END_TEST

START_TEST(titles_sizes_and_counts_surround_the_jumps)
{
    static const example EXAMPLES[] = {
        {"Snakes and Ladders\nfrom,to\n3,22", "100 3>22"},
        {"Board 2, saved 2024-01-31\nsnake,square1,square2\nLadder 3 22", "100 3>22"},
        {"size 30\ntype;from;to\n3 22", "30 3>22"},
        {"150 3\n\"SIZE\",200,", "200 150>3"},
        {"30 squares\nBoard size: 30\n3 22", "30 3>22"},
        {"size=4", "4"},
        {"Level 2\nBack to the start\n3 22", "100 3>22"},
        {"2\n16 6\n47 26\n0\n1,\n3 22", "100 16>6 47>26 3>22"},
    };
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        assert_reads(EXAMPLES[i].text, EXAMPLES[i].expected);
    }
}
END_TEST

START_TEST(anything_else_is_refused_with_its_line_and_cause)
{
    static const example EXAMPLES[] = {
        {"16 six\n3 22", "b.txt:1: '16 six' has something that is not"},
        {"snak 16 6\n3 22", "b.txt:1: 'snak 16 6'"},
        {"l6 6\n3 22", "b.txt:1: 'l6 6'"},
        {"\uFF11\uFF16 \uFF16\n3 22", "b.txt:1: "},
        {"NaN,6\n3,22", "b.txt:1: 'NaN,6'"},
        {"snake x 6\n3,22", "b.txt:1: 'snake x 6'"},
        {"3,22\n#REF!,6", "b.txt:2: '#REF!,6'"},
        {"To,From\n3,22", "b.txt:1: 'To,From' puts the end of a jump before its start"},
        {"16 -6", "b.txt:1: '16 -6'"},
        {"1.5 6", "b.txt:1: '1.5 6'"},
        {"16 <- 6", "b.txt:1: '16 <- 6'"},
        {"snake 1\n3 22", "b.txt:1: 'snake 1' has only one square"},
        {"1 ->\n3 22", "b.txt:1: '1 ->' has only one square"},
        {"16 6 3 22", "more than two numbers"},
        {"16 4294967302", "too large"},
        {"16 6\r\n\r\noops\033", "b.txt:3: 'oops\\x1B' is not a jump"},
        {"snake 6 16", "b.txt:1: a snake must lead down"},
        {"ladder 16 6", "b.txt:1: a ladder must lead up"},
        {"16 6\n16 7", "b.txt:2: square 16 already has"},
        {"16 150", "b.txt:1: square 150 is off the board, which has 100 squares unless"},
        {"3 40\nsize 30", "b.txt:1: square 40 is off"},
        {"size thirty", "b.txt:1: 'size thirty' is not a size"},
        {"size 1,000", "is not a size"},
        {"\nsize 3", "b.txt:2: a board has 4 to"},
        {"size 30\nsize 40", "b.txt:2: the size is 40 here, but 30 on line 1"},
        {"\n2\n16 6\n1\n3 22", "b.txt:2: the lone number 2"},
        {"1\n16 6\n3 22",
         "b.txt:1: the lone number 1 counts the jumps after it, but they come to 2"},
        {"", "b.txt: there is no size and no jump"},
        {"Dear diary", "b.txt: there is no size and no jump"},
        {"\xFF\xFEx", "b.txt:1: the text is UTF-16"},
    };
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        const sp_error result = outcome_of(EXAMPLES[i].text, strlen(EXAMPLES[i].text));
        assert_contains(result.message, EXAMPLES[i].expected);
        ck_assert_int_eq(result.status, SP_ERR_INVALID);
    }
    ck_assert_ptr_null(sp_ladders_board_parse("size 3", 6, "b.txt", NULL));
}
END_TEST

START_TEST(the_size_limit_is_exact)
{
    static char text[SP_LADDERS_MAX_TEXT + 1] = "16 6 #";
    const size_t used = strlen(text);
    memset(text + used, '.', sizeof text - used);
    const sp_error at_limit = outcome_of(text, SP_LADDERS_MAX_TEXT);
    const sp_error past_limit = outcome_of(text, sizeof text);
    ck_assert_str_eq(at_limit.message, "100 16>6");
    assert_contains(past_limit.message, "1048576 bytes at most");
}
END_TEST

START_TEST(no_clutter_makes_a_jump_vanish)
{
    static const char *const CLUTTER[] = {"",   " ", ",", "-",     "->",     "x",    ".",   "\"",
                                          "to", "!", "*", "snake", "\u2198", "size", "\xE2"};
    sp_rng rng = {1};
    int accepted = 0;
    for (int i = 0; i < 5000; i++) {
        const char *bits[4];
        for (size_t j = 0; j < COUNT_OF(bits); j++) {
            bits[j] = CLUTTER[sp_rng_below(&rng, COUNT_OF(CLUTTER))];
        }
        char text[64];
        snprintf(text, sizeof text, "%s 16 %s%s6%s\n3 22", bits[0], bits[1], bits[2], bits[3]);
        const sp_error result = outcome_of(text, strlen(text));
        require(result.status != SP_OK || strcmp(result.message, "100 16>6 3>22") == 0);
        accepted += result.status == SP_OK;
    }
    ck_assert_int_gt(accepted, 0);
}
END_TEST

SUITE(a_jump_has_many_spellings, titles_sizes_and_counts_surround_the_jumps,
      anything_else_is_refused_with_its_line_and_cause, the_size_limit_is_exact,
      no_clutter_makes_a_jump_vanish)
