/* A board's draft: its text, and its faults. */
#include <stdio.h>

#include <serpentine/ladders_course.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "draft/board_draft_text.h"
#include "draft/board_faults.h"
#include "support/suite.h"

static board_draft read_draft(const char *text)
{
    board_draft d = {0};
    sp_ladders_board *board = sp_ladders_board_parse(text, strlen(text), "test", NULL);
    require(board != NULL && board_draft_take(&d, board, text, strlen(text)));
    ck_assert_str_eq(d.title, sp_ladders_board_title(board));
    sp_ladders_board_destroy(board);
    return d;
}

/* The text must also come back the same, both as a file and as unsaved work. It frees the draft. */
static void assert_text(board_draft *d, const char *expected)
{
    board_draft copies[3] = {*d, read_draft(expected)};
    ck_assert(board_draft_restore(&copies[2], expected, NULL));
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        char *text = board_draft_text(&copies[i]);
        ck_assert_str_eq(text, expected);
        ck_assert_str_eq(copies[i].title, d->title);
        sp_free(text);
        board_draft_release(&copies[i]);
    }
}

START_TEST(any_board_file_becomes_the_ordinary_text_with_its_words_kept)
{
    static const char *const CASES[][2] = {
        {"# Mine\nPond  // wet\nsize 30  # small\n\nladder 3 22  # up\n# end\n", NULL},
        {"\xEF\xBB\xBFPond\r\n30 squares\r\n27 -> 1 #ow\r\n", "Pond\nsize 30\nsnake 27 1  #ow\n"},
        {"2\n3 22\n16 6\n", "size 100\nladder 3 22\nsnake 16 6\n"},
        {"Ladders: 3-22, 5-8 # two\n", "size 100\nladder 3 22  # two\nladder 5 8\n"},
        {"to,from,note\n6,16,ouch\n", "# to,from,note\nsize 100\nsnake 16 6  # 6,16,ouch\n"},
        {"\"Pond\",,\n16,6,\n", "Pond\nsize 100\nsnake 16 6\n"},
        {"16 6\n# title:Pond\n", "Pond\nsize 100\nsnake 16 6\n"},
        {"Hill\n# Title: Pond\n16 6\n", "# Hill\nPond\nsize 100\nsnake 16 6\n"},
        {"# Title: Pond\n# Title: Hill\n16 6\n", "Pond\n## Title: Hill\nsize 100\nsnake 16 6\n"},
        {"sep=;\nPond\n16;6\n", "\nPond\nsize 100\nsnake 16 6\n"},
        {"Snake #1: 16 6\n", "size 100\nsnake 16 6\n"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        board_draft d = read_draft(CASES[i][0]);
        assert_text(&d, CASES[i][CASES[i][1] != NULL]);
    }
}

START_TEST(no_title_changes_the_board)
{
    static const char *const TITLES[] = {"Year 3, class 2", "size 50", "snake 9 2",  "to from",
                                         "Snakes:",         "No #1",   "{\"a\": 1}", "7",
                                         "Players: 2",      "...",     "\"Pond\"",   "Pond,"};
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        board_draft d = read_draft("size 30\n3 22\n");
        char expected[128];
        board_draft_set_title(&d, TITLES[i], strlen(TITLES[i]));
        char *text = board_draft_text(&d);
        snprintf(expected, sizeof expected, "%s%s\nsize 30\nladder 3 22\n",
                 text[0] == '#' ? "# Title: " : "", TITLES[i]);
        sp_free(text);
        assert_text(&d, expected);
    }
}

START_TEST(a_long_title_loses_no_words)
{
    char title[BOARD_DRAFT_TITLE_SIZE] = "";
    char text[4 * sizeof title];
    memset(title, 'a', sizeof title - 1);
    snprintf(text, sizeof text, "%s  # note\nsize 30\n", title);
    board_draft d = read_draft(text);
    assert_text(&d, text);

    snprintf(text, sizeof text, "%sb\nsize 30\n", title);
    d = read_draft(text);
    snprintf(text, sizeof text, "%s\n# %sb\nsize 30\n", title, title);
    assert_text(&d, text);
}

START_TEST(a_comment_outlasts_its_jump)
{
    board_draft d = read_draft("size 30\n3 22 # far\n9 2 # near\n20 4\n5 20\n");
    board_draft_remove(&d, board_draft_end_at(&d, 2));
    board_draft_resize(&d, 20);
    assert_text(&d, "size 20\n# far\n# near\nladder 5 20\n");
}

/* Returns the squares that are marked, as bits. */
static unsigned find_faults(const board_draft *d, board_fault *first)
{
    static board_faults found;
    sp_ladders_board *board = board_draft_board(d);
    require(board_faults_find(&found, d, board, 6));
    sp_ladders_board_destroy(board);
    unsigned marked = 0;
    for (int square = 0; square <= d->squares; square++) {
        marked |= (unsigned)(found.at[square] != BOARD_SOUND) << square;
    }
    *first = found.first;
    return marked;
}

START_TEST(each_fault_marks_its_own_squares)
{
    static const struct {
        const char *text;
        board_fault fault;
        unsigned marked;
    } CASES[] = {{"size 20\nladder 3 9\nladder 3 12\n", BOARD_TWO_JUMPS, 1U << 3},
                 {"size 20\nsnake 20 9\n", BOARD_JUMP_FROM_FINISH, 1U << 20},
                 {"size 20\nladder 2 3\nladder 3 9\nsnake 9 3\n", BOARD_LOOP, 1U << 3 | 1U << 9},
                 {"size 20\nsnake 8 1\nsnake 9 1\nsnake 10 1\nsnake 11 1\nsnake 12 1\nsnake 13 1\n",
                  BOARD_WALL, 0x3FU << 8}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        board_draft d = {0};
        board_fault first = BOARD_SOUND;
        require(board_draft_restore(&d, CASES[i].text, NULL));
        ck_assert_uint_eq(find_faults(&d, &first), CASES[i].marked);
        ck_assert_int_eq(first, CASES[i].fault);
        board_draft_release(&d);
    }
}

START_TEST(a_board_has_a_fault_just_when_the_rules_refuse_it)
{
    const sp_ladders_rules rules = {.dice = {1, 6}};
    sp_rng rng = {1};
    int seen[BOARD_FAULTS] = {0};
    for (int round = 0; round < 2000; round++) {
        board_draft d = {.squares = 14};
        for (int from = 1; from < d.squares; from++) {
            const int to = 1 + (int)sp_rng_below(&rng, sp_rng_below(&rng, 4) == 0 ? 14 : 4);
            if (to != from && sp_rng_below(&rng, 3) > 0) {
                require(board_draft_add(&d, (board_entry){.kind = ENTRY_JUMP, .jump = {from, to}}));
            }
        }
        board_fault first = BOARD_SOUND;
        find_faults(&d, &first);
        sp_ladders_board *board = board_draft_board(&d);
        sp_ladders_course *course = sp_ladders_course_create(board, &rules, NULL);
        require((course != NULL) == (first == BOARD_SOUND));
        seen[first]++;
        sp_ladders_course_destroy(course);
        sp_ladders_board_destroy(board);
        board_draft_release(&d);
    }
    ck_assert(seen[BOARD_SOUND] > 50 && seen[BOARD_LOOP] > 50 && seen[BOARD_WALL] > 50);
}

SUITE(any_board_file_becomes_the_ordinary_text_with_its_words_kept, no_title_changes_the_board,
      a_long_title_loses_no_words, a_comment_outlasts_its_jump, each_fault_marks_its_own_squares,
      a_board_has_a_fault_just_when_the_rules_refuse_it)
