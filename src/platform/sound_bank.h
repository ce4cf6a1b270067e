/* The tunes and effects that are built into the program, from assets/tunes and assets/sounds. */
#ifndef PLATFORM_SOUND_BANK_H
#define PLATFORM_SOUND_BANK_H

#include "platform/tune.h"

typedef struct sound_bank sound_bank;

/* Reads them all. Returns NULL on failure; release it with free(). */
sound_bank *sound_bank_load(sp_error *error);

/* Returns NULL for an unknown name. */
const tune *sound_bank_tune(const sound_bank *bank, const char *name);

/* `cue` is the number of a bit in `cues.wanted`. Returns NULL if it stands for no effect. */
const tune *sound_bank_effect(const sound_bank *bank, int cue);

#endif
