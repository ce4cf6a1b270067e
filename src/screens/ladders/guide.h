/*
 * What helps a person to move their own token: the squares on offer, a cursor for keys and pad, and
 * a count of the squares, one by one. No drawing.
 */
#ifndef SCREENS_LADDERS_GUIDE_H
#define SCREENS_LADDERS_GUIDE_H

#include "platform/action.h"
#include "screens/ladders/roll_animation.h"

enum {
    GUIDE_CHOICES = 2
};

/* Start from zero. */
typedef struct guide {
    int landings[GUIDE_CHOICES]; /* Where each of two dice would take the token, before any jump. */
    int cursor;                  /* A square. */
    bool has_cursor;             /* An arrow has moved it, so it is drawn. */
    int counted;                 /* How many squares have been counted out. */
    float since;                 /* Seconds since the latest of them. */
} guide;

/* Moves the cursor to the next square that way, if there is one. */
void guide_move(guide *g, const grid *layout, arrow way);

/* Begins to count out the squares of the roll that `anim` waits to show, unless it has begun. */
void guide_count(guide *g, roll_animation *anim);

/* Counts on, with the cursor and the view following. Returns whether there is more to count. */
bool guide_advance(guide *g, roll_animation *anim, float seconds);

#endif
