/* A game of Snake as one line of JSON: what --trace prints. Scripts rely on the keys. */
#ifndef STORE_TRACE_H
#define STORE_TRACE_H

#include <stdio.h>

#include "record/snake_match.h"

/* Writes and flushes a line. `held` says that the clock is stopped: the game is ready or paused. */
sp_status trace_write(FILE *out, const snake_match *m, bool held, sp_error *error);

#endif
