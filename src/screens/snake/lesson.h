/* How to steer, as a picture: the keys or the pad, and a swipe. The first stage begins with it. */
#ifndef SCREENS_SNAKE_LESSON_H
#define SCREENS_SNAKE_LESSON_H

#include "ui/ui.h"

/* In units. */
static const vec LESSON_SIZE = {320, 164};

void lesson_draw(canvas *c, const ui_context *ui, vec centre, const char *heading);

#endif
