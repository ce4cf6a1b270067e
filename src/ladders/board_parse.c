/* Reading a board file. It is surveyed, its size is decided, and then its jumps are added. */
#include <serpentine/ladders_board.h>

#include "base/fail.h"
#include "base/text.h"
#include "ladders/board_foreign.h"
#include "ladders/board_jumps.h"
#include "ladders/board_size.h"
#include "ladders/board_title.h"

#define HOW_TO_WRITE "write one jump a line, as in '16 6', and put # before a note"

typedef struct parser {
    board_reader reader;
    board_report report;
    board_survey survey;
    sp_ladders_board *board;

    sp_lines count_line; /* The latest lone number. Its number is 0 if there is none. */
    int promised;        /* That lone number. */
    int found;           /* The jumps since it. */
} parser;

static bool has_jumps(const parser *p)
{
    return sp_ladders_board_jump_count(p->board) > 0;
}

static bool close_count(parser *p)
{
    if (p->count_line.number != 0 && p->found != p->promised) {
        return sp_board_refuse(&p->report, &p->count_line,
                               "counts the jumps after it, but they come to %d; correct or remove "
                               "the count, or write two squares for a jump",
                               p->found);
    }
    p->count_line.number = 0;
    return true;
}

static bool open_count(parser *p)
{
    const bool closed = close_count(p);
    p->count_line = p->reader.lines;
    p->promised = p->reader.line.number;
    p->found = 0;
    return closed;
}

static bool add_jump(parser *p)
{
    p->found++;
    return sp_board_jumps_add(p->board, &p->reader, p->survey.has_sections, &p->report);
}

static bool refuse_jump(parser *p)
{
    const board_line *line = &p->reader.line;
    if (line->stray.size == 0) {
        return sp_board_refuse(&p->report, &p->reader.lines, "%s; " HOW_TO_WRITE, line->fault);
    }
    return sp_board_refuse(&p->report, &p->reader.lines, "has '%s', which %s; " HOW_TO_WRITE,
                           sp_quote_bytes(line->stray.text, line->stray.size).text, line->fault);
}

static bool read_title(parser *p)
{
    if (has_jumps(p)) {
        return sp_board_refuse(&p->report, &p->reader.lines,
                               "is not a jump, and a title must be on top; " HOW_TO_WRITE);
    }
    if (p->reader.line.may_be_columns) {
        sp_board_warn(&p->report, TOPIC_COLUMNS, &p->reader.lines,
                      "was taken as a title, so each jump leads from its first square to its "
                      "second; write a header row such as 'to,from', or put # before a title");
    }
    return true;
}

static bool read_line(parser *p)
{
    switch (p->reader.line.type) {
    case LINE_JUMPS: return add_jump(p);
    case LINE_COUNT: return open_count(p);
    case LINE_HEADING:
    case LINE_TOTAL: return p->found == 0 || close_count(p);
    case LINE_TITLE: return read_title(p);
    case LINE_BAD_JUMP: return refuse_jump(p);
    default: return true;
    }
}

static bool read_opening(parser *p)
{
    const board_reader *r = &p->reader;
    switch (p->survey.opening) {
    case OPENING_TWO_COUNTS:
        sp_board_warn(&p->report, TOPIC_OPENING, &r->lines,
                      "was taken to count the jumps below it; remove it if so, or write '%d -> %d' "
                      "if it is a jump",
                      r->written.from, r->written.to);
        return true;
    case OPENING_MAYBE_COUNTS:
        sp_board_warn(&p->report, TOPIC_OPENING, &r->lines,
                      "was taken as a jump, though it may count the jumps below it; remove it if "
                      "it does, or else write '%d -> %d'",
                      r->written.from, r->written.to);
        return read_line(p);
    case OPENING_BOARD_COUNT:
        return r->line.number == 1 ||
               sp_board_refuse(&p->report, &r->lines,
                               "is an extra count above the count of jumps, perhaps of boards; "
                               "remove it, and keep one board in a file");
    case OPENING_SIZE: return true;
    default: return read_line(p);
    }
}

static bool read_lines(parser *p)
{
    while (sp_board_reader_next(&p->reader)) {
        if (has_jumps(p) && sp_board_lists_players(p->reader)) {
            sp_board_warn(&p->report, TOPIC_PLAYERS, &p->reader.lines,
                          "was taken to begin a list of players, which is left out; name them when "
                          "you set up the game");
            break;
        }
        const bool opening = p->reader.lines.number == p->survey.opening_line;
        if (!(opening ? read_opening(p) : read_line(p))) {
            return false;
        }
    }
    return close_count(p);
}

static bool open_text(parser *p, const char *text, size_t size)
{
    sp_lines *lines = &p->reader.lines;
    if (size > SP_LADDERS_MAX_TEXT) {
        sp_fail(p->report.error, SP_ERR_INVALID, "a board file may have %d bytes at most",
                SP_LADDERS_MAX_TEXT);
        return sp_board_locate(&p->report, 0);
    }
    if (sp_lines_open(lines, text, size, p->report.error) != SP_OK) {
        return sp_board_locate(&p->report, lines->number);
    }
    const char *format = sp_board_foreign_format(lines);
    return format == NULL ||
           sp_board_refuse(&p->report, lines,
                           "looks like %s, which is not read; write plain lines such as 'size 30', "
                           "'ladder 3 22' and 'snake 16 6'",
                           format);
}

static bool read_board(parser *p)
{
    const board_reader start = p->reader;
    board_size size;
    p->survey = sp_board_survey_take(start);
    if (!sp_board_size_read(start, &p->survey, &p->report, &size)) {
        return false;
    }
    p->board = sp_ladders_board_create(size.squares, p->report.error);
    if (p->board == NULL) {
        return sp_board_locate(&p->report, 0);
    }
    if (!read_lines(p)) {
        return false;
    }
    /* Otherwise any prose at all would read as a title above a bare board. */
    if (size.line == 0 && p->survey.opening_line == 0) {
        sp_fail(p->report.error, SP_ERR_INVALID,
                "there is no size and no jump; write lines such as 'size 30' and '16 6'");
        return sp_board_locate(&p->report, 0);
    }
    char title[SP_LADDERS_TITLE_SIZE] = "";
    sp_board_title_read(start, title);
    sp_ladders_board_set_title(p->board, title);
    sp_board_jumps_check_totals(p->board, start, &p->report);
    return sp_board_hand_over(&p->report, p->board);
}

sp_ladders_board *sp_ladders_board_parse(const char *text, size_t size, const char *name,
                                         sp_error *error)
{
    sp_error unwanted;
    parser p = {.report = {.name = name, .error = error != NULL ? error : &unwanted}};
    if (open_text(&p, text, size) && read_board(&p)) {
        return p.board;
    }
    sp_ladders_board_destroy(p.board);
    return NULL;
}
