/* Tunes and effects: an accepted tune is sound, and begins to play as finite samples. */
#include <math.h>

#include "fuzz/fuzz.h"
#include "platform/sequencer.h"

enum {
    BLOCKS_PLAYED = 4
};

static void expect_sound_part(const tune *t, const tune_part *part)
{
    expect(part->bars >= 1 && t->bars % part->bars == 0);
    expect(part->first >= 0 && part->first + part->count <= t->note_count);
    int start = 0;
    for (int i = 0; i < part->count; i++) {
        const tune_note n = t->notes[part->first + i];
        expect(n.start >= start && n.length >= 1);
        expect(n.start + n.length <= part->bars * TUNE_TICKS_PER_BAR);
        expect(n.chord_note <= (t->progression.count > 0 ? TUNE_CHORD_NOTES : 0));
        start = n.start;
    }
}

static void expect_a_chord_throughout(const tune *t)
{
    expect_sound_part(t, &t->progression);
    for (int bar = 1; bar <= t->bars; bar++) {
        const tune_chord *chord = tune_chord_at(t, bar * TUNE_TICKS_PER_BAR - 1);
        expect(chord >= t->chords && chord < t->chords + t->chord_count);
    }
}

static void expect_to_play(const tune *t)
{
    sequencer s = {.tune = t, .loops = true};
    for (int block = 0; block < BLOCKS_PLAYED; block++) {
        bus out = {0};
        sequencer_render(&s, (layers){.intensity = 100}, &out);
        for (size_t i = 0; i < BLOCK_SAMPLES; i++) {
            expect(isfinite(out.dry[i]) && isfinite(out.send[i]));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tune t;
    sp_error error = {0};
    if (tune_parse(&t, (const char *)data, size, &error) != SP_OK) {
        expect_refusal(&error, "");
        return 0;
    }
    expect(t.bars >= 1 && t.bars <= TUNE_MAX_BARS && t.note_count <= TUNE_MAX_NOTES);
    expect(t.part_count >= 1 && t.part_count <= TUNE_MAX_PARTS);
    for (int i = 0; i < t.part_count; i++) {
        expect_sound_part(&t, &t.parts[i]);
    }
    if (t.progression.count > 0) {
        expect_a_chord_throughout(&t);
    }
    expect_to_play(&t);
    return 0;
}
