/*
 * Skipping the rest of a round that every person is out of. It plays the same ticks that watching
 * would, a slice in each frame, so the result and the record are the same.
 */
#ifndef SCREENS_SNAKE_SKIP_H
#define SCREENS_SNAKE_SKIP_H

#include "screens/snake/play.h"

/* How long the rivals are watched on a small board, before the game skips by itself. */
#define SKIP_AFTER (2 * NS_PER_SECOND)

/* Returns whether the round is running, with every person out of it for good. */
bool skip_is_offered(const play *p);

bool skip_is_running(const play *p);

/* Does nothing unless it is offered. play_pause() stops it. */
void skip_start(play *p);

/* Counts the time spent watching, and plays a frame's slice of a skip that is running. */
sp_status skip_update(play *p, int64_t elapsed, sp_error *error);

#endif
