/*
 * What a game of Snake looks like at this instant: where the snakes are between two ticks, and
 * which effects are running. It follows the rules' events and never affects them.
 */
#ifndef SCREENS_SNAKE_SNAKE_VIEW_H
#define SCREENS_SNAKE_SNAKE_VIEW_H

#include "gfx/geometry.h"
#include "screens/snake/trail.h"

/* Ages are in seconds. */
typedef struct actor {
    trail path;
    sp_snake_event last; /* What the latest tick of its life did. */
    sp_dir intent;       /* The turn that waits for the next tick, if any. */
    float angle;         /* Of the head, which swings towards its course. */
    float lag;           /* How far the head is drawn behind the middle of its cell, 0 to 1. */
    float since_meal;
    sp_cell meal;
    float since_crash;
    bool gone; /* It crashed and the game went on, so it fades away. */
} actor;

/* Something that has just been put on the board, and is popping in. */
typedef struct arrival {
    sp_cell cell;
    float age;
} arrival;

enum {
    SNAKE_VIEW_MAX_ITEMS = 4 * SP_SNAKE_MAX_FOODS + 1 /* Pairs, their twins, and the newest wall. */
};

typedef struct snake_view {
    const sp_snake_game *game;
    actor snakes[SP_SNAKE_MAX_SNAKES];
    size_t count;
    size_t focus; /* The snake that a camera follows. */
    bool shared;  /* Several people are watching, so a camera shows all that it can. */
    arrival items[SNAKE_VIEW_MAX_ITEMS];
    size_t item_count;
    float since_end;
    float tongue_phase;
} snake_view;

/* Shows `game` as it stands. `s` starts from zero. Fails without memory. */
bool snake_view_reset(snake_view *s, const sp_snake_game *game);
void snake_view_release(snake_view *s);

/* Follows a tick, given an event for each snake. Fails without memory. */
bool snake_view_follow(snake_view *s, const sp_snake_event *events);

/*
 * Runs the effects on, and puts the snakes `progress` of the way from the latest tick to the next.
 * Returns whether any effect has yet to finish.
 */
bool snake_view_animate(snake_view *s, float seconds, float progress);

/* Returns how large to draw the thing on `cell`, which is 1 once it has popped in. */
float snake_view_growth(const snake_view *s, sp_cell cell);

static inline const actor *snake_view_focus(const snake_view *s)
{
    return &s->snakes[s->focus];
}

/* Returns a direction as a unit vector on the screen. */
vec dir_vector(sp_dir dir);

#define MEAL_SECONDS 0.45F
#define CRASH_SECONDS 0.45F

#endif
