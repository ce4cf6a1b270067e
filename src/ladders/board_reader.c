#include "ladders/board_reader.h"

static int take_number(board_tokens *tokens)
{
    board_token token = {0};
    while (token.meaning != MEANS_NUMBER && sp_board_tokens_next(tokens, &token)) {
    }
    return token.value;
}

static void take_jump(board_reader *r)
{
    const board_roles roles = r->line.roles.first != 0 ? r->line.roles : r->columns.roles;
    const unsigned kind = r->line.kind != 0 ? r->line.kind : r->section;
    r->written.from = take_number(&r->rest);
    r->written.to = take_number(&r->rest);
    r->jump = sp_board_roles_apply(roles, kind, r->written);
    r->unsure = kind == 0 && !(roles.first & MEANS_DIRECTION) &&
                sp_board_roles_are_heights(roles, r->written);
    r->line.pairs--;
}

static size_t last_cell(board_tokens tokens)
{
    for (board_token token; sp_board_tokens_next(&tokens, &token);) {
    }
    return tokens.cell;
}

/* Reads the line again without the cells that the header row gives to other things. */
static void leave_out_other_cells(board_reader *r)
{
    const bool reads_as_jumps = r->line.type == LINE_JUMPS;
    if (r->line.type != LINE_BAD_JUMP && last_cell(r->rest) != r->columns.last_cell) {
        return;
    }
    board_tokens row = r->rest;
    row.skipped_cells = r->columns.others;
    const board_line line = sp_board_line_read(row);
    const bool unread = r->line.type == LINE_TITLE || r->line.type == LINE_BAD_JUMP;
    if (line.type == LINE_JUMPS || (line.type == LINE_BAD_JUMP && unread)) {
        r->rest = row;
        r->line = line;
    }
    r->misplaced = reads_as_jumps && line.type != LINE_JUMPS;
}

static void read_line(board_reader *r)
{
    r->rest = sp_board_tokens_open(r->lines.text, r->lines.size);
    r->line = sp_board_line_read(r->rest);
    r->misplaced = false;
    if (r->columns.others != 0) {
        leave_out_other_cells(r);
    }
    if (r->line.type == LINE_HEADING || r->line.type == LINE_TOTAL) {
        r->section = r->line.type == LINE_HEADING ? r->line.kind : 0;
    }
    if ((r->line.type == LINE_TITLE || r->line.type == LINE_HEADING) && r->line.has_roles &&
        sp_board_columns_read(r->rest, &r->columns)) {
        r->line.type = LINE_HEADING;
    }
    if (r->line.labelled) {
        take_number(&r->rest);
    }
}

bool sp_board_reader_next(board_reader *reader)
{
    if (reader->line.type != LINE_JUMPS || reader->line.pairs == 0) {
        do {
            if (!sp_lines_next(&reader->lines)) {
                return false;
            }
            read_line(reader);
        } while (reader->line.type == LINE_BLANK);
    }
    if (reader->line.type == LINE_JUMPS) {
        take_jump(reader);
    }
    return true;
}
