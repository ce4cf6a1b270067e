#include "store/boards.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "store/files.h"

static bool ships(const char *name)
{
    for (size_t i = 0; sp_ladders_board_name(i) != NULL; i++) {
        if (sp_same_word(name, sp_ladders_board_name(i))) {
            return true;
        }
    }
    return false;
}

bool boards_is_built_in(const ladders_setup *setup)
{
    return ladders_setup_is_random(setup) || ships(setup->board);
}

bool boards_is_unknown(const ladders_setup *setup)
{
    if (boards_is_built_in(setup) || strpbrk(setup->board, "./\\") != NULL) {
        return false;
    }
    FILE *file = fopen(setup->board, "rb");
    if (file == NULL) {
        return errno == ENOENT;
    }
    fclose(file);
    return false;
}

static void refuse_name(const char *name, sp_error *error)
{
    char names[SP_ERROR_SIZE / 2] = "";
    for (size_t i = 0; sp_ladders_board_name(i) != NULL; i++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s, ", sp_ladders_board_name(i));
    }
    sp_fail(error, SP_ERR_SYSTEM, "--board: '%s' is not %srandom or a file that exists",
            sp_quote(name).text, names);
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
    return ships(setup->board) ? sp_ladders_board_named(setup->board, error)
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
