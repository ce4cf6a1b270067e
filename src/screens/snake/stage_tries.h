/* A player's tries at one stage: what each earns, and what is offered after it. */
#ifndef SCREENS_SNAKE_STAGE_TRIES_H
#define SCREENS_SNAKE_STAGE_TRIES_H

#include "app/app.h"
#include "screens/snake/play.h"

enum {
    STAGE_FAILURES_FOR_SLOWER = 3
};

/* Start from zero. Every function does nothing, or says no, for a match that is not a stage. */
typedef struct stage_tries {
    int64_t failures;
    bool entered; /* The result of this try has been counted. */
    int next;     /* The stage that follows, if it is open once this try has ended, or -1. */
} stage_tries;

/* Begins a try, and tells `live` which stars the player already has. */
void stage_tries_begin(stage_tries *tries, const app_context *app, play *live);

/* Counts a try that has ended, once. The profile gets it only if stage_earns(). */
void stage_tries_follow(stage_tries *tries, app_context *app, const play *live);

/* Returns whether the goal has been missed often enough for a slower speed to be offered. */
bool stage_tries_offer_slower(const stage_tries *tries, const play *live);

/* Returns whether a game counts, and is one of the adventure's own stages. */
bool stage_earns(const play *live);

/* Returns the stars to light for this game: none, if the autopilot or a script has played. */
unsigned stage_shown_stars(const play *live);

/* Returns the stars that this game has added to the player's. */
unsigned stage_new_stars(const play *live);

/* Returns whether it has added the last of them. */
bool stage_is_newly_perfect(const play *live);

#endif
