/* `ladders board`: prints a board as a board file, or as a page to print. */
#include "base/fail.h"
#include "cli/commands.h"
#include "report/ladders_svg.h"
#include "report/ladders_title.h"
#include "report/output.h"

static char *board_text(const sp_ladders_board *board, sp_error *error)
{
    const size_t size = sp_ladders_board_write(board, NULL, 0) + 1;
    char *text = malloc(size);
    if (text == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    sp_ladders_board_write(board, text, size);
    return text;
}

int command_ladders_board(const options *given, sp_error *error)
{
    ladders_setup setup = given->ladders;
    int status = EXIT_SUCCESS;
    sp_ladders_board *board = command_load_board(&setup, &status, error);
    if (board == NULL) {
        return status;
    }
    char *text = given->format == BOARD_AS_SVG
                     ? ladders_svg(board, ladders_title_of(&setup, board).text, error)
                     : board_text(board, error);
    sp_ladders_board_destroy(board);
    return exit_status(output_text(stdout, text, error));
}
