#include "ladders/board_size.h"

#define ASSUMED "%d squares were assumed; add a line such as 'size %d' to say how many there are"

enum {
    USUAL_SQUARES = 100
};

static bool is_allowed(int squares)
{
    return squares >= SP_LADDERS_MIN_SQUARES && squares <= SP_LADDERS_MAX_SQUARES;
}

static bool read_plain_size(board_reader r, board_report *report, board_size *size)
{
    while (sp_board_reader_next(&r)) {
        const bool plain = r.line.type == LINE_SIZE;
        if (r.line.type == LINE_BAD_SIZE || (plain && !is_allowed(r.line.number))) {
            return sp_board_refuse(report, &r.lines,
                                   "is not a size; give one number from %d to %d, as in 'size 30'",
                                   SP_LADDERS_MIN_SQUARES, SP_LADDERS_MAX_SQUARES);
        }
        if (plain && size->line == 0) {
            *size = (board_size){r.line.number, r.lines.number};
        } else if (plain && r.line.number != size->squares) {
            return sp_board_refuse(report, &r.lines,
                                   "disagrees with the size of %d on line %zu; remove one of them",
                                   size->squares, size->line);
        }
    }
    return true;
}

static bool is_likely_size(const board_reader *r, const board_survey *survey)
{
    return r->line.type == LINE_LIKELY_SIZE ||
           (survey->opening == OPENING_SIZE && r->lines.number == survey->opening_line);
}

static void read_likely_size(board_reader r, const board_survey *survey, board_size *size)
{
    while (size->line == 0 && sp_board_reader_next(&r)) {
        const int squares = r.line.number;
        if (is_likely_size(&r, survey) && is_allowed(squares) && squares >= survey->highest) {
            *size = (board_size){squares, r.lines.number};
        }
    }
}

static void warn_of_others(board_reader r, const board_survey *survey, board_report *report,
                           board_size size)
{
    while (sp_board_reader_next(&r)) {
        const bool likely = is_likely_size(&r, survey);
        if (likely && r.line.number != size.squares && size.line != 0) {
            sp_board_warn(report, TOPIC_SIZE, &r.lines,
                          "was not taken as the size, since line %zu gives %d squares; correct or "
                          "remove one of them",
                          size.line, size.squares);
        } else if (size.line == 0 && (likely || r.line.may_be_size)) {
            sp_board_warn(report, TOPIC_SIZE, &r.lines, "%s, so " ASSUMED,
                          likely ? "gives no size that could hold the jumps"
                                 : "was taken as a title",
                          size.squares, size.squares);
        } else if (r.line.type == LINE_COUNT && r.lines.number == size.line) {
            sp_board_warn(report, TOPIC_SIZE, &r.lines,
                          "was taken as the size, since it does not count the jumps; write 'size "
                          "%d' to say so",
                          size.squares);
        }
    }
}

/* To someone who writes Markdown, "# My board, 30 squares" is a title. */
static void warn_of_comments(sp_lines lines, board_report *report)
{
    while (sp_lines_next(&lines)) {
        const board_line line =
            sp_board_line_read(sp_board_tokens_open_comment(lines.text, lines.size));
        if ((line.type == LINE_SIZE || line.type == LINE_LIKELY_SIZE) &&
            line.number != USUAL_SQUARES) {
            sp_board_warn(report, TOPIC_SIZE, &lines, "is a comment, so " ASSUMED, USUAL_SQUARES,
                          line.number);
        }
    }
}

bool sp_board_size_read(board_reader start, const board_survey *survey, board_report *report,
                        board_size *size)
{
    *size = (board_size){USUAL_SQUARES, 0};
    if (!read_plain_size(start, report, size)) {
        return false;
    }
    read_likely_size(start, survey, size);
    warn_of_others(start, survey, report, *size);
    if (size->line == 0) {
        warn_of_comments(start.lines, report);
    }
    return true;
}
