/* The prompts over a game of Snake: labels, notices and keys. They all keep clear of the head. */
#ifndef SCREENS_SNAKE_OVERLAY_H
#define SCREENS_SNAKE_OVERLAY_H

#include "screens/snake/camera.h"
#include "screens/snake/play.h"

/* Returns the area round the head that must stay visible. */
rect overlay_head_area(const ui_context *ui, const camera *view, const snake_view *s);

/* Draws the snakes' headings and labels, and, `with_notice`, what the game is waiting for. */
void overlay_draw(canvas *c, const ui_context *ui, const camera *view, const play *live,
                  bool with_notice);

/* Draws the line of keys for a game in play. */
void overlay_draw_hints(canvas *c, const ui_context *ui, const play *live);

#endif
