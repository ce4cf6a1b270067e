/* Mixes the music and the effects into samples. It knows nothing of devices or threads. */
#ifndef PLATFORM_SYNTH_H
#define PLATFORM_SYNTH_H

#include <stddef.h>
#include <stdint.h>

#include "platform/reverb.h"
#include "platform/sequencer.h"
#include "platform/sound.h"

enum {
    SYNTH_DECKS = 3,
    SYNTH_EFFECTS = 12,
    SYNTH_FULL_VOLUME = 100,
    SYNTH_VOLUME_FADE_MS = 30,
    SYNTH_LONGEST_MS = 2000 /* No effect lasts longer. */
};

/* A tune that is playing, or fading in or out. */
typedef struct synth_deck {
    sequencer sequencer;
    layers heard;
    float gain;
} synth_deck;

/* Start from zero. The first group may be changed at any time, and the sound follows smoothly. */
typedef struct synth {
    const tune *tune; /* NULL for no music. */
    layers heard;
    volumes level;

    synth_deck decks[SYNTH_DECKS];
    sequencer effects[SYNTH_EFFECTS];
    reverb hall;
    float music_gain, effects_gain;
    int16_t block[BLOCK_SAMPLES];
    size_t unread; /* How many samples at the end of the block are still to be given out. */
} synth;

/*
 * Starts an effect in the music's key, `rise` steps up the pentatonic scale. If too many are
 * playing it is left out, because cutting another short would click.
 */
void synth_start(synth *s, const tune *effect, int rise);

/* Writes the next mono samples. */
void synth_render(synth *s, int16_t *samples, size_t count);

#endif
