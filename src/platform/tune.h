/* A piece of music or an effect, read from the notation that docs/sound.md describes. */
#ifndef PLATFORM_TUNE_H
#define PLATFORM_TUNE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

#include "platform/instruments.h"

enum {
    OCTAVE = 12,
    TUNE_TICKS_PER_BAR = 96,
    TUNE_MAX_BARS = 64,
    TUNE_MAX_PARTS = 10,
    TUNE_MAX_NOTES = 512,
    TUNE_MAX_CHORDS = 12,
    TUNE_CHORD_NOTES = 6,
    TUNE_WORD_SIZE = 32
};

/* Pitches are MIDI note numbers: 60 is middle C. */
typedef struct tune_note {
    int16_t start, length;     /* In ticks. */
    uint8_t pitch, last_pitch; /* It glides from one to the other. */
    uint8_t chord_note;        /* If not 0, which note of the current chord it plays instead. */
} tune_note;

/* A stretch of the tune's notes, in order of time. It repeats until the tune ends. */
typedef struct tune_part {
    const instrument *instrument;
    int first, count, bars;
    int octave;
    int volume, from, paused, reverb; /* Percentages. */
} tune_part;

typedef struct tune_chord {
    char name[TUNE_WORD_SIZE];
    uint8_t pitches[TUNE_CHORD_NOTES];
} tune_chord;

typedef struct tune {
    int tempo, beats, bars;
    unsigned scale;  /* A bit for each note of the octave, from C. */
    int effects_key; /* Semitones by which effects move to agree with this tune. */
    int rise;        /* The most steps by which this effect can rise. */
    int part_count, chord_count, note_count;
    tune_part parts[TUNE_MAX_PARTS];
    tune_part progression; /* Its notes' pitches are indices of `chords`. */
    tune_chord chords[TUNE_MAX_CHORDS];
    tune_note notes[TUNE_MAX_NOTES];
} tune;

/* The message of a failure names the line. */
sp_status tune_parse(tune *t, const char *text, size_t size, sp_error *error);

/* The tune must have a progression. */
const tune_chord *tune_chord_at(const tune *t, int tick);

#endif
