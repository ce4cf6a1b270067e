#include "store/file_kind.h"

#include <stdlib.h>
#include <string.h>

#include <serpentine/ladders.h>
#include <serpentine/snake_level.h>

#include "base/fail.h"
#include "base/lines.h"
#include "base/text.h"
#include "ladders/board_reader.h"
#include "os/files.h"
#include "os/paths.h"
#include "snake/level_line.h"
#include "store/record_file.h"

static bool looks_like_record(const char *text)
{
    const char *first = text + strspn(text, "\xEF\xBB\xBF \t\r\n");
    return first[0] == '{' && strstr(first, "\"format\"") != NULL;
}

/* Most lines of a board have a square's number. No picture of a level has a digit above 4. */
static bool is_more_like_board(const char *text, size_t size)
{
    sp_lines lines;
    int lead = 0;
    const bool is_text = sp_lines_open(&lines, text, size, NULL) == SP_OK;
    while (is_text && sp_lines_next(&lines)) {
        const level_line line = sp_level_line_read(lines.text, lines.size, true);
        if (line.kind == LEVEL_LINE_ROW) {
            lead += sp_level_line_has(line, "56789") ? 2 : -1;
        }
    }
    return lead > 0;
}

static file_kind kind_of_text(const char *text, size_t size, const char *name, sp_error *error)
{
    sp_error level_fault;
    sp_error board_fault;
    sp_snake_level *level = sp_snake_level_parse(text, size, name, &level_fault);
    sp_ladders_board *board = sp_ladders_board_parse(text, size, name, &board_fault);
    const bool board_first = is_more_like_board(text, size);
    file_kind kind = FILE_KIND_NONE;
    if (board != NULL && (level == NULL || board_first)) {
        kind = FILE_KIND_BOARD;
    } else if (level != NULL) {
        kind = FILE_KIND_LEVEL;
    } else {
        const sp_error *fault = board_first ? &board_fault : &level_fault;
        sp_fail(error, fault->status, "%s", fault->message);
    }
    sp_snake_level_destroy(level);
    sp_ladders_board_destroy(board);
    return kind;
}

file_kind file_kind_of(const char *path, sp_error *error)
{
    const char *name = os_base_name(path);
    if (os_is_stream(path)) { /* Reading one could wait for ever. */
        sp_fail(error, SP_ERR_INVALID, "%s: this is not an ordinary file", sp_quote(name).text);
        return FILE_KIND_NONE;
    }
    size_t size = 0;
    char *text = file_read(path, RECORD_MAX_BYTES, &size, error);
    file_kind kind = FILE_KIND_NONE;
    if (text != NULL) {
        kind = looks_like_record(text) ? FILE_KIND_RECORD : kind_of_text(text, size, name, error);
    }
    free(text);
    return kind;
}

/* Returns whether it has a header row such as "from,to". */
static bool has_board_header(const char *text, size_t size)
{
    board_reader r = {0};
    const bool is_text = sp_lines_open(&r.lines, text, size, NULL) == SP_OK;
    while (is_text && r.columns.roles.first == 0 && sp_board_reader_next(&r)) {
    }
    return r.columns.roles.first != 0;
}

bool file_kind_is_like_board(const char *path)
{
    size_t size = 0;
    char *text = os_is_stream(path) ? NULL : file_read(path, SP_LADDERS_MAX_TEXT, &size, NULL);
    bool like = false;
    if (text != NULL && !looks_like_record(text)) {
        const file_kind kind = kind_of_text(text, size, path, NULL);
        like = kind == FILE_KIND_BOARD ||
               (kind == FILE_KIND_NONE &&
                (is_more_like_board(text, size) || has_board_header(text, size)));
    }
    free(text);
    return like;
}
