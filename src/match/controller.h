/* Whatever gives a seat its commands, and the function that asks them all and plays a tick. */
#ifndef MATCH_CONTROLLER_H
#define MATCH_CONTROLLER_H

#include "base/queue.h"
#include "match/snake_match.h"
#include <serpentine/snake_pilot.h>

typedef struct controller {
    /* Returns whether it has an answer yet, and takes nothing. NULL means that it always has. */
    bool (*is_ready)(void *context, const snake_match *m);
    /* Gives its answer, where SP_DIR_NONE means "keep going". */
    sp_status (*choose)(void *context, const snake_match *m, size_t seat, sp_dir *command,
                        sp_error *error);
    void *context;
} controller;

/* Takes one direction a tick from a queue, and is not ready while that is empty. */
controller controller_script(sp_queue *moves);

/* Follows the match's own journal, and is not ready at its end. */
controller controller_replay(void);

/* The computer. Each makes `*brain` when it is first needed, and the caller destroys that. A pilot
 * serves only one game, so destroy it and set it to NULL whenever the match's game is replaced. */
controller controller_autopilot(sp_pilot **brain);
controller controller_rival(sp_rival **brain);

/*
 * Asks each seat's controller for a command, and plays the tick. If any is not ready, none is asked
 * and `*held` is set. Between rounds the commands only begin the next one, so that a controller
 * sees a board before it plays on it. After the end they are dropped.
 */
sp_status match_tick(snake_match *m, const controller *seats, bool *held, sp_error *error);

/* The same with controller_replay() in every seat. The journal must have a tick to come. It fails
 * if that is a move that a puzzle does not make. */
sp_status match_replay_tick(snake_match *m, sp_error *error);

#endif
