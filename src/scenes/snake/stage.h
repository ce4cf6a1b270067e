/*
 * What a game of Snake looks like at this instant: where the snake is between two ticks, and which
 * effects are running. It follows the rules' events and never affects them.
 */
#ifndef SCENES_SNAKE_STAGE_H
#define SCENES_SNAKE_STAGE_H

#include "platform/geometry.h"
#include "scenes/snake/trail.h"

typedef struct actor {
    trail path;
    sp_snake_event last; /* What the latest tick did. */
    sp_dir intent;       /* The turn that waits for the next tick, if any. */
    float angle;         /* Of the head, which swings towards its course. */
    float since_meal;    /* In seconds. */
    sp_cell meal;
} actor;

typedef struct stage {
    const sp_snake_game *game;
    actor snake;
    float progress;    /* From the latest tick to the next, 0 to 1. */
    float since_start; /* In seconds, as are the rest. */
    float since_end;
    float tongue_phase;
} stage;

/* Shows `game` as it stands. `s` starts from zero. Fails without memory. */
bool stage_reset(stage *s, const sp_snake_game *game);
void stage_release(stage *s);

/* Follows a tick. Fails without memory. */
bool stage_follow(stage *s, const sp_snake_event *event);

/* Runs the effects on. Returns whether any has yet to finish. */
bool stage_animate(stage *s, float seconds);

/* Returns how far the head is drawn behind the middle of its cell, from 0 to 1. */
static inline float stage_lag(const stage *s)
{
    return s->snake.last.moved ? 1 - s->progress : 0;
}

/* Returns a direction as a unit vector on the screen. */
vec dir_vector(sp_dir dir);

#define MEAL_SECONDS 0.45F
#define CRASH_SECONDS 0.45F

#endif
