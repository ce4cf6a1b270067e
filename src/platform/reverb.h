/* The sound of a hall: four delay lines that feed one another. */
#ifndef PLATFORM_REVERB_H
#define PLATFORM_REVERB_H

#include "platform/voice.h"

enum {
    REVERB_LINES = 4,
    REVERB_LONGEST = 5393 /* In samples. */
};

/* Start from zero. */
typedef struct reverb {
    float lines[REVERB_LINES][REVERB_LONGEST];
    float dulled[REVERB_LINES];
    int at[REVERB_LINES];
} reverb;

/* Takes a block from `send`, and adds the echoes alone to `mix`. */
void reverb_render(reverb *restrict r, const float *restrict send, float *restrict mix);

#endif
