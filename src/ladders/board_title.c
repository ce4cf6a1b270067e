#include "ladders/board_title.h"

#include <string.h>

#include "base/text.h"

static void set_title(sp_ladders_board *board, const char *text, size_t size)
{
    char title[SP_LADDERS_TITLE_SIZE];
    sp_utf8_tidy(title, sizeof title, text, size);
    sp_ladders_board_set_title(board, title);
}

static bool read_comment(sp_lines lines, sp_ladders_board *board)
{
    char opening[sizeof TITLE_COMMENT] = "";
    const size_t length = sizeof opening - 1;
    if (!sp_lines_next(&lines) || lines.size < length) {
        return false;
    }
    memcpy(opening, lines.text, length);
    if (!sp_same_word(opening, TITLE_COMMENT)) {
        return false;
    }
    set_title(board, lines.text + length, lines.size - length);
    return true;
}

/* A spreadsheet pads the row with empty cells, and may put the title in quotes. */
static void read_row(const char *text, size_t size, sp_ladders_board *board)
{
    while (size > 0 && strchr(",; \t", text[size - 1]) != NULL) {
        size--;
    }
    const size_t quotes = size >= 2 && text[0] == '"' && text[size - 1] == '"';
    set_title(board, text + quotes, size - 2 * quotes);
}

void sp_board_title_read(board_reader start, sp_ladders_board *board)
{
    if (read_comment(start.lines, board)) {
        return;
    }
    while (sp_board_reader_next(&start) && start.line.type != LINE_JUMPS) {
        const board_line *line = &start.line;
        if (line->type == LINE_TITLE && !line->may_be_columns) {
            read_row(start.lines.text, start.lines.size, board);
            return;
        }
    }
}
