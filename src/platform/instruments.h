/* The timbres that tunes and effects are played with. */
#ifndef PLATFORM_INSTRUMENTS_H
#define PLATFORM_INSTRUMENTS_H

enum {
    INSTRUMENT_PARTIALS = 4
};

/* One of the sine waves that make up a tone. */
typedef struct partial {
    float ratio; /* Its frequency, as a multiple of the note's. */
    float level;
    float decay; /* In a second its level falls by a factor of e to this power. */
} partial;

typedef struct instrument {
    const char *name;
    float attack, release; /* In seconds. The release follows the note's written length. */
    partial partials[INSTRUMENT_PARTIALS];
    float vibrato; /* In semitones. */
    float drop;    /* A drum starts this many semitones sharp, and settles at once. */
    int pitch;     /* What an `x` plays, as a MIDI note number. */
    struct {
        float level, decay;
        float hertz; /* The middle of its band. */
    } noise;
} instrument;

/* Returns NULL for an unknown name. */
const instrument *instrument_named(const char *name);

#endif
