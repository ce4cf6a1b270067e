#include "report/ladders_csv.h"

#include <string.h>

#include "base/nan.h"
#include "base/text.h"
#include "report/document.h"
#include "report/output.h"

const option_word LADDERS_TABLES[LADDERS_TABLE_COUNT + 1] = {
    [LADDERS_TABLE_TURNS] = {.name = "turns"},
    [LADDERS_TABLE_SQUARES] = {.name = "squares"},
    [LADDERS_TABLE_JUMPS] = {.name = "jumps"},
};

typedef struct sheet {
    document out;
    const char *title; /* Or NULL. */
} sheet;

static void add_header(sheet *s, const char *columns)
{
    document_add(&s->out, "%s%s\n", columns, s->title != NULL ? ",board" : "");
}

static void add_figure(sheet *s, double figure)
{
    if (is_nan(figure)) {
        document_add(&s->out, ",");
    } else {
        document_add(&s->out, ",%.*g", OUTPUT_DIGITS, figure);
    }
}

/*
 * Quotes do not stop a spreadsheet from running a formula, but an apostrophe before it does. One
 * that splits cells at semicolons or commas and ignores these quotes finds a cell after each.
 */
static void add_text(sheet *s, const char *text)
{
    document_add(&s->out, ",\"");
    bool starts_cell = true;
    for (; *text != '\0'; text++) {
        if (starts_cell && strchr("=+-@", *text) != NULL) {
            document_add(&s->out, "'");
        }
        document_add(&s->out, "%s%c", *text == '"' ? "\"" : "", *text);
        starts_cell = strchr(",;", *text) != NULL || (starts_cell && strchr(" \"", *text) != NULL);
    }
    document_add(&s->out, "\"");
}

static void end_row(sheet *s)
{
    if (s->title != NULL) {
        add_text(s, s->title);
    }
    document_add(&s->out, "\n");
}

static void add_turns(sheet *s, const sp_ladders_lengths *lengths)
{
    add_header(s, "turn,chance,chance_by_then");
    double so_far = 0;
    for (size_t turn = 1; turn < lengths->count; turn++) {
        so_far += lengths->chance[turn];
        document_add(&s->out, "%zu", turn);
        add_figure(s, lengths->chance[turn]);
        add_figure(s, so_far);
        end_row(s);
    }
}

static void add_squares(sheet *s, const sp_ladders_figures *figures)
{
    add_header(s, "square,visits,turns_to_go");
    for (int square = 0; square <= figures->squares; square++) {
        document_add(&s->out, "%d", square);
        add_figure(s, figures->visits[square]);
        add_figure(s, figures->to_go[square]);
        end_row(s);
    }
}

static void add_jumps(sheet *s, const sp_ladders_board *board, const sp_ladders_figures *figures)
{
    add_header(s, "from,to,mean_without,turns_added,kind");
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        document_add(&s->out, "%d,%d", jump.from, jump.to);
        add_figure(s, figures->mean_without[i]);
        add_figure(s, figures->lengths.mean - figures->mean_without[i]);
        document_add(&s->out, ",%s", jump.to > jump.from ? "ladder" : "snake");
        end_row(s);
    }
}

char *ladders_csv(ladders_table table, const sp_ladders_board *board,
                  const sp_ladders_figures *figures, const char *title, sp_error *error)
{
    char tidy[SP_LADDERS_TITLE_SIZE];
    sheet s = {.title = title != NULL ? tidy : NULL};
    if (title != NULL) {
        sp_utf8_tidy(tidy, sizeof tidy, title, strlen(title));
    }
    if (table == LADDERS_TABLE_TURNS) {
        add_turns(&s, &figures->lengths);
    } else if (table == LADDERS_TABLE_SQUARES) {
        add_squares(&s, figures);
    } else {
        add_jumps(&s, board, figures);
    }
    return document_finish(&s.out, error);
}
