#include "platform/voice.h"

#include <math.h>
#include <stddef.h>

#include "gfx/geometry.h"

static const float CONCERT_A = 69, CONCERT_A_HERTZ = 440;
static const float HIGHEST_HERTZ = 12000; /* Partials above this are left out. */
static const float VIBRATO_HERTZ = 5.2F, VIBRATO_ONSET_SECONDS = 0.4F;
static const float DROP_SECONDS = 0.06F;
static const float INAUDIBLE = 1e-6F;

static float envelope(const voice *v, float age)
{
    const float risen = lesser(age / v->instrument->attack, 1);
    const float left = clamp(1 - (age - v->seconds) / v->instrument->release, 0, 1);
    return v->level * risen * (2 - risen) * left * left;
}

static float pitch_at(const voice *v, float age)
{
    const float unsettled = greater(1 - age / DROP_SECONDS, 0);
    const float vibrato = v->instrument->vibrato * lesser(age / VIBRATO_ONSET_SECONDS, 1);
    return lerp(v->pitch, v->last_pitch, lesser(age / v->seconds, 1)) +
           v->instrument->drop * unsettled * unsettled +
           (vibrato > 0 ? vibrato * sinf(2 * PI * VIBRATO_HERTZ * age) : 0);
}

static void tune_partials(voice *v, float pitch)
{
    const float hertz = CONCERT_A_HERTZ * exp2f((pitch - CONCERT_A) / 12);
    for (int i = 0; i < INSTRUMENT_PARTIALS; i++) {
        const partial *p = &v->instrument->partials[i];
        if (v->blocks == 0 && hertz * p->ratio < HIGHEST_HERTZ) {
            v->x[i] = p->level;
        }
        const float angle = 2 * PI * hertz * p->ratio / SAMPLE_RATE;
        const float shrink = expf(-p->decay / SAMPLE_RATE);
        v->turn_x[i] = shrink * cosf(angle);
        v->turn_y[i] = shrink * sinf(angle);
    }
    v->tuned_to = pitch;
}

/* Left to shrink for ever they would become subnormal numbers, which are slow. */
static void drop_faded_partials(voice *v)
{
    for (int i = 0; i < INSTRUMENT_PARTIALS; i++) {
        if (fabsf(v->x[i]) + fabsf(v->y[i]) < INAUDIBLE) {
            v->x[i] = v->y[i] = 0;
        }
    }
}

static void add_tone(voice *restrict v, float gain, float slope, float *restrict mix)
{
    float waves[BLOCK_SAMPLES][INSTRUMENT_PARTIALS];
    for (int s = 0; s < BLOCK_SAMPLES; s++) {
        for (int i = 0; i < INSTRUMENT_PARTIALS; i++) {
            const float x = v->x[i];
            const float y = waves[s][i] = v->y[i];
            v->x[i] = x * v->turn_x[i] - y * v->turn_y[i];
            v->y[i] = x * v->turn_y[i] + y * v->turn_x[i];
        }
    }
    _Static_assert(INSTRUMENT_PARTIALS == 4, "the sum is written out, so that it is vectorised");
    for (int s = 0; s < BLOCK_SAMPLES; s++) {
        mix[s] +=
            (gain + slope * (float)s) * (waves[s][0] + waves[s][1] + waves[s][2] + waves[s][3]);
    }
}

/* White noise goes through a state-variable band-pass filter, and then a low-pass one. */
static void add_noise(voice *restrict v, float gain, float slope, float *restrict mix)
{
    const float follow = 2 * sinf(PI * v->instrument->noise.hertz / SAMPLE_RATE);
    const float evenly_loud = 0.7F / sqrtf(follow);
    for (int s = 0; s < BLOCK_SAMPLES; s++) {
        const float white = (float)(uint16_t)sp_rng_next(&v->noise) / INT16_MAX - 1;
        v->noise_low += follow * v->noise_band;
        v->noise_band += follow * (white - v->noise_low - v->noise_band);
        v->noise_smooth += follow / 2 * (v->noise_band - v->noise_smooth);
        mix[s] += (gain + slope * (float)s) * evenly_loud * v->noise_smooth;
    }
}

void voice_render(voice *v, float mix[BLOCK_SAMPLES])
{
    const instrument *played = v->instrument;
    const float age = (float)v->blocks * BLOCK_SECONDS;
    const float gain = envelope(v, age);
    const float next_gain = envelope(v, age + BLOCK_SECONDS);
    const float slope = (next_gain - gain) / BLOCK_SAMPLES;
    const float pitch = pitch_at(v, age);
    if (v->blocks == 0 || pitch != v->tuned_to) {
        tune_partials(v, pitch);
    }
    drop_faded_partials(v);
    if (played->partials[0].level > 0) {
        add_tone(v, gain, slope, mix);
    }
    const float noise =
        played->noise.level > 0 ? played->noise.level * expf(-played->noise.decay * age) : 0;
    if (noise > INAUDIBLE) {
        add_noise(v, gain * noise, slope * noise, mix);
    }
    v->blocks++;
    v->instrument = next_gain > 0 ? played : NULL;
}
