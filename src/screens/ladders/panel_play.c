/* The whole table: the board with its tokens, and the panel beside it. */
#include "screens/ladders/draw.h"
#include "screens/ladders/panel.h"
#include "ui/art.h"

static void draw_tokens(canvas *c, const ui *look, const viewport *view, const show *s)
{
    const int active = show_active_seat(s);
    canvas_clip(c, view->scrolls ? view->field : rect_grow(view->field, view->cell));
    for (int i = 1; i <= s->shown.players; i++) {
        const int seat = (active + i) % s->shown.players; /* The active token goes on top. */
        const pose token = show_pose(s, seat);
        const vec at = viewport_point(view, token.at);
        const float radius = token.radius * view->cell;
        if (seat == active) {
            shape_disc(c, at, 1.24F * radius, look->theme->accent);
        }
        ladders_draw_token(c, look->theme, at, radius, seat);
    }
    canvas_unclip(c);
}

void panel_draw_table(canvas *c, const ui *look, const panel *places, rect dice, const table *t,
                      bool with_chances)
{
    const viewport view =
        viewport_aim(t->view.layout.board, places->board, look->unit, t->view.focus);
    ladders_draw_board(c, look, &view);
    draw_tokens(c, look, &view, &t->view);
    panel_draw_heading(c, look, places->heading, t);
    panel_draw_players(c, look, places->players, t, with_chances);
    if (table_has_ended(t)) {
        panel_draw_chart(c, look, places->log, &t->odds);
        canvas_clip(c, view.field);
        art_confetti(c, look, view.field, t->at_rest);
        canvas_unclip(c);
    } else {
        ladders_draw_dice(c, look->theme, dice, t->match.setup.rules.dice, t->view.roll.faces,
                          show_tumble(&t->view));
        panel_draw_log(c, look, places->log, t);
    }
}
