/*
 * A roll acted out: the dice tumble, and the token hops, climbs and slides. The rules have already
 * decided all of it, so skipping to the end changes nothing.
 */
#ifndef SCREENS_LADDERS_ROLL_ANIMATION_H
#define SCREENS_LADDERS_ROLL_ANIMATION_H

#include "platform/sound.h"
#include "screens/ladders/grid.h"

typedef enum roll_animation_act {
    ROLL_ACT_AT_REST,
    ROLL_ACT_TUMBLE,
    ROLL_ACT_WAIT, /* The dice lie still, until a person says where the token goes. */
    ROLL_ACT_HOP,
    ROLL_ACT_JUMP,
    ROLL_ACT_BALK,  /* The token shakes, because it may not move. */
    ROLL_ACT_RETURN /* Tokens fly back, after a cancelled turn or a bump. */
} roll_animation_act;

typedef struct roll_animation {
    grid layout;
    sp_ladders_position shown; /* Where the tokens were when this act began. */
    sp_ladders_position goal;
    sp_ladders_roll roll;
    roll_animation_act act;
    float time, duration; /* Of this act, in seconds. */
    int hops, jumps;      /* How many are done. */
    int target;           /* The square that this hop or jump ends on. */
    vec focus;            /* What a scrolling board looks at. */
    bool reduced_motion;  /* Tokens slide and do not hop, and dice do not spin. */
    bool waits;           /* After the tumble. */
    int watched; /* The square that the view looks at while it waits, or 0 for the token. */
    cues heard;
} roll_animation;

/* Shows a game as it stands. */
void roll_animation_reset(roll_animation *anim, const sp_ladders_game *game);

/* Begins to act out the roll that `game` has just played. */
void roll_animation_begin(roll_animation *anim, const sp_ladders_game *game,
                          const sp_ladders_roll *roll);

/* Ends the tumble at once. The token sets off, unless it `waits`. */
void roll_animation_end_tumble(roll_animation *anim);

/* Return how many squares the roll counts out, and the one that it reaches at a count, from 1. */
int roll_animation_steps(const roll_animation *anim);
int roll_animation_step(const roll_animation *anim, int count);

/* Returns whether anything is still moving, the view of a scrolling board included. */
bool roll_animation_advance(roll_animation *anim, float seconds);
void roll_animation_skip(roll_animation *anim);

/* Returns the seat that is moving, or else the one that is to roll. */
int roll_animation_active_seat(const roll_animation *anim);

/* Returns the share of the dice's tumbling that is left. */
float roll_animation_tumble(const roll_animation *anim);

#define TOKEN_RADIUS 0.31F /* In squares, when it has one to itself. */

/* A token as it is drawn. Lengths are in squares. */
typedef struct pose {
    vec at; /* On the board, under it. */
    float radius;
    float lift;
    float squash;    /* From -1, stretched tall, to 1, flattened. */
    float lean;      /* Clockwise, in radians. */
    float swallowed; /* From 0 to 1, when it is wholly inside a snake. */
} pose;

pose roll_animation_pose(const roll_animation *anim, int seat);

/* What the snakes are up to. At zero they are all at ease. */
typedef struct appetite {
    int first, last; /* Those whose heads are on these squares open their mouths. */
    int fed;         /* The head of the one that has a token inside it. */
    float along;     /* How far down the token is, from 0 to 1. */
    float bulge;     /* How much it swells the snake, from 0 to 1. */
} appetite;

/* Snakes gape at the active token while a throw of `dice` could feed it to them. */
appetite roll_animation_appetite(const roll_animation *anim, sp_dice_shape dice);

#endif
