#include "platform/synth.h"

#include "base/macros.h"
#include "gfx/geometry.h"

enum {
    SAMPLES_PER_MS = SYNTH_RATE / 1000,
    ATTACK_SAMPLES = 4 * SAMPLES_PER_MS,
    FADE_SAMPLES = 5 * SAMPLES_PER_MS,
    OCTAVE = 12
};

static const float MIDDLE_C_HZ = 261.63F;
static const float OVERTONE = 0.25F;     /* The octave's share of a tone as it is struck. */
static const float HISS_FOLLOWS = 0.12F; /* Dulls white noise above about 1 kHz. */
static const float CEILING = 0.9F * INT16_MAX;

typedef struct synth_note {
    sound effect;
    int start_ms, length_ms;
    float from, to; /* The pitch glides between these, in semitones above middle C. */
    float tone, noise;
} note;

/* The tunes are in C major, so effects that overlap agree. */
static const note NOTES[] = {
    {SOUND_EAT, 0, 90, 5, 7, 0.30F, 0},          {SOUND_EAT, 45, 170, 12, 12, 0.34F, 0},

    {SOUND_TURN, 0, 35, 2, 0, 0.05F, 0},

    {SOUND_CRASH, 0, 420, -5, -26, 0.55F, 0},    {SOUND_CRASH, 0, 260, 0, 0, 0, 0.80F},

    {SOUND_WIN, 0, 260, 12, 12, 0.28F, 0},       {SOUND_WIN, 110, 260, 16, 16, 0.28F, 0},
    {SOUND_WIN, 220, 260, 19, 19, 0.28F, 0},     {SOUND_WIN, 350, 800, 24, 24, 0.26F, 0},
    {SOUND_WIN, 350, 800, 16, 16, 0.14F, 0},     {SOUND_WIN, 350, 800, 0, 0, 0.16F, 0},

    {SOUND_DICE, 0, 40, 19, 14, 0.16F, 0.45F},   {SOUND_DICE, 60, 40, 23, 18, 0.13F, 0.40F},
    {SOUND_DICE, 135, 40, 17, 12, 0.13F, 0.35F}, {SOUND_DICE, 225, 40, 21, 16, 0.10F, 0.30F},
    {SOUND_DICE, 330, 60, 14, 9, 0.12F, 0.25F},

    {SOUND_HOP, 0, 110, 4, 7, 0.24F, 0},

    {SOUND_LADDER, 0, 180, 7, 7, 0.24F, 0},      {SOUND_LADDER, 75, 180, 12, 12, 0.24F, 0},
    {SOUND_LADDER, 150, 180, 14, 14, 0.24F, 0},  {SOUND_LADDER, 225, 180, 16, 16, 0.24F, 0},
    {SOUND_LADDER, 300, 400, 19, 19, 0.26F, 0},

    {SOUND_SNAKE, 0, 380, 19, 7, 0.26F, 0.12F},  {SOUND_SNAKE, 200, 520, 12, -10, 0.30F, 0.08F},

    {SOUND_MENU, 0, 50, 16, 16, 0.06F, 0},
};

static int semitones_up(sound effect, int rise)
{
    static const int PENTATONIC[] = {0, 2, 4, 7, 9};
    const int steps = (int)COUNT_OF(PENTATONIC);
    const int step =
        effect == SOUND_EAT || effect == SOUND_HOP ? CLAMP(rise, 0, SYNTH_TOP_RISE) : 0;
    return step / steps * OCTAVE + PENTATONIC[step % steps];
}

void synth_start(synth *s, sound effect, int rise)
{
    size_t spare = 0;
    for (const note *n = NOTES; n < NOTES + COUNT_OF(NOTES); n++) {
        while (spare < SYNTH_VOICES && s->voices[spare].note != NULL) {
            spare++;
        }
        if (n->effect == effect && spare < SYNTH_VOICES) {
            s->voices[spare] = (synth_voice){.note = n,
                                             .age = -n->start_ms * SAMPLES_PER_MS,
                                             .semitones = (float)semitones_up(effect, rise)};
        }
    }
}

/* Every note swells from nothing and dies away to nothing, so neither end clicks. */
static float next_sample(synth_voice *v, sp_rng *noise)
{
    const note *n = v->note;
    if (n == NULL || ++v->age <= 0) {
        return 0;
    }
    const int length = n->length_ms * SAMPLES_PER_MS;
    const float left = 1 - (float)v->age / (float)length;
    const float envelope = lesser((float)v->age / ATTACK_SAMPLES, 1) * left * left;
    const float pitch = lerp(n->to, n->from, left) + v->semitones;
    v->phase = fmodf(v->phase + MIDDLE_C_HZ * exp2f(pitch / OCTAVE) / SYNTH_RATE, 1);
    const float white = (float)sp_rng_below(noise, UINT16_MAX) / INT16_MAX - 1;
    v->hiss = lerp(v->hiss, white, HISS_FOLLOWS);
    v->note = v->age < length ? n : NULL;
    const float tone = lerp(sinf(2 * PI * v->phase), sinf(4 * PI * v->phase), OVERTONE * left);
    return envelope * (n->tone * tone + n->noise * v->hiss);
}

void synth_render(synth *s, int volume, int16_t *samples, size_t count)
{
    /* Squared, so that equal steps of volume sound about equal. */
    const float level = clamp((float)volume / SYNTH_FULL_VOLUME, 0, 1);
    for (size_t i = 0; i < count; i++) {
        float sum = 0;
        for (size_t v = 0; v < SYNTH_VOICES; v++) {
            sum += next_sample(&s->voices[v], &s->noise);
        }
        s->gain =
            clamp(level * level, s->gain - 1.0F / FADE_SAMPLES, s->gain + 1.0F / FADE_SAMPLES);
        /* The curve leaves one effect almost as it is, and rounds off a pile of them. */
        samples[i] = (int16_t)(CEILING * s->gain * tanhf(sum));
    }
}
