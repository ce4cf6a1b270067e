/* The prompts over a game of Snake: labels, notices and keys. */
#ifndef SCREENS_SNAKE_OVERLAY_H
#define SCREENS_SNAKE_OVERLAY_H

#include "screens/snake/camera.h"
#include "screens/snake/ghost.h"

/* Names the ghost, and, while the game is held, shows whose each snake is and where it heads. */
void overlay_draw_labels(canvas *c, const ui_context *ui, const camera *view, const play *live,
                         const ghost *rival_run);

/*
 * Draws the line of keys, and what the game is waiting for, where that covers nothing. The rule
 * `explained`, unless it is NULL, takes the place of the keys.
 */
void overlay_draw_prompts(canvas *c, const ui_context *ui, const camera *view, const play *live,
                          const sp_snake_rule *explained);

/* Says how to try a stage again, before its card has come. */
void overlay_draw_retry(canvas *c, const ui_context *ui, const play *live);

/* Draws the line of keys for a card. */
void overlay_draw_card_hints(canvas *c, const ui_context *ui, const play *live);

#endif
