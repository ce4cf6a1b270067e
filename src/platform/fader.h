/* A gain that moves smoothly, because a sudden change would click. */
#ifndef PLATFORM_FADER_H
#define PLATFORM_FADER_H

#include "gfx/geometry.h"
#include "platform/voice.h"

/* The gain's course through one block. */
typedef struct fade {
    float from, to;
} fade;

/* Moves `gain` on by a block, at a rate that would take it from 0 to 1 in `seconds`. */
static inline fade fader_move(float *gain, float target, float seconds)
{
    const float from = *gain;
    const float step = BLOCK_SECONDS / seconds;
    *gain = clamp(target, from - step, from + step);
    return (fade){from, *gain};
}

static inline fade fade_scale(fade f, float factor)
{
    return (fade){f.from * factor, f.to * factor};
}

/* Adds a block of `source` to `mix`. */
static inline void fade_add(fade f, const float *restrict source, float *restrict mix)
{
    const float slope = (f.to - f.from) / BLOCK_SAMPLES;
    for (int s = 0; s < BLOCK_SAMPLES; s++) {
        mix[s] += (f.from + slope * (float)s) * source[s];
    }
}

#endif
