/* Plays one tune: it starts each note on time, and fades the parts in and out. */
#ifndef PLATFORM_SEQUENCER_H
#define PLATFORM_SEQUENCER_H

#include "platform/tune.h"
#include "platform/voice.h"

enum {
    SEQUENCER_VOICES =
        8 /* For each part. A further note is left out: cutting one off would click. */
};

/* Which of a tune's parts are heard. */
typedef struct layers {
    int intensity; /* From 0 to 100. */
    bool paused;
} layers;

/* A block of sound, and how much of it is to go through the reverb. */
typedef struct bus {
    float dry[BLOCK_SAMPLES], send[BLOCK_SAMPLES];
} bus;

typedef struct sequencer_track {
    float gain;
    voice voices[SEQUENCER_VOICES];
} sequencer_track;

/* To start a tune, fill in the first group and leave the rest zero. */
typedef struct sequencer {
    const tune *tune; /* NULL once one that does not loop has died away. */
    bool loops;
    int semitones; /* Added to every note. */

    int64_t samples, ticks; /* How many it has played. */
    sequencer_track tracks[TUNE_MAX_PARTS];
} sequencer;

/* Adds the next block to `out`. */
void sequencer_render(sequencer *s, layers heard, bus *out);

#endif
