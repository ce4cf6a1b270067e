/* What is shown over a game of Snake while it is not running. It all keeps clear of the head. */
#ifndef SCENES_SNAKE_OVERLAY_H
#define SCENES_SNAKE_OVERLAY_H

#include "scenes/snake/camera.h"

/* Returns the area round the head that must stay visible. */
rect overlay_head_area(const ui *look, const camera *view, const stage *s);

/* Draws a short notice, on the side of the board away from the head. */
void overlay_notice(canvas *c, const ui *look, const camera *view, const stage *s,
                    const char *title, const char *detail);

/* Draws arrows ahead of the head, to show which way it will go. */
void overlay_heading(canvas *c, const ui *look, const camera *view, const stage *s);

/* Draws the score and the best side by side in `area`. */
void overlay_result(canvas *c, const ui *look, rect area, int64_t score, int64_t best, bool counts);

#define OVERLAY_RESULT_HEIGHT 96

#endif
