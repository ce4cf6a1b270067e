#include "store/boards.h"

#include <stdlib.h>

#include "base/fail.h"
#include "base/text.h"
#include "store/files.h"
#include "store/shipped.h"

bool boards_is_built_in(const ladders_setup *setup)
{
    return ladders_setup_is_random(setup) || shipped_has(sp_ladders_board_name, setup->board);
}

bool boards_is_unknown(const ladders_setup *setup)
{
    return !boards_is_built_in(setup) && !shipped_is_file(sp_ladders_board_name, setup->board);
}

static void refuse_name(const char *name, sp_error *error)
{
    sp_fail(error, SP_ERR_SYSTEM, "--board: '%s' is not %srandom or a file that exists",
            sp_quote(name).text, shipped_join(sp_ladders_board_name).text);
}

static sp_ladders_board *read_board(const ladders_setup *setup, sp_error *error)
{
    sp_error cause = {0};
    size_t size = 0;
    char *text = file_read(setup->board, SP_LADDERS_MAX_TEXT, &size, &cause);
    if (text == NULL) {
        if (cause.status == SP_ERR_SYSTEM && boards_is_unknown(setup)) {
            refuse_name(setup->board, error);
        } else {
            sp_fail(error, cause.status, "%s", cause.message);
        }
        return NULL;
    }
    sp_ladders_board *board = sp_ladders_board_parse(text, size, setup->board, error);
    free(text);
    return board;
}

sp_ladders_board *boards_load(const ladders_setup *setup, sp_error *error)
{
    if (ladders_setup_is_random(setup)) {
        return sp_ladders_board_random(setup->squares, setup->seed, error);
    }
    return shipped_has(sp_ladders_board_name, setup->board)
               ? sp_ladders_board_named(setup->board, error)
               : read_board(setup, error);
}

sp_ladders_course *boards_load_course(const ladders_setup *setup, sp_error *error)
{
    sp_ladders_board *board = boards_load(setup, error);
    if (board == NULL) {
        return NULL;
    }
    const sp_ladders_rules rules = ladders_setup_rules(setup);
    sp_ladders_course *course = sp_ladders_course_create(board, &rules, error);
    sp_ladders_board_destroy(board);
    if (course == NULL) {
        sp_fail_context(error, "%s", sp_quote(setup->board).text);
    }
    return course;
}
