/* --stdin: a thread that reads directions and posts them to a queue of its own. */
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H

#include <serpentine/error.h>

#include "base/queue.h"

typedef struct script script;

/* Starts reading. `wake` is called from the thread after each direction, and after a failure. */
script *script_start(void (*wake)(void), sp_error *error);
void script_stop(script *s);

sp_queue *script_queue(script *s);

/* Reports input that was not a move, once every move before it has been taken. */
sp_status script_check(script *s, sp_error *error);

#endif
