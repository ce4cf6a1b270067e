/* The tags that say whose each snake is while a game is held. */
#ifndef SCREENS_SNAKE_NAME_TAGS_H
#define SCREENS_SNAKE_NAME_TAGS_H

#include "screens/snake/camera.h"
#include "screens/snake/play.h"

typedef struct name_tag {
    size_t seat;
    vec head;
    rect area;
} name_tag;

/*
 * Moves each tag to the nearest place inside `bounds` that is clear of the tags before it, and of a
 * square of `head_side` round every head. A tag with no such place stays where it is.
 */
void name_tags_spread(name_tag *tags, size_t count, float head_side, rect bounds);

void name_tags_draw(canvas *c, const ui_context *ui, const camera *view, const play *live);

#endif
