/* A snake's gauges in the bar, each as an icon from assets/hud and a meter. */
#ifndef SCREENS_SNAKE_HUD_GAUGES_H
#define SCREENS_SNAKE_HUD_GAUGES_H

#include <serpentine/snake.h>

#include "ui/world.h"

/* Draws a meter that is `filled` from 0 to 1. */
void hud_draw_meter(canvas *c, const world *place, rect track, float filled);

/* Shares `area` among the gauges of a snake, and returns whether it has any. */
bool hud_draw_gauges(canvas *c, const ui_context *ui, const world *place, rect area,
                     const sp_snake_game *game, size_t snake);

#endif
