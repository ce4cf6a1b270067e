/*
 * What surrounds the board in play: the scenery, and the bar with the score, goal, best and clock.
 */
#ifndef SCREENS_SNAKE_HUD_H
#define SCREENS_SNAKE_HUD_H

#include "screens/snake/best_run.h"
#include "screens/snake/ghost.h"

/* In a tall window the bar has two rows. */
static inline bool hud_is_tall(const ui_context *ui)
{
    return ui->size.y > ui->size.x;
}

/* Returns the part of the window that the board may use under the bar. */
rect hud_board_room(const ui_context *ui);

/* Draws the ground, and the scenery round the board's usual place. Call it first. */
void hud_draw_scenery(canvas *c, const ui_context *ui, const snake_view *s);

/* Writes the bar's title. `pilot_speed` is 0 unless the autopilot plays. */
void hud_write_title(const snake_match *m, int pilot_speed, char *text, size_t size);

/* Draws the bar. `best` and `rival_run` may be NULL. */
void hud_draw(canvas *c, const ui_context *ui, const play *live, const best_run *best,
              const ghost *rival_run);

/* Returns where a press means the pause button. */
rect hud_pause_area(const ui_context *ui);
void hud_draw_pause(canvas *c, const ui_context *ui, const snake_view *s, bool paused);

#endif
