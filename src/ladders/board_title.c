#include "ladders/board_title.h"

#include <string.h>

#include "base/text.h"

bool sp_board_title_is_comment(const char *text, size_t size)
{
    char opening[sizeof TITLE_COMMENT] = "";
    const size_t length = sizeof opening - 1;
    return size >= length && sp_same_word(memcpy(opening, text, length), TITLE_COMMENT);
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
static void read_row(const char *text, size_t size, char title[SP_LADDERS_TITLE_SIZE])
{
    while (size > 0 && strchr(",; \t", text[size - 1]) != NULL) {
        size--;
    }
    const size_t quotes = size >= 2 && text[0] == '"' && text[size - 1] == '"';
    sp_utf8_tidy(title, SP_LADDERS_TITLE_SIZE, text + quotes, size - 2 * quotes);
}

size_t sp_board_title_read(board_reader start, char title[SP_LADDERS_TITLE_SIZE])
{
    for (sp_lines lines = start.lines; sp_lines_next(&lines);) {
        if (sp_board_title_is_comment(lines.text, lines.size)) {
            const size_t length = strlen(TITLE_COMMENT);
            sp_utf8_tidy(title, SP_LADDERS_TITLE_SIZE, lines.text + length, lines.size - length);
            return lines.number;
        }
    }
    while (sp_board_reader_next(&start) && start.line.type != LINE_JUMPS) {
        const board_line *line = &start.line;
        if (line->type == LINE_TITLE && !line->may_be_columns) {
            read_row(start.lines.text, size_before_comment(&start.lines), title);
            return start.lines.number;
        }
    }
    return 0;
}
