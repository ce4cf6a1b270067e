/* Writing a board as text. */
#include "base/macros.h"
#include "base/rng.h"
#include "base/text.h"
#include "ladders/courses.h"

static void check_reads_back(const sp_ladders_board *board)
{
    const size_t length = sp_ladders_board_write(board, NULL, 0);
    char *text = malloc(length + 1);
    require(sp_ladders_board_write(board, text, length + 1) == length);
    sp_ladders_board *read = sp_ladders_board_parse(text, length, "written", NULL);
    ck_assert_msg(read != NULL && sp_ladders_board_warning(read, 0) == NULL, "%.200s", text);
    ck_assert_str_eq(sp_ladders_board_title(read), sp_ladders_board_title(board));
    require(sp_ladders_board_squares(read) == sp_ladders_board_squares(board));
    require(sp_ladders_board_jump_count(read) == sp_ladders_board_jump_count(board));
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        require(sp_ladders_board_jump(read, i).from == sp_ladders_board_jump(board, i).from);
        require(sp_ladders_board_jump(read, i).to == sp_ladders_board_jump(board, i).to);
    }
    sp_ladders_board_destroy(read);
    free(text);
}

/* Made of pieces that mean something in a board file, or that are not text. */
static void give_a_title(sp_ladders_board *board, sp_rng *rng)
{
    static const char *const pieces[] = {"size 9", "3 4", "\n",   " ",          "#",
                                         "{",      "<a>", "\"",   ",",          ":",
                                         "snake",  "é",   "\xff", "50 squares", "Players: 2"};
    char title[2 * SP_LADDERS_TITLE_SIZE] = "";
    for (uint32_t count = sp_rng_below(rng, 50); count > 0; count--) {
        sp_append(title, sizeof title, "%s", pieces[sp_rng_below(rng, COUNT_OF(pieces))]);
    }
    sp_ladders_board_set_title(board, title);
}

START_TEST(a_title_is_read_from_the_top_of_a_file)
{
    static const char *const cases[][2] = {
        {"\xef\xbb\xbf# title:  Year 3 4\r\nsize 9\r\n", "Year 3 4"},
        {"\n\"Our race\",,\nfrom,to\n2,5\n", "Our race"},
        {"Go! # a note\nsize 9\n", "Go!"},
        {"# A note\n# Title: 2 5\nsize 9\n", "2 5"},
        {"# A note\nfrom,to\n2,5\n", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sp_ladders_board *board =
            sp_ladders_board_parse(cases[i][0], strlen(cases[i][0]), "", NULL);
        ck_assert_str_eq(sp_ladders_board_title(board), cases[i][1]);
        sp_ladders_board_destroy(board);
    }
}
END_TEST

START_TEST(any_board_reads_back_the_same)
{
    sp_rng rng = {16};
    for (int round = 0; round < 300; round++) {
        const uint32_t squares = round == 0 ? SP_LADDERS_MAX_SQUARES : 4 + sp_rng_below(&rng, 60);
        sp_ladders_board *board = board_with((int)squares, NULL);
        for (uint32_t tries = sp_rng_below(&rng, squares); tries > 0; tries--) {
            const int from = 1 + (int)sp_rng_below(&rng, squares);
            sp_ladders_board_add_jump(board, from, 1 + (int)sp_rng_below(&rng, squares), NULL);
        }
        give_a_title(board, &rng);
        check_reads_back(board);
        sp_ladders_board_destroy(board);
    }
}
END_TEST

START_TEST(text_that_does_not_fit_is_cut)
{
    sp_ladders_board *board = board_with(30, JUMPS(3, 22, 27, 1));
    char text[12];
    require(sp_ladders_board_write(board, text, sizeof text) ==
            strlen("size 30\nladder 3 22\nsnake 27 1\n"));
    ck_assert_str_eq(text, "size 30\nlad");
    sp_ladders_board_destroy(board);
}
END_TEST

SUITE(a_title_is_read_from_the_top_of_a_file, any_board_reads_back_the_same,
      text_that_does_not_fit_is_cut)
