/* The tick or crown that a solved puzzle earns, and the card that says where to go next. */
#include <stdio.h>

#include "app/player.h"
#include "screens/puzzles/puzzle_screen.h"
#include "screens/puzzles/standing.h"
#include "ui/art.h"

/* In units. */
static const float PADDING = 22;
static const float HEADING = 100;
static const float MAIN_HEIGHT = 54;
static const float ROW_HEIGHT = 44;
static const float GAP = 13;

static const float POP_SECONDS = 0.4F;

enum {
    RAYS = 12
};

int puzzle_card_next(const puzzle_screen *self, const app_context *app)
{
    const int puzzle = self->shipped;
    const int next = puzzle >= 0 && !self->on_trial ? standing_next(app_profile(app), puzzle) : -1;
    return next != puzzle ? next : -1;
}

static void describe(puzzle_screen *self)
{
    dialog *card = &self->card;
    const int moves = attempt_moves(&self->attempt);
    const int par = puzzle_screen_par(self);
    const bool crowned = puzzle_screen_grade(self) == PUZZLE_CROWNED;
    const char *plural = moves == 1 ? "" : "s";
    snprintf(card->title, sizeof card->title, "%s", crowned ? "Solved in par!" : "Solved!");
    if (crowned) {
        snprintf(card->detail, sizeof card->detail, "%d move%s. There is no shorter way", moves,
                 plural);
    } else if (par > 0) {
        snprintf(card->detail, sizeof card->detail, "%d moves. Do it in %d for the crown", moves,
                 par);
    } else {
        snprintf(card->detail, sizeof card->detail, "%d move%s", moves, plural);
    }
}

void puzzle_card_arrange(puzzle_screen *self, const app_context *app)
{
    const float u = app->ui.unit;
    const dialog_button buttons[] = {
        {PUZZLE_BUTTON_NEXT, "Next puzzle", "Enter", 0},
        {PUZZLE_BUTTON_LEAVE, self->on_trial ? "Back to the editor" : "Puzzles", NULL, 0},
        {PUZZLE_BUTTON_RETRY, "Retry", NULL, 0},
        {PUZZLE_BUTTON_REPLAY, "Replay", NULL, 'o'}};
    const size_t first = puzzle_card_next(self, app) < 0;
    dialog *card = &self->card;
    const rect inner = rect_grow(self->places.card, -PADDING * u);
    const rect row = {inner.x, inner.y + inner.h - ROW_HEIGHT * u, inner.w, ROW_HEIGHT * u};
    const rect top = {row.x, row.y - (MAIN_HEIGHT + GAP) * u, row.w, MAIN_HEIGHT * u};
    card->area = self->places.card;
    card->extra = (rect){row.x, card->area.y + HEADING * u, row.w, 0};
    card->extra.h = top.y - GAP * u - card->extra.y;
    describe(self);
    form_clear(&card->buttons);
    dialog_add_button(&card->buttons, &buttons[first], top, true);
    dialog_add_row(&card->buttons, &buttons[first + 1], COUNT_OF(buttons) - first - 1, row,
                   GAP * u);
}

void puzzle_draw_award(canvas *c, const ui_context *ui, puzzle_grade grade, vec at, float radius,
                       float age)
{
    const theme *colors = ui->theme;
    const float scale = ui->reduced_motion ? 1 : ease_pop(age / POP_SECONDS);
    const float turn = ui->reduced_motion ? 0 : ease_out(age / (3 * POP_SECONDS));
    const float side = 1.2F * radius;
    for (int i = 0; grade == PUZZLE_CROWNED && i < RAYS; i++) {
        const vec way = vec_from_angle(((float)i + turn) * 2 * PI / RAYS);
        shape_pointer(c, vec_along(at, way, 0.84F * radius * scale), way, 0.3F * radius * scale,
                      colors->primary);
    }
    shape_disc(c, at, 0.8F * radius * scale,
               grade == PUZZLE_CROWNED ? colors->primary : colors->raised);
    shape_disc(c, at, 0.71F * radius * scale, colors->panel);
    art_sprite(c, colors, standing_sprite(grade), rect_around(at, side, side), scale);
}

void puzzle_card_draw(canvas *c, const ui_context *ui, const puzzle_screen *self)
{
    const rect stand = self->card.extra;
    dialog_draw(c, ui, &self->card);
    puzzle_draw_award(c, ui, puzzle_screen_grade(self), rect_centre(stand), 0.48F * stand.h,
                      3 * POP_SECONDS);
}
