/* How the set-up looks. */
#include "screens/ladders/setup.h"

#include <stdio.h>
#include <string.h>

#include "report/rule_words.h"
#include "screens/ladders/draw.h"
#include "screens/ladders/ladders_play.h"
#include "screens/ladders/setup_seats.h"
#include "ui/art.h"
#include "ui/menu.h"

/* In units. */
static const float TILE_MARGIN = 7;
static const float LINE = 17;
static const float LOWEST_UPRIGHT_TILE = 72; /* A lower one has its picture beside its title. */
static const float WIDEST_SMALL_TILE = 110;
static const float CARD_TOKEN = 17;

static rect square_in(rect area)
{
    const float side = floorf(lesser(area.w, area.h));
    return rect_around(rect_centre(area), side, side);
}

/* Returns false if the board has too many squares to be seen in `area`. */
static bool draw_board_in(canvas *c, const ui_context *ui, const sp_ladders_board *board, rect area)
{
    const viewport view = viewport_fit(board, area);
    const bool fits = view.cell * (float)view.layout.columns <= area.w + 1 &&
                      view.cell * (float)view.layout.rows <= area.h + 1;
    if (fits) {
        ladders_draw_board(c, ui, &view);
    }
    return fits;
}

static void draw_world(canvas *c, const ui_context *ui, const world *place, rect area)
{
    canvas_rounded(c, area, 9 * ui->unit, place->ground);
    if (place->scenery.count > 0) {
        world_draw_sprite(c, place, place->scenery.names[0], square_in(area), 0.9F);
    }
}

static void draw_picture(canvas *c, const ui_context *ui, const setup_tile *tile, rect area)
{
    if (tile->place != NULL) {
        draw_world(c, ui, tile->place, area);
    } else if (tile->board == NULL ||
               !draw_board_in(c, ui, tile->board, rect_grow(area, -2 * ui->unit))) {
        art_sprite(c, ui->theme, tile->sprite, square_in(area), 1);
    }
}

static void draw_low_tile(canvas *c, const ui_context *ui, rect inner, const setup_tile *tile,
                          text_style style)
{
    if (tile->sprite[0] != '\0' || tile->place != NULL) {
        const float side = lesser(inner.h + TILE_MARGIN * ui->unit, 0.34F * inner.w);
        draw_picture(c, ui, tile, (rect){inner.x, rect_centre(inner).y - side / 2, side, side});
        inner.x += side + 2 * ui->unit;
        inner.w -= side + 2 * ui->unit;
    }
    text_draw(c, rect_centre(inner), ui_within(style, inner.w), tile->title);
}

/* The words are stacked from the foot, and a title that is too long takes two lines. */
static void draw_upright_tile(canvas *c, const ui_context *ui, rect inner, const setup_tile *tile,
                              text_style style)
{
    const float line = LINE * ui->unit;
    const float middle = rect_centre(inner).x;
    style.max_width = inner.w + TILE_MARGIN * ui->unit;
    if (tile->remark[0] != '\0') {
        inner.h -= line;
        text_draw(c, (vec){middle, inner.y + inner.h + line / 2},
                  ui_within(ui_bold(ui, 13, style.paint, ALIGN_CENTRE), style.max_width),
                  tile->remark);
    }
    char title[WIDGET_TEXT_SIZE];
    memcpy(title, tile->title, sizeof title);
    char *gap = strchr(title + strlen(title) / 2, ' ');
    if (gap != NULL && text_width(c, style, title) > style.max_width) {
        inner.h -= line;
        text_draw(c, (vec){middle, inner.y + inner.h + line / 2}, style, gap + 1);
        *gap = '\0';
    }
    inner.h -= line;
    text_draw(c, (vec){middle, inner.y + inner.h + line / 2}, style, title);
    inner.h -= 3 * ui->unit;
    draw_picture(c, ui, tile, inner);
}

static void draw_tile(canvas *c, const ui_context *ui, const widget *w, const setup_tile *tile)
{
    const theme *colors = ui->theme;
    const float u = ui->unit;
    const bool hollow = tile->hollow || w->disabled;
    const bool low = w->area.w > (w->area.h < LOWEST_UPRIGHT_TILE * u ? 1.4F : 2.4F) * w->area.h;
    if (hollow) {
        canvas_outline(c, w->area, w->corner, 2 * u, colors->raised);
    } else {
        canvas_rounded(c, w->area, w->corner,
                       tile->on ? color_mix(colors->panel, colors->accent, 0.2F) : colors->raised);
    }
    const float size = w->area.w < WIDEST_SMALL_TILE * u ? TEXT_SMALL - 1 : TEXT_BODY - 1;
    const text_style style = ui_bold(ui, size, hollow ? colors->muted : colors->text, ALIGN_CENTRE);
    (low ? draw_low_tile : draw_upright_tile)(c, ui, rect_grow(w->area, -TILE_MARGIN * u), tile,
                                              style);
    if (tile->on) {
        const float inset = (low ? 4 : 10) * u;
        menu_draw_tick(c, ui, (vec){w->area.x + w->area.w - inset, w->area.y + inset});
    }
}

/* Draws the board in its world, with the players waiting under it. */
static void draw_scene(canvas *c, const ui_context *ui, rect area, const setup_trial *t)
{
    const float radius = CARD_TOKEN * ui->unit;
    const int players = seating_count(&t->setup);
    canvas_clip_rounded(c, area, 0.7F * MENU_CARD_CORNER * ui->unit);
    world_draw_scenery(c, ui, ladders_world(ui, &t->setup), (rect){0});
    canvas_unclip(c);
    area.h -= 2.2F * radius;
    draw_board_in(c, ui, t->board, rect_grow(area, -radius));
    const float pitch = lesser(2.7F * radius, (area.w - radius) / (float)MAX(players, 1));
    for (int seat = 0; seat < players; seat++) {
        const vec at = {rect_centre(area).x + pitch * ((float)seat - (float)(players - 1) / 2),
                        area.y + area.h + 0.7F * radius};
        ladders_draw_token(c, ui->theme, at, radius, ladders_setup_token(&t->setup, seat));
    }
}

static void draw_card(canvas *c, const ui_context *ui, const setup_screen *self)
{
    const setup_trial *t = &self->latest;
    if (t->board == NULL) {
        showcase_draw_absence(c, ui, self->places.card, t->problem.message, ui->theme->danger);
        return;
    }
    char heading[2 * WIDGET_TEXT_SIZE];
    char detail[WIDGET_TEXT_SIZE] = "These choices cannot be played";
    snprintf(heading, sizeof heading, "%s · %d squares",
             board_list_entry(&self->boards, board_list_chosen(&self->boards, &t->setup)).title,
             sp_ladders_board_squares(t->board));
    if (t->course != NULL) {
        const double turns = round(sp_ladders_course_mean_turns(t->course));
        snprintf(detail, sizeof detail, "About %.0f turn%s to the castle", turns,
                 turns > 1 ? "s" : "");
    }
    draw_scene(c, ui, self->places.picture, t);
    showcase_draw_caption(c, ui, &self->places, heading, detail);
}

/* With nothing else to say, it says the rules. */
static void draw_note(canvas *c, const ui_context *ui, const setup_screen *self,
                      const ladders_setup *setup)
{
    const widget *focused = form_focused(&self->widgets);
    const char *warning = focused->why_not;
    if (warning == NULL && self->latest.board != NULL) {
        warning = setup_problem(self) != NULL ? setup_problem(self)
                                              : sp_ladders_board_warning(self->latest.board, 0);
    }
    char rules[RULE_WORDS_SIZE];
    rule_words_summary(ladders_setup_rules(setup), rules);
    const char *hint = focused->hint != NULL ? focused->hint : rules;
    showcase_draw_note(c, ui, &self->places, warning != NULL ? warning : hint,
                       warning != NULL ? ui->theme->danger : ui->theme->muted);
}

void setup_draw(const setup_screen *self, const app_context *app, canvas *c)
{
    static const char *const TITLES[] = {"Snakes and Ladders", "Choose a board", "Take a seat",
                                         "Choose a world", "House rules"};
    const ui_context *ui = &app->ui;
    const form *f = &self->widgets;
    showcase_draw(c, ui, &self->places, TITLES[self->page]);
    for (size_t i = 0; i < self->heading_count; i++) {
        text_draw(c, self->headings[i].at, ui_bold(ui, TEXT_BODY, ui->theme->muted, ALIGN_LEFT),
                  self->headings[i].text);
    }
    for (size_t i = 0; i < f->count; i++) {
        if (f->widgets[i].kind == WIDGET_TILE) {
            draw_tile(c, ui, &f->widgets[i], &self->tiles[i]);
        }
    }
    scroller_draw(c, ui, &self->list);
    draw_card(c, ui, self);
    draw_note(c, ui, self, &app->ladders);
    form_draw(c, ui, f);
}
