/* Moves as letters. */
#include "match/moves.h"
#include "support/suite.h"

/* Checks the letters that `text` yields before its end or its first error. */
static sp_status read_all(const char *text, const char *letters, sp_error *error)
{
    move_reader reader = {0};
    sp_status status = SP_OK;
    for (; status == SP_OK && *text != '\0'; text++) {
        sp_dir dir = SP_DIR_NONE;
        status = move_read(&reader, *text, &dir, error);
        require(dir == SP_DIR_NONE || move_letter(dir) == *letters++);
    }
    ck_assert_str_eq(letters, "");
    return status;
}

START_TEST(case_and_separators_do_not_matter)
{
    ck_assert_int_eq(read_all("uR, d\tL\r\n", "URDL", NULL), SP_OK);
}
END_TEST

START_TEST(an_unknown_move_is_named_and_numbered)
{
    sp_error error;
    ck_assert_int_eq(read_all("R, D, \x1B", "RD", &error), SP_ERR_INVALID);
    ck_assert_str_eq(error.message, "move 3 is '\\x1B', not U, D, L or R");
}
END_TEST

START_TEST(a_byte_order_mark_is_skipped_only_before_the_moves)
{
    ck_assert_int_eq(read_all("\xEF\xBB\xBFR", "R", NULL), SP_OK);
    ck_assert_int_eq(read_all("R\xEF\xBB\xBF", "R", NULL), SP_ERR_INVALID);
    ck_assert_int_eq(read_all("R\xBB", "R", NULL), SP_ERR_INVALID);
}
END_TEST

SUITE(case_and_separators_do_not_matter, an_unknown_move_is_named_and_numbered,
      a_byte_order_mark_is_skipped_only_before_the_moves)
