/* A game of Snake as one line of JSON: what --trace prints. Scripts rely on the keys. */
#ifndef REPORT_TRACE_H
#define REPORT_TRACE_H

#include <stdio.h>

#include <jansson.h>

#include "match/snake_match.h"

/* Returns a line's `state`. `held` says that the clock is stopped: the game is ready or paused. */
const char *trace_state(const sp_snake_game *game, bool held);

/* With `bodies`, each snake lists its cells. Returns NULL for lack of memory. */
json_t *trace_line(const snake_match *m, bool held, bool bodies);

/* The same with no bodies and with `walls` empty, for a caller that writes those itself. */
json_t *trace_outline(const snake_match *m);

/* Writes and flushes the line of a game that has no clock. */
sp_status trace_write(FILE *out, const snake_match *m, bool bodies, sp_error *error);

#endif
