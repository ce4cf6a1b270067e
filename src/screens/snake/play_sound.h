/* What a game of Snake sounds like. */
#ifndef SCREENS_SNAKE_PLAY_SOUND_H
#define SCREENS_SNAKE_PLAY_SOUND_H

#include "screens/snake/play.h"

/* Cues the latest tick's effects. Call it before the view follows that tick. */
void play_sound_tick(play *p);

/*
 * Returns `tune` as it suits the game now: fuller as the snake grows, and thin while it is still.
 */
music play_sound_music(const play *p, const char *tune);

#endif
