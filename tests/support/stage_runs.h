/* Playing the adventure's stages with no window, against their live rivals. */
#ifndef TESTS_SUPPORT_STAGE_RUNS_H
#define TESTS_SUPPORT_STAGE_RUNS_H

#include "match/snake_match.h"

/* Starts a stage, counted from 0, at its own speed. `m` starts from zero, or is an older match. */
void stage_start(snake_match *m, int stage);

/* Plays a tick with the person's move. `brain` plays the rivals. */
void stage_step(snake_match *m, sp_rival *brain, sp_dir dir);

/* Plays the stage to its end with the model player. */
void stage_play_model(snake_match *m, sp_rival *brain, uint64_t seed);

#endif
