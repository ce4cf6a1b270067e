/* Makes the effects' samples and mixes them. It knows nothing of devices or threads. */
#ifndef PLATFORM_SYNTH_H
#define PLATFORM_SYNTH_H

#include <stddef.h>
#include <stdint.h>

#include "base/rng.h"
#include "platform/sound.h"

enum {
    SYNTH_RATE = 48000,
    SYNTH_VOICES = 32,
    SYNTH_TOP_RISE = 10, /* Two octaves. */
    SYNTH_FULL_VOLUME = 100,
    SYNTH_LONGEST_MS = 1200 /* No effect lasts longer. */
};

typedef struct synth_voice {
    const struct synth_note *note; /* NULL while the voice is free. */
    int age;                       /* In samples, and negative until the note begins. */
    float semitones;               /* Added to the note's pitch. */
    float phase;                   /* In cycles, from 0 to 1. */
    float hiss;
} synth_voice;

/* Start from zero. */
typedef struct synth {
    synth_voice voices[SYNTH_VOICES];
    float gain;
    sp_rng noise;
} synth;

/* Notes that find no free voice are left out, because cutting another short would click. */
void synth_start(synth *s, sound effect, int rise);

/* Writes the next mono samples. A change of `volume`, from 0 to 100, takes a few milliseconds. */
void synth_render(synth *s, int volume, int16_t *samples, size_t count);

#endif
