/* One sounding note: a few sine waves and a band of noise, so that nothing aliases. */
#ifndef PLATFORM_VOICE_H
#define PLATFORM_VOICE_H

#include <stdint.h>

#include "base/rng.h"
#include "platform/instruments.h"

enum {
    SAMPLE_RATE = 48000,
    BLOCK_SAMPLES = 96 /* Pitches change, and notes start, only between blocks. */
};

#define BLOCK_SECONDS ((float)BLOCK_SAMPLES / SAMPLE_RATE)

/* To start a note, fill in the first group and leave the rest zero. */
typedef struct voice {
    const instrument *instrument; /* NULL once the note has died away. */
    float pitch, last_pitch;      /* MIDI note numbers, between which it glides. */
    float seconds;                /* Until its release. */
    float level;
    sp_rng noise;

    int blocks; /* How many it has played. */
    /* Each partial is a point that spirals inwards, by a complex multiplication each sample. */
    float x[INSTRUMENT_PARTIALS], y[INSTRUMENT_PARTIALS];
    float turn_x[INSTRUMENT_PARTIALS], turn_y[INSTRUMENT_PARTIALS];
    float tuned_to; /* The pitch that the turns give. */
    float noise_low, noise_band, noise_smooth;
} voice;

/* Adds its next block to `mix`. A note swells from nothing and ends at nothing: it never clicks. */
void voice_render(voice *v, float mix[BLOCK_SAMPLES]);

#endif
