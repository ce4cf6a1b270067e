/* The topics that are heat maps: where turns end, and the turns still to go. */
#include <stdio.h>

#include "screens/odds/board_marks.h"
#include "screens/odds/bubble.h"
#include "screens/odds/numbers.h"
#include "screens/odds/topics.h"

static const heat_map *map_of(const odds_screen *s)
{
    return s->topic == ODDS_VISITS ? &s->exact.visits : &s->exact.to_go;
}

static viewport view_of(const odds_screen *s, const ui_context *ui)
{
    return odds_view_of(sp_ladders_course_board(s->course), ui, s->layout.picture, s->pointed + 1);
}

static int count_squares(const odds_screen *s)
{
    return s->exact.figures.squares;
}

static int square_at(const odds_screen *s, const ui_context *ui, vec point)
{
    const viewport view = view_of(s, ui);
    return odds_square_at(&view, point) - 1;
}

static bubble bubble_of(const odds_screen *s, int square)
{
    const int to = sp_ladders_board_follow(sp_ladders_course_board(s->course), square);
    bubble words;
    snprintf(words.heading, sizeof words.heading, "Square %d", square);
    if (heat_map_has_value(map_of(s), square)) {
        snprintf(words.detail, sizeof words.detail, "%s %s",
                 number_amount(map_of(s)->values[square]).text,
                 s->topic == ODDS_VISITS ? "turns end here in a game" : "turns still to go");
    } else if (to != square) {
        snprintf(words.detail, sizeof words.detail, "A %s to %d",
                 to > square ? "ladder goes up" : "snake goes down", to);
    } else {
        snprintf(words.detail, sizeof words.detail, "No turn ends here");
    }
    return words;
}

static void draw_map(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const viewport view = view_of(s, ui);
    heat_map_draw(c, ui, &view, map_of(s));
    if (s->pointed >= 0) {
        const int square = s->pointed + 1;
        const bubble words = bubble_of(s, square);
        board_mark_square(c, ui, &view, square);
        bubble_draw(c, ui, &words, viewport_square(&view, square), s->layout.picture);
    }
}

static void draw_legend(canvas *c, const ui_context *ui, const odds_screen *s)
{
    const float u = ui->unit;
    const heat_map *map = map_of(s);
    const rect area = s->layout.detail;
    const vec at = {area.x, area.y + 172 * u};
    int highest = 1;
    while (!heat_map_has_value(map, highest) || map->values[highest] < map->high) {
        highest++;
    }
    char fact[160];
    if (s->topic == ODDS_VISITS) {
        snprintf(fact, sizeof fact, "Square %d is the busiest, with %s turns in a game.", highest,
                 number_amount(map->high).text);
    } else {
        snprintf(
            fact, sizeof fact,
            "Square %d is the worst place to be, with %s turns to go. From the start it is %s.",
            highest, number_amount(map->high).text, number_amount(map->values[0]).text);
    }
    heat_map_draw_legend(c, ui, area, sp_ladders_course_board(s->course), map,
                         s->topic == ODDS_VISITS ? "Turns that end here" : "Turns still to go");
    text_paragraph(c, at, ui_within(ui_bold(ui, TEXT_BODY, ui->theme->accent, ALIGN_LEFT), area.w),
                   fact);
}

const odds_topic VISITS_TOPIC = {
    .tab = "Landings",
    .heading = "Where do turns end?",
    .meaning = "How many of one player's turns end on each square in a game, on average.",
    .count = count_squares,
    .item_at = square_at,
    .draw_picture = draw_map,
    .draw_detail = draw_legend,
    .items_are_squares = true,
};

const odds_topic TO_GO_TOPIC = {
    .tab = "Turns to go",
    .heading = "How far is the finish?",
    .meaning = "How many more turns a player needs from each square, on average.",
    .count = count_squares,
    .item_at = square_at,
    .draw_picture = draw_map,
    .draw_detail = draw_legend,
    .items_are_squares = true,
};
