/* The window's loop: it takes actions, lets time pass, draws, and sleeps when nothing moves. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

/* Opens a window and runs `app` in it until it stops. A failure is left in its `error`. */
void loop_run(app_context *app, bool steer_from_stdin);

#endif
