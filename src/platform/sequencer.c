#include "platform/sequencer.h"

#include "platform/fader.h"

static const float LAYER_FADE_SECONDS = 0.8F;

static float share(int percent)
{
    return (float)percent / 100;
}

static float wanted_gain(const tune_part *part, layers heard)
{
    if (heard.intensity < part->from) {
        return 0;
    }
    return heard.paused ? share(part->paused) : 1;
}

/* The first beat of a bar is the strongest, and notes between beats are the weakest. */
static float accent(const tune *t, int tick)
{
    if (tick % TUNE_TICKS_PER_BAR == 0) {
        return 1;
    }
    return tick * t->beats % TUNE_TICKS_PER_BAR == 0 ? 0.9F : 0.76F;
}

static voice voice_of(const sequencer *s, const tune_part *part, tune_note n)
{
    const tune *t = s->tune;
    if (n.chord_note != 0) {
        const int tick = (int)(s->ticks % ((int64_t)t->bars * TUNE_TICKS_PER_BAR));
        n.pitch = n.last_pitch = tune_chord_at(t, tick)->pitches[n.chord_note - 1];
    }
    const int shift = s->semitones + part->octave * OCTAVE;
    return (voice){.instrument = part->instrument,
                   .pitch = (float)(n.pitch + shift),
                   .last_pitch = (float)(n.last_pitch + shift),
                   .seconds =
                       (float)(n.length * t->beats * 60) / (float)(t->tempo * TUNE_TICKS_PER_BAR),
                   .level = accent(t, n.start),
                   .noise = {(uint64_t)s->ticks}};
}

static void start_voice(sequencer_track *track, voice started)
{
    for (int i = 0; i < SEQUENCER_VOICES; i++) {
        if (track->voices[i].instrument == NULL) {
            track->voices[i] = started;
            return;
        }
    }
}

static void start_notes(sequencer *s, int index)
{
    const tune_part *part = &s->tune->parts[index];
    const int64_t tick = s->ticks % ((int64_t)part->bars * TUNE_TICKS_PER_BAR);
    for (int i = part->first; i < part->first + part->count; i++) {
        if (s->tune->notes[i].start == tick) {
            start_voice(&s->tracks[index], voice_of(s, part, s->tune->notes[i]));
        }
    }
}

static bool has_ticks_left(const sequencer *s)
{
    return s->loops || s->ticks < (int64_t)s->tune->bars * TUNE_TICKS_PER_BAR;
}

static bool tick_is_due(const sequencer *s)
{
    return s->ticks * s->tune->beats * 60 * SAMPLE_RATE <=
           s->samples * s->tune->tempo * TUNE_TICKS_PER_BAR;
}

/* Returns whether any note sounded. */
static bool render_track(sequencer_track *track, const tune_part *part, float gain, bus *out)
{
    const fade f = fader_move(&track->gain, gain, LAYER_FADE_SECONDS);
    float mix[BLOCK_SAMPLES] = {0};
    bool sounded = false;
    for (int i = 0; i < SEQUENCER_VOICES; i++) {
        if (track->voices[i].instrument != NULL) {
            voice_render(&track->voices[i], mix);
            sounded = true;
        }
    }
    if (sounded) {
        const fade dry = fade_scale(f, share(part->volume));
        fade_add(dry, mix, out->dry);
        fade_add(fade_scale(dry, share(part->reverb)), mix, out->send);
    }
    return sounded;
}

void sequencer_render(sequencer *s, layers heard, bus *out)
{
    const tune *t = s->tune;
    for (int i = 0; s->samples == 0 && i < t->part_count; i++) {
        s->tracks[i].gain = wanted_gain(&t->parts[i], heard);
    }
    for (; has_ticks_left(s) && tick_is_due(s); s->ticks++) {
        for (int i = 0; i < t->part_count; i++) {
            if (s->tracks[i].gain > 0) {
                start_notes(s, i);
            }
        }
    }
    bool playing = has_ticks_left(s);
    for (int i = 0; i < t->part_count; i++) {
        playing |= render_track(&s->tracks[i], &t->parts[i], wanted_gain(&t->parts[i], heard), out);
    }
    s->samples += BLOCK_SAMPLES;
    s->tune = playing ? t : NULL;
}
