/* Board files: an accepted board is sound, reads back the same, and is judged fit or unfit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <serpentine/ladders_course.h>

#include "fuzz/fuzz.h"

static void expect_sound_jumps(const sp_ladders_board *board)
{
    const int squares = sp_ladders_board_squares(board);
    expect(squares >= SP_LADDERS_MIN_SQUARES && squares <= SP_LADDERS_MAX_SQUARES);
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        expect(jump.from >= 1 && jump.from < squares);
        expect(jump.to >= 1 && jump.to <= squares && jump.to != jump.from);
        expect(sp_ladders_board_follow(board, jump.from) == jump.to);
    }
}

/* A warning must be as fit to print as a refusal. */
static void expect_sound_warnings(const sp_ladders_board *board)
{
    for (size_t i = 0; sp_ladders_board_warning(board, i) != NULL; i++) {
        sp_error warning = {.status = SP_ERR_INVALID};
        snprintf(warning.message, sizeof warning.message, "%s", sp_ladders_board_warning(board, i));
        expect_refusal(&warning, "input:");
    }
}

static void expect_to_read_back(const sp_ladders_board *board)
{
    const size_t size = sp_ladders_board_write(board, NULL, 0);
    char *text = malloc(size + 1);
    expect(text != NULL && sp_ladders_board_write(board, text, size + 1) == size);
    sp_ladders_board *again = sp_ladders_board_parse(text, size, "written", NULL);
    expect(again != NULL && sp_ladders_board_warning(again, 0) == NULL);
    expect_same_jumps(again, board);
    expect(strcmp(sp_ladders_board_title(again), sp_ladders_board_title(board)) == 0);
    sp_ladders_board_destroy(again);
    free(text);
}

/* Returns one of the choices, and leaves the rest of `*number` for the next. */
static int pick(size_t *number, size_t choices)
{
    const size_t choice = *number % choices;
    *number /= choices;
    return (int)choice;
}

/* The input stays a plain board file, so its length picks the rules. */
static sp_ladders_rules rules_for(size_t number)
{
    sp_ladders_rules rules = {.dice.sides = 6};
    rules.dice.count = 1 + pick(&number, 2);
    rules.finish = (sp_ladders_finish)pick(&number, SP_FINISH_BOUNCE + 1);
    rules.jumps = (sp_ladders_jumps)pick(&number, SP_JUMPS_SINGLE + 1);
    rules.six_again = pick(&number, 2);
    rules.six_to_enter = pick(&number, 2);
    rules.bump = pick(&number, 2);
    return rules;
}

static void expect_a_verdict(const sp_ladders_board *board, sp_ladders_rules rules)
{
    sp_error error = {0};
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, &error);
    if (course == NULL) {
        expect_refusal(&error, "");
        return;
    }
    const double turns = sp_ladders_course_mean_turns(course);
    expect(turns > 0 && turns <= SP_LADDERS_MAX_MEAN_TURNS);
    sp_ladders_course_destroy(course);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    sp_error error = {0};
    sp_ladders_board *board = sp_ladders_board_parse((const char *)data, size, "input", &error);
    if (board == NULL) {
        expect_refusal(&error, "input:");
        return 0;
    }
    expect_printable(sp_ladders_board_title(board));
    expect_sound_jumps(board);
    expect_sound_warnings(board);
    expect_to_read_back(board);
    expect_a_verdict(board, rules_for(size));
    sp_ladders_board_destroy(board);
    return 0;
}
