/* A picture of a stored game as it last stood, and what a list says about it. */
#ifndef SCREENS_THUMBNAIL_H
#define SCREENS_THUMBNAIL_H

#include <stdatomic.h>

#include "record/record.h"
#include "screens/snake/preview.h"

/* Start from zero. It keeps the last position, and none of the moves. */
typedef struct thumbnail {
    char label[256]; /* Empty if the game does not open. */
    size_t length;
    bool can_race;
    preview snake;
    sp_ladders_course *course;
    int world, seats;
    int squares[SP_LADDERS_MAX_PLAYERS], animals[SP_LADDERS_MAX_PLAYERS];
} thumbnail;

/*
 * Plays a record through, which need not have been verified. It is slow for a long game, and may be
 * called on any thread. There is no picture if the record breaks the rules, or `*unwanted` is set.
 */
void thumbnail_make(thumbnail *t, record *game, const atomic_bool *unwanted);
void thumbnail_release(thumbnail *t);

/* For NULL, or with no picture, it draws a frame with a play sign. */
void thumbnail_draw(canvas *c, const ui_context *ui, rect area, const thumbnail *t);

/* Draws any game of Snake, with an edge and corners that suit the size of `area`. */
void thumbnail_draw_snake(canvas *c, const ui_context *ui, rect area, const snake_view *view);

#endif
