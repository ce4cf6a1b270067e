/* The window's loop: actions in, time on, a frame out, and sleep whenever nothing moves. */
#ifndef SCENES_LOOP_H
#define SCENES_LOOP_H

#include "scenes/app.h"

typedef struct loop_options {
    bool fullscreen;
    bool steer_from_stdin;
} loop_options;

/* Opens a window and runs `host` in it until it stops. A failure is left in its `error`. */
void loop_run(app *host, loop_options choices);

#endif
