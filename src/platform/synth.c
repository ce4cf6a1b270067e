#include "platform/synth.h"

#include <math.h>
#include <string.h>

#include "base/macros.h"
#include "platform/fader.h"

static const float CROSSFADE_SECONDS = 0.9F;
static const float VOLUME_FADE_SECONDS = SYNTH_VOLUME_FADE_MS / 1000.0F;
static const float MUSIC_LEVEL = 0.31F, EFFECTS_LEVEL = 0.45F;
static const float KNEE = 0.6F, CEILING = 0.9F; /* Of full scale. */

static int pentatonic_semitones(int step)
{
    static const int PENTATONIC[] = {0, 2, 4, 7, 9};
    const int steps = (int)COUNT_OF(PENTATONIC);
    return step / steps * OCTAVE + PENTATONIC[step % steps];
}

void synth_start(synth *s, const tune *effect, int rise)
{
    const int key = s->tune != NULL ? s->tune->effects_key : 0;
    for (int i = 0; i < SYNTH_EFFECTS; i++) {
        if (s->effects[i].tune == NULL) {
            s->effects[i] =
                (sequencer){.tune = effect,
                            .semitones = key + pentatonic_semitones(CLAMP(rise, 0, effect->rise))};
            return;
        }
    }
}

/* It is squared, so that equal steps of volume sound about equal. */
static float gain_of(int volume)
{
    const float level = clamp((float)volume / SYNTH_FULL_VOLUME, 0, 1);
    return level * level;
}

static synth_deck *deck_with(synth *s, const tune *t)
{
    for (int i = 0; i < SYNTH_DECKS; i++) {
        if (s->decks[i].sequencer.tune == t) {
            return &s->decks[i];
        }
    }
    return NULL;
}

/* While every deck is busy fading, the tune waits for one. */
static void load_tune(synth *s)
{
    synth_deck *spare = deck_with(s, NULL);
    if (s->tune != NULL && deck_with(s, s->tune) == NULL && spare != NULL) {
        *spare = (synth_deck){.sequencer = {.tune = s->tune, .loops = true}};
    }
}

/* A tune that is fading out keeps the layers that it had. */
static void render_deck(const synth *s, synth_deck *deck, bus *out)
{
    const bool wanted = deck->sequencer.tune == s->tune;
    deck->heard = wanted ? s->heard : deck->heard;
    bus own = {0};
    sequencer_render(&deck->sequencer, deck->heard, &own);
    const fade f = fader_move(&deck->gain, wanted ? 1 : 0, CROSSFADE_SECONDS);
    fade_add(f, own.dry, out->dry);
    fade_add(f, own.send, out->send);
    if (f.to == 0) {
        deck->sequencer.tune = NULL;
    }
}

static void add_music(synth *s, float mix[BLOCK_SAMPLES])
{
    const fade f = fader_move(&s->music_gain, gain_of(s->level.music), VOLUME_FADE_SECONDS);
    if (f.from == 0 && f.to == 0) {
        return;
    }
    load_tune(s);
    bus all = {0};
    for (int i = 0; i < SYNTH_DECKS; i++) {
        if (s->decks[i].sequencer.tune != NULL) {
            render_deck(s, &s->decks[i], &all);
        }
    }
    reverb_render(&s->hall, all.send, all.dry);
    fade_add(fade_scale(f, MUSIC_LEVEL), all.dry, mix);
    /* What was silenced must not come back with the volume. */
    if (f.to == 0) {
        memset(s->decks, 0, sizeof s->decks);
        memset(&s->hall, 0, sizeof s->hall);
    }
}

static void add_effects(synth *s, float mix[BLOCK_SAMPLES])
{
    const float wanted = gain_of(s->level.effects);
    bus all = {0};
    bool started = false;
    for (int i = 0; i < SYNTH_EFFECTS; i++) {
        if (s->effects[i].tune != NULL) {
            started |= s->effects[i].samples > 0;
            sequencer_render(&s->effects[i], (layers){0}, &all);
        }
    }
    /* Out of silence there is nothing to fade, and a fade would blunt the first effect. */
    s->effects_gain = started ? s->effects_gain : wanted;
    const fade f = fader_move(&s->effects_gain, wanted, VOLUME_FADE_SECONDS);
    fade_add(fade_scale(f, EFFECTS_LEVEL), all.dry, mix);
    for (int i = 0; f.to == 0 && i < SYNTH_EFFECTS; i++) {
        s->effects[i].tune = NULL;
    }
}

/* It leaves all below the knee as it is, and rounds off a pile of sounds below the ceiling. */
static float limit(float sample)
{
    const float over = fabsf(sample) - KNEE;
    const float room = CEILING - KNEE;
    return over <= 0 ? sample : copysignf(KNEE + room * tanhf(over / room), sample);
}

static void render_block(synth *s)
{
    float mix[BLOCK_SAMPLES] = {0};
    add_music(s, mix);
    add_effects(s, mix);
    for (int i = 0; i < BLOCK_SAMPLES; i++) {
        s->block[i] = (int16_t)(INT16_MAX * limit(mix[i]));
    }
    s->unread = BLOCK_SAMPLES;
}

void synth_render(synth *s, int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (s->unread == 0) {
            render_block(s);
        }
        samples[i] = s->block[BLOCK_SAMPLES - s->unread--];
    }
}
