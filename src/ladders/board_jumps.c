#include "ladders/board_jumps.h"

static const char *name_of(unsigned kind)
{
    return kind == MEANS_SNAKE ? "snake" : "ladder";
}

static unsigned kind_of(sp_ladders_jump jump)
{
    return jump.to < jump.from ? MEANS_SNAKE : MEANS_LADDER;
}

/* A lone heading above all the jumps may be a mere title, so it only warns. */
static bool check_kind(const board_reader *r, bool has_sections, board_report *report)
{
    const unsigned said = r->line.kind != 0 ? r->line.kind : r->section;
    const char *const way = kind_of(r->jump) == MEANS_SNAKE ? "down" : "up";
    if (said == 0 || said == kind_of(r->jump) || r->jump.from == r->jump.to) {
        return true;
    }
    if (r->line.kind != 0 || has_sections) {
        return sp_board_refuse(report, &r->lines,
                               "leads %s from %d to %d, which a %s cannot; swap the squares, or "
                               "call it a %s",
                               way, r->jump.from, r->jump.to, name_of(said),
                               name_of(kind_of(r->jump)));
    }
    sp_board_warn(report, TOPIC_SECTION, &r->lines,
                  "leads %s, so it was taken as a %s despite the heading; swap the squares if it "
                  "is a %s",
                  way, name_of(kind_of(r->jump)), name_of(said));
    return true;
}

static void warn_of_columns(const board_reader *r, board_report *report)
{
    if (r->unsure) {
        sp_board_warn(report, TOPIC_COLUMNS, &r->lines,
                      "gives only a top and a bottom, so rows like it were taken as %ss; put "
                      "'ladder' or 'snake' in each row, or a line 'Ladders:' or 'Snakes:' above",
                      name_of(kind_of(r->jump)));
    }
    if (r->misplaced) {
        sp_board_warn(report, TOPIC_COLUMNS, &r->lines,
                      "does not fit the header row, and was taken to lead from %d to %d; put each "
                      "square in its column",
                      r->jump.from, r->jump.to);
    }
}

bool sp_board_jumps_add(sp_ladders_board *board, const board_reader *r, bool has_sections,
                        board_report *report)
{
    const int squares = sp_ladders_board_squares(board);
    const int highest = MAX(r->jump.from, r->jump.to);
    if (highest > squares) {
        return sp_board_refuse(report, &r->lines,
                               "is off the board, which has %d squares; correct square %d, or give "
                               "a larger size, as in 'size %d'",
                               squares, highest, MIN(highest, SP_LADDERS_MAX_SQUARES));
    }
    sp_error cause;
    if (sp_ladders_board_add_jump(board, r->jump.from, r->jump.to, &cause) != SP_OK) {
        return sp_board_refuse(report, &r->lines, "cannot be added: %s; correct or remove it",
                               cause.message);
    }
    warn_of_columns(r, report);
    return check_kind(r, has_sections, report);
}

void sp_board_jumps_check_totals(const sp_ladders_board *board, board_reader r,
                                 board_report *report)
{
    int snakes = 0;
    const size_t jumps = sp_ladders_board_jump_count(board);
    for (size_t i = 0; i < jumps; i++) {
        snakes += kind_of(sp_ladders_board_jump(board, i)) == MEANS_SNAKE;
    }
    while (sp_board_reader_next(&r)) {
        const int found = r.line.kind == MEANS_SNAKE ? snakes : (int)jumps - snakes;
        if (r.line.type == LINE_TOTAL && r.line.number != found) {
            sp_board_warn(report, TOPIC_TOTAL, &r.lines,
                          "counts the %ss, but they come to %d; correct the count, or check that "
                          "each jump starts with the square that a player lands on",
                          name_of(r.line.kind), found);
        }
    }
}
