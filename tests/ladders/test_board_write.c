/* Writing a board as text. */
#include "base/rng.h"
#include "ladders/courses.h"

static void check_reads_back(const sp_ladders_board *board)
{
    const size_t length = sp_ladders_board_write(board, NULL, 0);
    char *text = malloc(length + 1);
    require(sp_ladders_board_write(board, text, length + 1) == length);
    sp_ladders_board *read = sp_ladders_board_parse(text, length, "written", NULL);
    ck_assert_msg(read != NULL && sp_ladders_board_warning(read, 0) == NULL, "%.200s", text);
    require(sp_ladders_board_squares(read) == sp_ladders_board_squares(board));
    require(sp_ladders_board_jump_count(read) == sp_ladders_board_jump_count(board));
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        require(sp_ladders_board_jump(read, i).from == sp_ladders_board_jump(board, i).from);
        require(sp_ladders_board_jump(read, i).to == sp_ladders_board_jump(board, i).to);
    }
    sp_ladders_board_destroy(read);
    free(text);
}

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

SUITE(any_board_reads_back_the_same, text_that_does_not_fit_is_cut)
