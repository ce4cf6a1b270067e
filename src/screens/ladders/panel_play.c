/* The whole table: the world, the board with its tokens, and the panel beside it. */
#include "screens/ladders/draw.h"
#include "screens/ladders/panel.h"
#include "ui/art.h"
#include "ui/menu.h"

static const float VICTORY_HOPS = 5;  /* While the confetti falls. */
static const float LEAST_CHART = 100; /* In units. With less room, the log stays. */
static const float SCENERY_TUCK = 50; /* How far scenery may reach under the board, in units. */

/* Marks the token whose turn it is with a ring round its feet and an arrow over its head. */
static void draw_marker(canvas *c, const theme *colors, const viewport *view, pose token)
{
    const float radius = token.radius * view->cell * (1 - token.swallowed);
    const vec at = vec_add(viewport_point(view, token.at), (vec){0, 0.95F * radius});
    shape_ellipse(c, at, (vec){1, 0}, (vec){1.4F * radius, 0.6F * radius}, colors->on_square);
    shape_ellipse(c, at, (vec){1, 0}, (vec){1.3F * radius, 0.51F * radius}, colors->goal);
    const vec above = {at.x, at.y - 2.7F * radius};
    shape_pointer(c, above, (vec){0, 1}, 0.95F * radius, colors->on_square);
    shape_pointer(c, above, (vec){0, 1}, 0.7F * radius, colors->goal);
}

static void draw_winner(canvas *c, const ui_context *ui, const viewport *view,
                        const ladders_play *live, int seat)
{
    pose token = roll_animation_pose(&live->view, seat);
    const float hops = VICTORY_HOPS * live->at_rest / CONFETTI_SECONDS;
    token.lift = ui->reduced_motion ? 0 : 0.3F * ease_pulse(hops - floorf(hops));
    ladders_draw_pose(c, ui->theme, view, token, ladders_play_animal(live, seat));
    const vec brow = {token.at.x, token.at.y - token.lift - 1.15F * token.radius};
    const float side = 1.4F * token.radius * view->cell;
    art_sprite(c, ui->theme, "ladders/crown", rect_around(viewport_point(view, brow), side, side),
               1);
}

static void draw_tokens(canvas *c, const ui_context *ui, const viewport *view,
                        const ladders_play *live)
{
    const roll_animation *anim = &live->view;
    const int active = ladders_play_seat(live);
    const bool ended = ladders_play_has_ended(live);
    canvas_clip(c, view->scrolls ? view->field : rect_grow(view->field, 2 * view->cell));
    if (!ended && (anim->act == ROLL_ACT_AT_REST || anim->act == ROLL_ACT_TUMBLE ||
                   anim->act == ROLL_ACT_WAIT)) {
        draw_marker(c, ui->theme, view, roll_animation_pose(anim, active));
    }
    panel_draw_guide(c, ui->theme, view, live);
    for (int i = 1; i <= anim->shown.players; i++) {
        const int seat = (active + i) % anim->shown.players; /* The active token goes on top. */
        if (ended && seat == active) {
            draw_winner(c, ui, view, live, seat);
        } else {
            ladders_draw_pose(c, ui->theme, view, roll_animation_pose(anim, seat),
                              ladders_play_animal(live, seat));
        }
    }
    canvas_unclip(c);
}

viewport panel_viewport(const panel *places, const ui_context *ui, const ladders_play *live)
{
    return viewport_aim(live->view.layout.board, places->board, ui->unit, live->view.focus);
}

void panel_draw_play(canvas *c, const ui_context *ui, const panel *places, rect dice,
                     const ladders_play *live)
{
    const sp_dice_shape shape = ladders_play_dice(live);
    const world *place = ladders_world(ui, &live->match.setup);
    const viewport view = panel_viewport(places, ui, live);
    world_draw_scenery(c, ui, place, rect_grow(view.field, -SCENERY_TUCK * ui->unit));
    ladders_draw_live_board(c, ui, &view, roll_animation_appetite(&live->view, shape));
    ladders_draw_start(c, ui, &view, live->view.shown.players, place->floor[0]);
    menu_draw_card(c, ui, places->card);
    draw_tokens(c, ui, &view, live);
    panel_draw_heading(c, ui, places->heading, live);
    panel_draw_players(c, ui, places->players, live);
    const bool ended = ladders_play_has_ended(live);
    if (dice.w > 0) {
        ladders_draw_dice(c, ui->theme, dice, shape,
                          ended ? live->winning_roll.faces : live->view.roll.faces,
                          roll_animation_tumble(&live->view));
    }
    if (ended && !live->match.setup.hides_chances && places->log.h >= LEAST_CHART * ui->unit) {
        panel_draw_chart(c, ui, places->log, live);
    } else {
        panel_draw_log(c, ui, places->log, live);
    }
    if (ended && live->match.setup.places && live->view.shown.players > 1) {
        panel_draw_podium(c, ui, places->board, live);
    }
    if (ended) {
        canvas_clip(c, view.field);
        art_confetti(c, ui, view.field, live->at_rest);
        canvas_unclip(c);
    }
}
