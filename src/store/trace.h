/* A game of Snake as one line of JSON: what --trace prints. Scripts rely on the keys. */
#ifndef STORE_TRACE_H
#define STORE_TRACE_H

#include <stdio.h>

#include <serpentine/snake.h>

/* Writes and flushes a line. `held` says that the clock is stopped: the game is ready or paused. */
sp_status trace_write(FILE *out, const sp_snake_game *game, bool held, sp_error *error);

#endif
