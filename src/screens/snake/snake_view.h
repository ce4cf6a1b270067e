/*
 * What a game of Snake looks like at this instant: where the snakes are between two ticks, and
 * which effects are running. It follows the rules' events and never affects them.
 */
#ifndef SCREENS_SNAKE_SNAKE_VIEW_H
#define SCREENS_SNAKE_SNAKE_VIEW_H

#include "options/snake_setup.h"
#include "screens/snake/item_effects.h"
#include "screens/snake/senses.h"
#include "screens/snake/trail.h"
#include "ui/world.h"

/* A snake. Ages are in seconds. */
typedef struct actor {
    trail path;
    sp_snake_event last; /* What the latest tick of its life did. */
    bool grew;           /* In that tick its tail stayed where it was. */
    bool turned;         /* In that tick its tail became its head. */
    sp_dir intent;       /* The turn that waits for the next tick, if any. */
    float angle;         /* Of the head, which swings towards its course. */
    float lag;           /* How far the head is drawn behind the middle of its cell, 0 to 1. */
    vec nudge;           /* How far the head is pushed aside by a bump, in cells. */
    float since_meal;
    sp_cell meal;
    float since_prize;
    sp_cell prize;
    float since_points;
    sp_cell scored;   /* Where it last gained points. */
    int64_t points;   /* How many. */
    bool bonus;       /* They were more than its food is worth. */
    float since_warp; /* Or since it came back to the board. */
    float since_crash;
    bool gone; /* It crashed and the game went on, so it fades away. */

    float mouth; /* How far open it is, 0 to 1. */
    bool worried;
    passage passage; /* The teleport that it is coming to. */

    trail uncut; /* The body as it lay before it last shrank. */
    size_t kept; /* How many segments that left. The others wither away. */
    float since_cut;
} actor;

typedef struct snake_view {
    const sp_snake_game *game;
    actor snakes[SP_SNAKE_MAX_SNAKES];
    size_t count; /* Of snakes: those in the seats, and then any twin. */
    size_t focus; /* The snake that a camera follows. */
    bool shared;  /* Several people are watching, so a camera shows all that it can. */
    item_effects effects;
    float lag; /* The share of the latest tick that has yet to be shown. */
    float since_end;
    float idle_phase; /* Goes round from 0 to 1, with a flick of the tongue and then a blink. */
    float since_best;
    int world; /* The set-up's option, or 0 for automatic. A reset keeps this and the next. */
    uint64_t variety; /* Which world is the automatic one. */
    /*
     * Which of the theme's skins each seat wears. A reset keeps them, unless all are still 0: then
     * each seat gets the skin of its own number.
     */
    size_t skins[SP_SNAKE_MAX_SNAKES];
    bool dressed; /* The first seat is a person's, so it wears the player's outfit. */
    bool exact;   /* Every cell counts, so no false tail or warning of a portal covers one. */
} snake_view;

/* Shows `game` as it stands. `s` starts from zero. Fails without memory. */
bool snake_view_reset(snake_view *s, const sp_snake_game *game);
void snake_view_release(snake_view *s);

/*
 * Sets `world`, `variety`, `skins`, `dressed` and `exact` for a set-up. `stage` is a campaign's
 * maze, from 0.
 */
void snake_view_set_world(snake_view *s, const snake_setup *setup, int stage);

/* Returns the world that the game is drawn in. */
static inline const world *snake_view_world(const ui_context *ui, const snake_view *s)
{
    return world_choose(ui, s->world, s->variety);
}

/* Marks a new best, with a burst of stars round the head that lasts BEST_SECONDS. */
void snake_view_celebrate(snake_view *s);

/* Follows a tick, given an event for each snake, a twin included. Fails without memory. */
bool snake_view_follow(snake_view *s, const sp_snake_event *events);

/*
 * Runs the effects on, and puts the snakes `progress` of the way from the latest tick to the next.
 * Returns whether any effect has yet to finish.
 */
bool snake_view_animate(snake_view *s, float seconds, float progress);

/*
 * Returns how many cells long to draw a snake. One that has yet to grow to its starting length
 * trails a short tail over free cells, which its first moves make real.
 */
double snake_view_length(const snake_view *s, size_t snake);

/* Returns whether a snake has hit something itself, and was not just brought down by its twin. */
bool snake_view_has_hit(const snake_view *s, size_t snake);

/* Returns how dark it is away from heads and food, from 0 to 1. It lifts when the game ends. */
float snake_view_darkness(const snake_view *s);

/* Returns how much of a snake is left to see: 1, until it has left the board and fades to 0. */
float snake_view_presence(const actor *snake);

/* These return how far out the tongues are, and how far shut the eyes, from 0 to 1. */
float snake_view_tongue(const snake_view *s);
float snake_view_blink(const snake_view *s);

static inline const actor *snake_view_focus(const snake_view *s)
{
    return &s->snakes[s->focus];
}

/* Returns a direction as a unit vector on the screen. */
vec dir_vector(sp_dir dir);

/* Returns a direction as an angle, clockwise from the right. */
float dir_angle(sp_dir dir);

#define MEAL_SECONDS 0.45F
#define PRIZE_SECONDS 0.6F
#define POINTS_SECONDS 0.8F
#define WARP_SECONDS 0.6F
#define DAZE_SECONDS 0.9F
#define CRASH_SECONDS 0.45F
#define BEST_SECONDS 1.4F
#define CUT_SECONDS 0.6F

#endif
