/* The topics that are lists beside the board: the shortest game, and what each jump is worth. */
#include <stdio.h>

#include "base/nan.h"
#include "base/text.h"
#include "screens/ladders/draw.h"
#include "screens/odds/board_marks.h"
#include "screens/odds/bubble.h"
#include "screens/odds/numbers.h"
#include "screens/odds/topics.h"

enum {
    MOST_COUNTERS = 40 /* In a longer game, only the turn that is pointed at has one. */
};

static viewport view_of(const odds_screen *s, const ui_context *ui)
{
    int square = 1;
    if (s->pointed >= 0) {
        square = s->topic == ODDS_JUMPS ? s->exact.jumps[s->pointed].jump.from
                                        : s->exact.shortest[s->pointed].rolls->to;
    }
    return odds_view_of(sp_ladders_course_board(s->course), ui, s->layout.picture, square);
}

static int count_turns(const odds_screen *s)
{
    return (int)s->exact.figures.lengths.fewest;
}

static int end_of(const short_turn *turn)
{
    return turn->rolls[turn->count - 1].to;
}

static int turn_at(const odds_screen *s, const ui_context *ui, vec point)
{
    const viewport view = view_of(s, ui);
    const int square = odds_square_at(&view, point);
    int turn = count_turns(s) - 1;
    while (turn >= 0 && end_of(&s->exact.shortest[turn]) != square) {
        turn--;
    }
    return turn;
}

static void draw_shortest(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const viewport view = view_of(s, ui);
    const int turns = count_turns(s);
    board_draw_faded(c, ui, &view);
    canvas_clip(c, rect_grow(view.field, 14 * ui->unit));
    for (int i = 0; i < turns; i++) {
        const short_turn *turn = &s->exact.shortest[i];
        for (size_t roll = 0; roll < turn->count; roll++) {
            board_mark_roll(c, ui, &view, &turn->rolls[roll],
                            i == s->pointed ? ui->theme->text : ui->theme->accent);
        }
    }
    for (int i = 0; i < turns; i++) {
        if (turns <= MOST_COUNTERS || i == s->pointed) {
            board_mark_counter(c, ui, &view, end_of(&s->exact.shortest[i]), (size_t)i + 1,
                               i == s->pointed ? ui->theme->text : ui->theme->accent);
        }
    }
    canvas_unclip(c);
}

static void draw_turn(canvas *c, const ui_context *ui, const odds_screen *s, int item, rect row)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const short_turn *turn = &s->exact.shortest[item];
    const sp_ladders_roll *last = &turn->rolls[turn->count - 1];
    const float y = rect_centre(row).y;
    char rolls[48] = "Roll";
    for (size_t i = 0; i < turn->count; i++) {
        sp_append(rolls, sizeof rolls, "%s %d", i > 0 ? "," : "", turn->rolls[i].total);
    }
    const char *way = last->jumps == 0 ? "to" : last->to > last->landed ? "climb to" : "slide to";
    text_drawf(c, (vec){row.x + 8 * u, y}, ui_bold(ui, TEXT_BODY, colors->accent, ALIGN_LEFT), "%d",
               item + 1);
    const float taken =
        text_drawf(c, (vec){row.x + row.w - 8 * u, y},
                   ui_plain(ui, TEXT_BODY, colors->text, ALIGN_RIGHT), "%s %d", way, last->to);
    text_draw(c, (vec){row.x + 56 * u, y},
              ui_within(ui_bold(ui, TEXT_BODY, colors->text, ALIGN_LEFT), row.w - 70 * u - taken),
              rolls);
}

const odds_topic SHORTEST_TOPIC = {
    .tab = "Shortest",
    .heading = "What is the quickest win?",
    .meaning = "No game takes fewer turns than this one, though others may take as few.",
    .count = count_turns,
    .item_at = turn_at,
    .draw_picture = draw_shortest,
    .draw_row = draw_turn,
};

static int count_jumps(const odds_screen *s)
{
    return (int)s->exact.jump_count;
}

/* Finds the jump that passes nearest, within half a square. */
static int jump_at(const odds_screen *s, const ui_context *ui, vec point)
{
    const viewport view = view_of(s, ui);
    float least = greater(0.6F * view.cell, 12 * ui->unit);
    int nearest = -1;
    for (int i = 0; i < count_jumps(s); i++) {
        const sp_ladders_jump jump = s->exact.jumps[i].jump;
        const vec from = viewport_point(&view, grid_spot(&view.layout, jump.from));
        const vec span = vec_sub(viewport_point(&view, grid_spot(&view.layout, jump.to)), from);
        const float t = clamp(vec_dot(vec_sub(point, from), span) / vec_dot(span, span), 0, 1);
        const float distance = vec_length(vec_sub(point, vec_along(from, span, t)));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Returns the turns that a jump adds to the mean. */
static double added_by(const odds_screen *s, int item)
{
    return s->exact.figures.lengths.mean - s->exact.jumps[item].mean_without;
}

static bubble bubble_of(const odds_screen *s, int item)
{
    const jump_worth *worth = &s->exact.jumps[item];
    bubble words = {.detail = "Without it, the game cannot be played"};
    snprintf(words.heading, sizeof words.heading, "%s %d → %d",
             worth->jump.to > worth->jump.from ? "Ladder" : "Snake", worth->jump.from,
             worth->jump.to);
    if (!is_nan(worth->mean_without)) {
        snprintf(words.detail, sizeof words.detail, "%s turns with it, %s without",
                 number_amount(s->exact.figures.lengths.mean).text,
                 number_amount(worth->mean_without).text);
    }
    return words;
}

static void draw_jumps(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const viewport view = view_of(s, ui);
    ladders_draw_board(c, ui, &view);
    if (s->pointed >= 0) {
        const sp_ladders_jump jump = s->exact.jumps[s->pointed].jump;
        const bubble words = bubble_of(s, s->pointed);
        canvas_clip(c, s->layout.picture);
        board_mark_jump(c, ui, &view, jump);
        bubble_draw(c, ui, &words, viewport_square(&view, MAX(jump.from, jump.to)),
                    s->layout.picture);
        canvas_unclip(c);
    }
}

static void draw_worth(canvas *c, const ui_context *ui, const odds_screen *s, int item, rect row)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const bubble words = bubble_of(s, item);
    const double added = added_by(s, item);
    const color paint = added > 0 ? colors->danger : colors->accent;
    const vec end = {row.x + row.w - 8 * u, rect_centre(row).y};
    const text_style figure = ui_bold(ui, TEXT_BODY, paint, ALIGN_RIGHT);
    double most = 0.01; /* The list is in order, so the greatest comes no later than this. */
    for (int i = 0; i <= item; i++) {
        most = fmax(most, fabs(added_by(s, i)));
    }
    if (is_nan(added)) {
        text_draw(c, end, figure, "is needed");
    } else {
        const float length = greater((float)(fabs(added) / most) * row.w, 2 * u);
        canvas_rounded(c, (rect){row.x, row.y + 3 * u, length, row.h - 6 * u},
                       lesser(6 * u, length / 2), color_fade(paint, 0.16F));
        text_drawf(c, end, figure, "%s %s", added > 0 ? "adds" : "saves",
                   number_amount(fabs(added)).text);
    }
    text_draw(c, (vec){row.x + 8 * u, end.y},
              ui_within(ui_plain(ui, TEXT_BODY, colors->text, ALIGN_LEFT), 0.56F * row.w),
              words.heading);
}

static void explain_no_jumps(canvas *c, const ui_context *ui, const odds_screen *s)
{
    if (count_jumps(s) > 0) {
        return;
    }
    const rect area = s->layout.detail;
    char words[160] = "This board has no snakes or ladders.";
    if (sp_ladders_board_jump_count(sp_ladders_course_board(s->course)) > 0) {
        snprintf(
            words, sizeof words,
            "This is worked out only for boards of up to %s squares and %d snakes and ladders.",
            number_whole(SP_LADDERS_WORTH_MAX_SQUARES).text, SP_LADDERS_WORTH_MAX_JUMPS);
    }
    text_paragraph(c, (vec){area.x, area.y + 12 * ui->unit},
                   ui_within(ui_bold(ui, TEXT_BODY, ui->theme->accent, ALIGN_LEFT), area.w), words);
}

const odds_topic JUMPS_TOPIC = {
    .tab = "Jumps",
    .heading = "What is each one worth?",
    .meaning =
        "The turns that a snake or ladder adds or saves, found from the mean game without it.",
    .count = count_jumps,
    .item_at = jump_at,
    .draw_picture = draw_jumps,
    .draw_detail = explain_no_jumps,
    .draw_row = draw_worth,
};
