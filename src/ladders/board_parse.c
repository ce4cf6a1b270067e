/* Reading a board file. The size may come anywhere, so one pass finds it and a second the jumps. */
#include <serpentine/ladders_board.h>

#include "base/fail.h"
#include "base/lines.h"
#include "base/text.h"
#include "ladders/board_line.h"

enum {
    DEFAULT_SQUARES = 100
};

typedef struct parser {
    sp_lines lines; /* After a failure, its number is the line at fault. */
    sp_ladders_board *board;
    sp_error *error;

    size_t size_line;  /* Like the next, 0 until there is one. */
    size_t count_line; /* The latest lone number. */
    int promised;      /* That number. */
    int found;         /* The jumps since it. */
} parser;

static sp_status refuse_line(const parser *p, const char *fault)
{
    return sp_fail(p->error, SP_ERR_INVALID,
                   "'%s' %s; write one jump a line, as in '16 6', and put # before a note",
                   sp_quote_bytes(p->lines.text, p->lines.size).text, fault);
}

static sp_status read_size(parser *p, board_line line)
{
    if (line.kind == LINE_BAD_SIZE) {
        return sp_fail(p->error, SP_ERR_INVALID,
                       "'%s' is not a size; give one number from %d to %d, as in 'size 30'",
                       sp_quote_bytes(p->lines.text, p->lines.size).text, SP_LADDERS_MIN_SQUARES,
                       SP_LADDERS_MAX_SQUARES);
    }
    if (line.kind != LINE_SIZE) {
        return SP_OK;
    }
    if (p->board == NULL) {
        p->size_line = p->lines.number;
        p->board = sp_ladders_board_create(line.numbers[0], p->error);
        return p->board != NULL ? SP_OK : p->error->status;
    }
    if (line.numbers[0] != sp_ladders_board_squares(p->board)) {
        return sp_fail(p->error, SP_ERR_INVALID, "the size is %d here, but %d on line %zu",
                       line.numbers[0], sp_ladders_board_squares(p->board), p->size_line);
    }
    return SP_OK;
}

static sp_status close_count(parser *p)
{
    if (p->count_line == 0 || p->found == p->promised) {
        return SP_OK;
    }
    p->lines.number = p->count_line;
    return sp_fail(p->error, SP_ERR_INVALID,
                   "the lone number %d counts the jumps after it, but they come to %d; correct the "
                   "count, or write 'size %d' for a size, or two squares for a jump",
                   p->promised, p->found, p->promised);
}

static sp_status open_count(parser *p, int promised)
{
    const sp_status status = close_count(p);
    p->count_line = p->lines.number;
    p->promised = promised;
    p->found = 0;
    return status;
}

static sp_status add_jump(parser *p, board_line line)
{
    const int from = line.numbers[0];
    const int to = line.numbers[1];
    if (p->size_line == 0 && MAX(from, to) > DEFAULT_SQUARES) {
        return sp_fail(p->error, SP_ERR_INVALID,
                       "square %d is off the board, which has %d squares unless a line such as "
                       "'size 200' says otherwise",
                       MAX(from, to), DEFAULT_SQUARES);
    }
    p->found++;
    if (line.kind == LINE_SNAKE) {
        return sp_ladders_board_add_snake(p->board, from, to, p->error);
    }
    if (line.kind == LINE_LADDER) {
        return sp_ladders_board_add_ladder(p->board, from, to, p->error);
    }
    return sp_ladders_board_add_jump(p->board, from, to, p->error);
}

static sp_status read_jump(parser *p, board_line line)
{
    switch (line.kind) {
    case LINE_JUMP:
    case LINE_SNAKE:
    case LINE_LADDER: return add_jump(p, line);
    case LINE_COUNT: return open_count(p, line.numbers[0]);
    case LINE_BAD_JUMP: return refuse_line(p, line.fault);
    case LINE_PROSE:
        return sp_ladders_board_jump_count(p->board) == 0
                   ? SP_OK
                   : refuse_line(p, "is not a jump, and a title must be on top");
    default: return SP_OK;
    }
}

static sp_status read_lines(parser *p, sp_lines start, sp_status (*visit)(parser *, board_line))
{
    sp_status status = SP_OK;
    for (p->lines = start; status == SP_OK && sp_lines_next(&p->lines);) {
        status = visit(p, sp_board_line_read(p->lines.text, p->lines.size));
    }
    return status;
}

static bool read_board(parser *p, const char *text, size_t size)
{
    if (size > SP_LADDERS_MAX_TEXT) {
        sp_fail(p->error, SP_ERR_INVALID, "a board file may have %d bytes at most",
                SP_LADDERS_MAX_TEXT);
        return false;
    }
    if (sp_lines_open(&p->lines, text, size, p->error) != SP_OK) {
        return false;
    }
    const sp_lines start = p->lines;
    if (read_lines(p, start, read_size) != SP_OK) {
        return false;
    }
    if (p->board == NULL) {
        p->board = sp_ladders_board_create(DEFAULT_SQUARES, p->error);
    }
    if (p->board == NULL || read_lines(p, start, read_jump) != SP_OK || close_count(p) != SP_OK) {
        return false;
    }
    /* Otherwise any prose at all would read as a title above a bare board. */
    if (p->size_line == 0 && p->count_line == 0 && p->found == 0) {
        p->lines.number = 0;
        sp_fail(p->error, SP_ERR_INVALID,
                "there is no size and no jump; write lines such as 'size 30' and '16 6'");
        return false;
    }
    return true;
}

sp_ladders_board *sp_ladders_board_parse(const char *text, size_t size, const char *name,
                                         sp_error *error)
{
    sp_error unwanted;
    parser p = {.error = error != NULL ? error : &unwanted};
    if (read_board(&p, text, size)) {
        return p.board;
    }
    sp_ladders_board_destroy(p.board);
    if (p.lines.number == 0 || p.error->status == SP_ERR_MEMORY) {
        sp_fail_context(error, "%s", sp_quote(name).text);
    } else {
        sp_fail_context(error, "%s:%zu", sp_quote(name).text, p.lines.number);
    }
    return NULL;
}
