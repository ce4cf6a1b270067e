/* The window's loop: actions in, time on, a frame out, and sleep whenever nothing moves. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"

/* Opens a window and runs `app` in it until it stops. A failure is left in its `error`. */
void loop_run(app_context *app, bool steer_from_stdin);

#endif
