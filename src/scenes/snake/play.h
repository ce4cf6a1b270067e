/* A game of Snake in real time: waiting, ticking, pausing and counting back in. It draws nothing.
 */
#ifndef SCENES_SNAKE_PLAY_H
#define SCENES_SNAKE_PLAY_H

#include <stdio.h>

#include "pilot/pilot.h"
#include "record/snake_setup.h"
#include "scenes/snake/stage.h"
#include "scenes/snake/steering.h"
#include "scenes/timing.h"

typedef enum play_phase {
    PHASE_READY, /* Waiting for the first direction. */
    PHASE_RUNNING,
    PHASE_PAUSED,
    PHASE_COUNTDOWN,
    PHASE_ENDED
} play_phase;

enum {
    COUNTDOWN_BEATS = 3,
    PLAY_TOP_SPEED = 4096 /* Ticks a second, for the autopilot. */
};

#define COUNTDOWN_BEAT (400 * NS_PER_MS)

typedef struct play {
    const snake_setup *setup;
    sp_snake_game *game;
    play_phase phase;
    ticker clock;
    int64_t countdown; /* Nanoseconds left. */
    steering keys;
    sp_queue *script; /* Directions to play one a tick, or NULL. */
    bool scripted;    /* The latest direction came from the script. */
    pilot *autopilot; /* NULL until it is first asked for. */
    bool piloted;     /* It has the controls. */
    int hurry;        /* Its speed is doubled this many times. */
    FILE *trace;
    bool traced, traced_held; /* Whether this game has had a line yet, and what that said. */
    stage view;
} play;

/* Starts a game, or starts again. `p` starts from zero, and borrows `setup`. */
sp_status play_start(play *p, const snake_setup *setup, sp_error *error);
void play_release(play *p);

void play_steer(play *p, sp_dir dir);

/* Gives the controls to the autopilot, or takes them back after a countdown. */
sp_status play_swap_pilot(play *p, sp_error *error);

/* Doubles the autopilot's speed for a `step` of 1, and halves it for -1. */
void play_hurry(play *p, int step);

/* Returns the ticks a second. */
int play_speed(const play *p);

/* Each does nothing in a phase where it makes no sense. */
void play_pause(play *p);
void play_resume(play *p);

/* Lets time pass, and plays the ticks that fall in it. `*moving` says if there is more to come. */
sp_status play_update(play *p, int64_t elapsed, bool *moving, sp_error *error);

#endif
