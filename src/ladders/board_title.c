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
    while (sp_lines_next(&lines)) {
        if (lines.size >= length &&
            sp_same_word(memcpy(opening, lines.text, length), TITLE_COMMENT)) {
            set_title(board, lines.text + length, lines.size - length);
            return true;
        }
    }
    return false;
}

static size_t size_before_comment(const sp_lines *line)
{
    board_tokens tokens = sp_board_tokens_open(line->text, line->size);
    size_t size = 0;
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
        size = (size_t)(token.text - line->text) + token.size;
    }
    while (size < line->size && line->text[size] != '#' && line->text[size] != '/') {
        size++;
    }
    return size;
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
            read_row(start.lines.text, size_before_comment(&start.lines), board);
            return;
        }
    }
}
