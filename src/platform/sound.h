/* Music and effects, synthesised by the program. With no audio device they are silently dropped. */
#ifndef PLATFORM_SOUND_H
#define PLATFORM_SOUND_H

#include <stdbool.h>
#include <stdint.h>

typedef enum sound {
    SOUND_EAT,
    SOUND_TURN,
    SOUND_CRASH,
    SOUND_WIN,
    SOUND_DICE,
    SOUND_HOP,
    SOUND_LADDER,
    SOUND_SNAKE,
    SOUND_MENU,
    SOUND_COUNT
} sound;

enum {
    CUES_CAPACITY = 64
};

/* The sounds asked for since they were last played. Start from zero. */
typedef struct cues {
    uint64_t wanted; /* A bit for each. */
    int rise;        /* How many steps up the scale an eat or a hop is. */
} cues;

static inline void cues_add(cues *c, sound effect)
{
    c->wanted |= UINT64_C(1) << effect;
}

/* Asks for the effect in assets/sounds/NAME.txt. An unknown name is silent. */
void cues_add_named(cues *c, const char *name);

/* The music that is wanted now. */
typedef struct music {
    const char *tune; /* The name of a file in assets/tunes, or NULL for silence. */
    float intensity;  /* From 0 to 1. The tune gains layers as it rises. */
    bool paused;      /* It thins out. */
} music;

/* Each is from 0 to 100. */
typedef struct volumes {
    int effects, music;
} volumes;

typedef struct speaker speaker;

/* It opens no device yet, so it is quick. It needs an open window. Returns NULL without memory. */
speaker *speaker_create(void);
void speaker_destroy(speaker *s);

/*
 * Call it on the main thread, before each frame is shown. It never waits for the device, which it
 * opens and closes by itself, and the music goes on until a later call changes it. The first call
 * does nothing, so that starting the audio cannot delay the first frame.
 */
void speaker_play(speaker *s, cues asked, music wanted, volumes level);

#endif
