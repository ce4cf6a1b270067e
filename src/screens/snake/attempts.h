/* One game of Snake after another: starting each, storing it, and what it is played against. */
#ifndef SCREENS_SNAKE_ATTEMPTS_H
#define SCREENS_SNAKE_ATTEMPTS_H

#include "app/app.h"
#include "screens/snake/best_run.h"
#include "screens/snake/ghost.h"
#include "screens/snake/stage_tries.h"

/* Start from zero, and set `store` and `setup`. A failure is left in the app. */
typedef struct attempts {
    snake_setup setup; /* As it was chosen, for starting again. */
    play live;
    ghost rival_run;
    best_run best;   /* Of the games before this one. */
    bool celebrated; /* This game has passed it. */
    stage_tries tries;

    autosave *store;
    save_id id;
    int64_t unsaved_for;
    record handed_over; /* The game as the autopilot was given it, until it makes a move. */
} attempts;

/* Starts a game from `setup`, with no ghost. */
void attempts_start(attempts *a, app_context *app);

/* Starts a race against a match that has been played, with that match's own set-up. */
void attempts_race(attempts *a, app_context *app, const snake_match *run);

/* Starts again, against the same ghost if there is one. */
void attempts_retry(attempts *a, app_context *app);

/* Goes on with a record that has been verified, and saves it as `id`. */
void attempts_resume(attempts *a, app_context *app, record *game, save_id id);

void attempts_swap_pilot(attempts *a, app_context *app);

/* Lets time pass for the game and its ghost. Returns whether there is more to come. */
bool attempts_update(attempts *a, app_context *app, int64_t elapsed);

/* Saves the game if it has changed. */
void attempts_save(attempts *a, sp_error *error);

/* Saves first. */
void attempts_release(attempts *a);

#endif
