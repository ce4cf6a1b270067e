/* Drawing a game of Snake. None of it changes any state. */
#ifndef SCREENS_SNAKE_DRAW_H
#define SCREENS_SNAKE_DRAW_H

#include "screens/snake/camera.h"
#include "screens/snake/play.h"
#include "ui/attire.h"

/* Returns the part of the window that the board may use, between the score and the keys. */
rect snake_board_room(const ui_context *ui);

/* Returns the board with its edge: what scenery must keep clear of. */
rect snake_board_bounds(const ui_context *ui, const camera *view);

/* Draws the board and everything on it, and the snakes of `phantom`, unless NULL, as a ghost. */
void snake_draw_board(canvas *c, const ui_context *ui, camera view, const snake_view *s,
                      const snake_view *phantom);

/* Returns a snake's attire. A twin has its seat's colours, but paler, and nothing else of it. */
attire snake_attire(const ui_context *ui, const snake_view *s, size_t snake);

/* Draws a kind of item for a cell `cell` pixels wide. An apple is the player's fruit. */
void snake_draw_item(canvas *c, const ui_context *ui, const sp_item_kind *kind, vec centre,
                     float cell, float scale);

/* Draws a dot for each round that takes the match, lit for those that a snake has won. */
void snake_draw_wins(canvas *c, vec at, float radius, const snake_match *m, size_t seat,
                     color paint);

/* Draws the minimap, and pointers to food that is out of sight. */
void snake_draw_guides(canvas *c, const ui_context *ui, const camera *view, const snake_view *s);

/* Draws the way that the autopilot means to go. */
void snake_draw_plan(canvas *c, const ui_context *ui, const camera *view, const play *live);

#endif
