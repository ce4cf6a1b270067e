/*
 * A roll acted out: the dice tumble, and the token hops, climbs and slides. The rules have already
 * decided all of it, so skipping to the end changes nothing.
 */
#ifndef SCREENS_LADDERS_ROLL_ANIMATION_H
#define SCREENS_LADDERS_ROLL_ANIMATION_H

#include "platform/sound.h"
#include "screens/ladders/grid.h"

typedef enum show_act {
    SHOW_AT_REST,
    SHOW_TUMBLE,
    SHOW_HOP,
    SHOW_JUMP,
    SHOW_BALK,  /* The token shakes, because it may not move. */
    SHOW_RETURN /* Tokens fly back, after a cancelled turn or a bump. */
} show_act;

typedef struct show {
    grid layout;
    sp_ladders_position shown; /* Where the tokens were when this act began. */
    sp_ladders_position goal;
    sp_ladders_roll roll;
    show_act act;
    float time, duration; /* Of this act, in seconds. */
    int hops, jumps;      /* How many are done. */
    int target;           /* The square that this hop or jump ends on. */
    vec focus;            /* What a scrolling board looks at. */
    bool calm;            /* Tokens slide and do not hop, and dice do not spin. */
    cues heard;
} show;

/* Shows a game as it stands. */
void show_reset(show *s, const sp_ladders_game *game);

/* Begins to act out the roll that `game` has just played. */
void show_begin(show *s, const sp_ladders_game *game, const sp_ladders_roll *roll);

/* Returns whether anything is still moving, the view of a scrolling board included. */
bool show_advance(show *s, float seconds);
void show_skip(show *s);

/* Returns the seat that is moving, or else the one that is to roll. */
int show_active_seat(const show *s);

/* Returns the share of the dice's tumbling that is left. */
float show_tumble(const show *s);

/* A token as it is drawn, in squares. */
typedef struct pose {
    vec at;
    float radius;
} pose;

pose show_pose(const show *s, int seat);

#endif
