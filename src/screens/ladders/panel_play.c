/* The whole table: the board with its tokens, and the panel beside it. */
#include "screens/ladders/draw.h"
#include "screens/ladders/panel.h"
#include "ui/art.h"

static void draw_tokens(canvas *c, const ui_context *ui, const viewport *view,
                        const roll_animation *s)
{
    const int active = roll_animation_active_seat(s);
    canvas_clip(c, view->scrolls ? view->field : rect_grow(view->field, view->cell));
    for (int i = 1; i <= s->shown.players; i++) {
        const int seat = (active + i) % s->shown.players; /* The active token goes on top. */
        const pose token = roll_animation_pose(s, seat);
        const vec at = viewport_point(view, token.at);
        const float radius = token.radius * view->cell;
        if (seat == active) {
            shape_disc(c, at, 1.24F * radius, ui->theme->accent);
        }
        ladders_draw_token(c, ui->theme, at, radius, seat);
    }
    canvas_unclip(c);
}

void panel_draw_play(canvas *c, const ui_context *ui, const panel *places, rect dice,
                     const ladders_play *t, bool with_chances)
{
    const viewport view =
        viewport_aim(t->view.layout.board, places->board, ui->unit, t->view.focus);
    ladders_draw_board(c, ui, &view);
    draw_tokens(c, ui, &view, &t->view);
    panel_draw_heading(c, ui, places->heading, t);
    panel_draw_players(c, ui, places->players, t, with_chances);
    if (ladders_play_has_ended(t)) {
        panel_draw_chart(c, ui, places->log, &t->odds);
        canvas_clip(c, view.field);
        art_confetti(c, ui, view.field, t->at_rest);
        canvas_unclip(c);
    } else {
        ladders_draw_dice(c, ui->theme, dice, t->match.setup.rules.dice, t->view.roll.faces,
                          roll_animation_tumble(&t->view));
        panel_draw_log(c, ui, places->log, t);
    }
}
