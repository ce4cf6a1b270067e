/* How a board looks in the editor, and the figures beside it. */
#include "base/text.h"
#include "report/rule_words.h"
#include "screens/editor/board.h"
#include "screens/ladders/draw.h"

static const float SMALL_PRINT =
    0.85F; /* Squares keep their numbers at a smaller size than in play. */

/* A jump that no board can have is a plain line. */
static void draw_refused(const board_document *b, canvas *c, const ui_context *ui,
                         const viewport *view)
{
    canvas_clip(c, view->field);
    for (size_t i = 0; i < b->lines.count; i++) {
        const sp_ladders_jump jump = b->lines.entries[i].jump;
        if (jump.from != 0 && sp_ladders_board_follow(b->board, jump.from) != jump.to) {
            const vec from = viewport_point(view, grid_spot(&b->layout, jump.from));
            const vec to = viewport_point(view, grid_spot(&b->layout, jump.to));
            const float width = greater(0.12F * view->cell, 2);
            shape_line(c, from, to, width, ui->theme->danger);
            shape_disc(c, to, 1.3F * width, ui->theme->danger);
        }
    }
    canvas_unclip(c);
}

void board_draw(const void *document, canvas *c, const ui_context *ui, const sheet *on)
{
    const board_document *b = document;
    const rect corner = sheet_square(on, (sp_cell){0, 0});
    const viewport view = {
        .layout = b->layout, .field = on->field, .origin = {corner.x, corner.y}, .cell = on->cell};
    ui_context small = *ui;
    small.unit *= SMALL_PRINT;
    ladders_draw_board(c, &small, &view);
    draw_refused(b, c, ui, &view);
}

static void describe_jumps(const sp_ladders_board *board, char *text, size_t size)
{
    size_t ladders = 0;
    for (size_t i = 0; i < sp_ladders_board_jump_count(board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(board, i);
        ladders += jump.to > jump.from;
    }
    const size_t snakes = sp_ladders_board_jump_count(board) - ladders;
    sp_append(text, size, "%zu ladder%s · %zu snake%s", ladders, ladders == 1 ? "" : "s", snakes,
              snakes == 1 ? "" : "s");
}

void board_describe(const sp_ladders_board *board, char *text, size_t size)
{
    snprintf(text, size, "%d squares · ", sp_ladders_board_squares(board));
    describe_jumps(board, text, size);
}

void board_draw_figures(const editor *e, canvas *c, const ui_context *ui, rect area)
{
    const board_document *b = e->document;
    const theme *colors = ui->theme;
    const int square = e->shows_cursor ? board_square_at(b, e->cursor) : 0;
    char mean[32] = "–";
    char jumps[64] = "";
    char place[64] = "";
    if (b->faults.first == BOARD_SOUND && b->length.mean > 0) {
        snprintf(mean, sizeof mean, "%.1f", b->length.mean);
    }
    char rules[RULE_WORDS_SIZE];
    rule_words_summary(b->length.rules, rules);
    describe_jumps(b->board, jumps, sizeof jumps);
    if (square != 0) {
        snprintf(place, sizeof place, "Square %d of %d", square, b->lines.squares);
    } else {
        snprintf(place, sizeof place, "%d squares", b->lines.squares);
    }
    const struct {
        float drop; /* In units, from the middle. */
        text_style style;
        const char *text;
    } rows[] = {{-52, ui_bold(ui, 50, colors->accent, ALIGN_CENTRE), mean},
                {-10, ui_bold(ui, TEXT_BODY, colors->text, ALIGN_CENTRE), "turns on average"},
                {12, ui_plain(ui, TEXT_SMALL - 2, colors->muted, ALIGN_CENTRE), rules},
                {46, ui_plain(ui, TEXT_SMALL, colors->text, ALIGN_CENTRE), jumps},
                {68, ui_plain(ui, TEXT_SMALL, colors->text, ALIGN_CENTRE), place}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        text_draw(c, vec_add(rect_centre(area), (vec){0, rows[i].drop * ui->unit}),
                  ui_within(rows[i].style, area.w - 12 * ui->unit), rows[i].text);
    }
}
