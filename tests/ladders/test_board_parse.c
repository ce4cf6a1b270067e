/* Board files, as people type them and spreadsheets export them. */
#include <serpentine/ladders_board.h>

#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "store/files.h"
#include "support/suite.h"

typedef struct example {
    const char *text, *expected;
} example;

/* Returns "SIZE FROM>TO ... | WARNING ...", or the error, in `message`. */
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
    for (size_t i = 0; sp_ladders_board_warning(board, i) != NULL; i++) {
        sp_append(result.message, sizeof result.message, " | %s",
                  sp_ladders_board_warning(board, i));
    }
    sp_ladders_board_destroy(board);
    return result;
}

static void assert_reads(const char *text, const char *expected)
{
    const sp_error result = outcome_of(text, strlen(text));
    ck_assert_msg(strcmp(result.message, expected) == 0, "'%s' gave %s", text, result.message);
}

static void assert_all_read(const example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_reads(examples[i].text, examples[i].expected);
    }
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
        "16.0,6.00",
        "S 16 6",
        "16,6,s",
        "16;Chute;6",
        "There is a snake from square 16 down to square 6.",
        "snake to 6 from 16",
        "Snake: tail 6, head 16",
        "snake bottom=6 top=16",
        "Schlange von 16 nach 6",
        "snake16to6",
        "Snake 1: 16 to 6",
        "Snake #1: 16 to 6",
        "1. 16 -> 6",
        "1) 16 6",
        "* 16 6",
        "- 16-6",
        "snakes.put(16, 6);",
        "snakes = {\n  16: 6,\n}",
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
    assert_all_read(EXAMPLES, COUNT_OF(EXAMPLES));
}
END_TEST

START_TEST(a_size_may_be_stated_in_other_words_or_in_a_title)
{
    static const example EXAMPLES[] = {
        {"My board, 30 squares\n3 22", "30 3>22"},
        {"A 30-square board\n3 22", "30 3>22"},
        {"BOARD_SIZE=30\n3 22", "30 3>22"},
        {"3 22\nboardSize: 30", "30 3>22"},
        {"Number of cells,30\n3,22", "30 3>22"},
        {"Board 6 x 5\n3 22", "30 3>22"},
        {"size 6x5\n3 22", "30 3>22"},
        {"Snakes and Ladders (12\u00D712)\n3 122", "144 3>122"},
        {"Made by Sam, age 7\nsize 30\n3 22", "30 3>22"},
    };
    assert_all_read(EXAMPLES, COUNT_OF(EXAMPLES));
}
END_TEST

START_TEST(a_header_row_says_what_each_column_is)
{
    static const example EXAMPLES[] = {
        {"To,From\n22,3", "100 3>22"},
        {"end start\n22 3", "100 3>22"},
        {"endSquare;start_square;Kind\n22;3;L", "100 3>22"},
        {"tail,head\n6,16", "100 16>6"},
        {"id,from,to,note\n1,3,22,\"Up, up 2 rows\"\n2,16,6,", "100 3>22 16>6"},
        {",from,to\n0,3,22\nsize,30,", "30 3>22"},
        {"| Name | From | To |\n|---|---|---|\n| Kaa | 16 | 6 |", "100 16>6"},
        {"type,top,bottom\nladder,22,3\nsnake,16,6", "100 3>22 16>6"},
        {"bottom,top\nLadders\n3,22\nSnakes\n6,16", "100 3>22 16>6"},
        {"Ladders (from top to bottom):\n22 3", "100 3>22"},
        {"from\tto\n3\t\t22", "100 3>22"},
    };
    assert_all_read(EXAMPLES, COUNT_OF(EXAMPLES));
}
END_TEST

START_TEST(jumps_may_come_in_sections_and_lists)
{
    static const example EXAMPLES[] = {
        {"[snakes]\n16=6\n[LADDERS]\n3=22", "100 16>6 3>22"},
        {"Ladders\n1\n3 22\nNasty chutes:\n16 6", "100 3>22 16>6"},
        {"Snakes: 2\n16 6\n47 26\nLadders (1)\n3 22", "100 16>6 47>26 3>22"},
        {"Number of snakes: 1\nNumber of ladders: 1\n16 6\n3 22", "100 16>6 3>22"},
        {"Ladders: 3-22, 5-8\nSnakes: 16 to 6 and 47 to 26.", "100 3>22 5>8 16>6 47>26"},
        {"snakes = {16: 6, 47: 26}\nladders = [(3, 22), (5, 8)]", "100 16>6 47>26 3>22 5>8"},
        {"3,22 16,6", "100 3>22 16>6"},
        {"1 snake\n16 6\n1 ladder\n3 22", "100 16>6 3>22"},
        {"from,to\n1,2\n5,8\n16,6\n47,26", "100 1>2 5>8 16>6 47>26"},
        {"2 3\n5 8\n16 6", "100 2>3 5>8 16>6"},
        {"1 -> 2\n5 8\n16 6\n47 26", "100 1>2 5>8 16>6 47>26"},
        {"1: 2\n5: 8\n16: 6\n47: 26", "100 1>2 5>8 16>6 47>26"},
    };
    assert_all_read(EXAMPLES, COUNT_OF(EXAMPLES));
}
END_TEST

static void assert_begins(sp_error result, const char *expected)
{
    ck_assert_msg(strncmp(result.message, expected, strlen(expected)) == 0, "got %s, not %s",
                  result.message, expected);
}

START_TEST(whatever_is_assumed_is_said)
{
    static const example EXAMPLES[] = {
        {"N = 36\n3 22", "100 3>22 | b.txt:1: 'N = 36' was taken as a title, so 100 squares"},
        {"# Mine, 30 squares\n3 22", "100 3>22 | b.txt:1: '# Mine, 30 squares' is a comment"},
        {"Thirty squares\n3 22", "100 3>22 | b.txt:1: 'Thirty squares' was taken as a title"},
        {"board_size: 10\n3 22", "100 3>22 | b.txt:1: 'board_size: 10' gives no size that"},
        {"Mine, 30 squares\nsize 40", "40 | b.txt:1: 'Mine, 30 squares' was not taken as the"},
        {"30\n3 22", "30 3>22 | b.txt:1: '30' was taken as the size"},
        {"30\n1\n3 22\n1\n16 6", "30 3>22 16>6 | b.txt:1: '30' was taken as the size"},
        {"1 1\n16 6\n3 22", "100 16>6 3>22 | b.txt:1: '1 1' was taken to count"},
        {"2 1\n3 22\n16 6\n5 8", "100 2>1 3>22 16>6 5>8 | b.txt:1: '2 1' was taken as a jump"},
        {"30 1\n3 22", "100 30>1 3>22 | b.txt:1: '30 1' was taken as a jump"},
        {"square,offset\n3,19", "100 3>19 | b.txt:1: 'square,offset' was taken as a title"},
        {"bottom,top\n3,22", "100 3>22 | b.txt:2: '3,22' gives only a top and a bottom"},
        {"To Sam, from Dad\n3 22", "100 3>22 | b.txt:1: 'To Sam, from Dad' was taken as a title"},
        {"id,from,to\n3,22,", "100 3>22 | b.txt:2: '3,22,' does not fit the header row"},
        {"Snakes\n16 6\n3 22", "100 16>6 3>22 | b.txt:3: '3 22' leads up, so it was taken as"},
        {"Snakes: 2\n16 6", "100 16>6 | b.txt:1: 'Snakes: 2' counts the snakes, but they come"},
        {"3 22\nPlayers:\nAda\nBen", "100 3>22 | b.txt:2: 'Players:' was taken to begin a list"},
    };
    for (size_t i = 0; i < COUNT_OF(EXAMPLES); i++) {
        assert_begins(outcome_of(EXAMPLES[i].text, strlen(EXAMPLES[i].text)), EXAMPLES[i].expected);
    }
}
END_TEST

static sp_error outcome_of_sample(const char *name)
{
    char path[SP_ERROR_SIZE];
    snprintf(path, sizeof path, SAMPLES "/boards/%s", name);
    size_t size = 0;
    char *text = file_read(path, SP_LADDERS_MAX_TEXT, &size, NULL);
    require(text != NULL);
    const sp_error result = outcome_of(text, size);
    free(text);
    return result;
}

START_TEST(the_sample_files_give_their_boards)
{
    static const example PLAIN[] = {
        {"board-decimals.csv", "100 14>47 58>21"},
        {"board-letter-type.csv", "100 58>21 86>44 14>47"},
        {"board-sections.txt", "100 14>47 33>71 58>21"},
        {"board-size-word.txt", "36 4>19 9>26 31>12"},
        {"board-test-count.txt", "100 14>47 33>71 58>21"},
        {"board-type-last.csv", "100 14>47 58>21"},
        {"board-words.txt", "100 14>47 58>21"},
    };
    static const example WITH_MESSAGES[] = {
        {"board-then-players.txt", "100 58>21 86>44 14>47 | b.txt:6: '2' was taken to begin a"},
        {"board-top-bottom.csv", "100 47>14 71>33 | b.txt:2: '47,14' gives only a top and a "
                                 "bottom, so rows like it were taken as snakes; put 'ladder'"},
        {"board-two-counts.txt", "100 14>47 33>71 58>21 86>44 92>63 | b.txt:1: '2 3' was taken"},
        {"board.json", "b.txt:1: '{' looks like JSON, which is not read; write plain lines"},
        {"board.yaml", "b.txt:2: '  - from: 58' looks like YAML, which is not read; write plain"},
    };
    for (size_t i = 0; i < COUNT_OF(PLAIN); i++) {
        const sp_error result = outcome_of_sample(PLAIN[i].text);
        ck_assert_str_eq(result.message, PLAIN[i].expected);
    }
    for (size_t i = 0; i < COUNT_OF(WITH_MESSAGES); i++) {
        assert_begins(outcome_of_sample(WITH_MESSAGES[i].text), WITH_MESSAGES[i].expected);
    }
}
END_TEST

START_TEST(anything_else_is_refused_with_its_line_and_cause)
{
    static const example EXAMPLES[] = {
        {"16 six\n3 22", "b.txt:1: '16 six' has 'six', which is no part of a jump"},
        {"snak 16 6\n3 22", "b.txt:1: 'snak 16 6'"},
        {"l6 6\n3 22", "b.txt:1: 'l6 6'"},
        {"\uFF11\uFF16 \uFF16\n3 22", "b.txt:1: "},
        {"NaN,6\n3,22", "b.txt:1: 'NaN,6'"},
        {"snake x 6\n3,22", "b.txt:1: 'snake x 6'"},
        {"3,22\n#REF!,6", "b.txt:2: '#REF!,6'"},
        {"to 16 6", "b.txt:1: 'to 16 6' does not say where the jump starts"},
        {"NaN,22,ladder\n16,6,snake", "b.txt:1: 'NaN,22,ladder' has 'NaN'"},
        {"name,from,to\nKaa,n/a,6\nRope,3,22", "b.txt:2: 'Kaa,n/a,6' has 'n/a'"},
        {"3,22\n16,6\nTotal,19,28", "b.txt:3: 'Total,19,28' has 'Total'"},
        {"1.000 6", "has '1.000', which is not a whole number"},
        {"ladder from 3 to x\n16 6", "b.txt:1: 'ladder from 3 to x'"},
        {"snake 16 ladder 6", "names both a snake and a ladder"},
        {"3 -> 22 -> 16 -> 6", "more than two numbers"},
        {"from,to,from2,to2\n3,22,16,6", "b.txt:2: '3,22,16,6' has"},
        {"Ladders:\n3 22\nSnakes:\n6 16", "b.txt:4: '6 16' leads up from 6 to 16, which a snake"},
        {"2\n1\n3 22\n1\n16 6", "b.txt:1: '2' is an extra count"},
        {"1\n3 22\n3\nAda\nBen", "b.txt:4: 'Ada' is not a jump"},
        {"\n[{\"from\": 3, \"to\": 22}]\n",
         "b.txt:2: '[{\"from\": 3, \"to\": 22}]' looks like JSON"},
        {"<board>\n</board>", "looks like XML"},
        {"{\\rtf1 16 6}", "looks like rich text"},
        {"16 -6", "b.txt:1: '16 -6'"},
        {"1.5 6", "b.txt:1: '1.5 6'"},
        {"16 <- 6", "b.txt:1: '16 <- 6'"},
        {"snake 1\n3 22", "b.txt:1: 'snake 1' has only one square"},
        {"1 ->\n3 22", "b.txt:1: '1 ->' has only one square"},
        {"16 6 3 22", "more than two numbers"},
        {"16 4294967302", "too large"},
        {"16 6\r\n\r\noops\033", "b.txt:3: 'oops\\x1B' is not a jump"},
        {"snake 6 16", "b.txt:1: 'snake 6 16' leads up from 6 to 16, which a snake cannot"},
        {"ladder 16 6", "b.txt:1: 'ladder 16 6' leads down"},
        {"16 6\n16 7", "b.txt:2: '16 7' cannot be added: square 16 already has"},
        {"16 150", "b.txt:1: '16 150' is off the board, which has 100 squares"},
        {"3 40\nsize 30", "b.txt:1: '3 40' is off the board, which has 30"},
        {"size thirty", "b.txt:1: 'size thirty' is not a size"},
        {"size 1,000", "is not a size"},
        {"\nsize 3", "b.txt:2: 'size 3' is not a size; give one number from 4 to"},
        {"size 30\nsize 40", "b.txt:2: 'size 40' disagrees with the size of 30 on line 1"},
        {"\n2\n16 6\n1\n3 22", "b.txt:2: '2' counts the jumps"},
        {"1\n16 6\n3 22", "b.txt:1: '1' counts the jumps after it, but they come to 2"},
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
    static const char *const CLUTTER[] = {"",   " ", ",", "-",     "->",     "z",    ".",   "\"",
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
      a_size_may_be_stated_in_other_words_or_in_a_title, a_header_row_says_what_each_column_is,
      jumps_may_come_in_sections_and_lists, whatever_is_assumed_is_said,
      the_sample_files_give_their_boards, anything_else_is_refused_with_its_line_and_cause,
      the_size_limit_is_exact, no_clutter_makes_a_jump_vanish)
