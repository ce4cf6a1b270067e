/* The synthesiser's samples. */
#include <math.h>

#include "platform/sound_bank.h"
#include "platform/synth.h"
#include "support/suite.h"

enum {
    MS = SAMPLE_RATE / 1000,
    LONGEST = SYNTH_LONGEST_MS * MS
};

static const volumes FULL = {100, 100};

/*
 * Low, held notes, whose samples differ so little that a click stands out. The bar lasts half a
 * second. The second part needs some intensity, and a pause silences it.
 */
static const char DRONE[] =
    "beats 1\npart pad paused 50\n| A2 |\npart flute from 50 reverb 50\n| E2 |";
static const char OTHER_DRONE[] = "beats 1 tempo 40\neffects D\npart flute\n| D2 |";

static synth mixer;
static int16_t samples[LONGEST];

typedef struct measures {
    int peak;
    int step; /* The most by which a sample differs from the one before. */
    int cycles;
} measures;

static measures measure(const int16_t *from, int count, int before)
{
    measures m = {0};
    for (int i = 0; i < count; before = from[i++]) {
        m.peak = MAX(m.peak, abs(from[i]));
        m.step = MAX(m.step, abs(from[i] - before));
        m.cycles += before < 0 && from[i] >= 0;
    }
    return m;
}

static measures listen(int milliseconds)
{
    const int before = mixer.block[BLOCK_SAMPLES - 1 - mixer.unread];
    synth_render(&mixer, samples, (size_t)milliseconds * MS);
    return measure(samples, milliseconds * MS, before);
}

static void reset(const tune *t, volumes level)
{
    mixer = (synth){.tune = t, .heard = {.intensity = 100}, .level = level};
}

static const tune *parse(tune *t, const char *text)
{
    ck_assert_int_eq(tune_parse(t, text, strlen(text), NULL), SP_OK);
    return t;
}

static const sound_bank *bank(void)
{
    static const sound_bank *loaded;
    loaded = loaded != NULL ? loaded : sound_bank_load(NULL);
    require(loaded != NULL);
    return loaded;
}

static measures perform(int cue, int rise, int volume, int milliseconds)
{
    reset(NULL, (volumes){.effects = volume});
    synth_start(&mixer, sound_bank_effect(bank(), cue), rise);
    return listen(milliseconds);
}

START_TEST(every_effect_is_heard_and_has_no_click)
{
    for (int cue = 0; sound_bank_effect(bank(), cue) != NULL; cue++) {
        const measures m = perform(cue, 0, 100, SYNTH_LONGEST_MS);
        ck_assert_int_gt(m.peak, 500);
        ck_assert_msg(m.step < m.peak / 2, "cue %d steps by %d of %d", cue, m.step, m.peak);
        ck_assert_int_lt(measure(samples, 6, 0).peak, m.peak / 20);
        ck_assert_ptr_null(mixer.effects[0].tune);
        int end = LONGEST;
        while (samples[end - 1] == 0) {
            end--;
        }
        ck_assert_int_lt(measure(samples + end - 50, 50, 0).peak, m.peak / 100);
    }
}

START_TEST(a_note_has_its_pitch_and_a_rise_climbs_the_pentatonic_scale_in_the_musics_key)
{
    static const double SEMITONES[] = {0, 0, 2, 4, 7, 9, 12, 12};
    static tune effect;
    static tune backing;
    parse(&effect, "tempo 60 rise 5\npart horn\n| A4 |");
    for (int i = 0; i < 2 * (int)COUNT_OF(SEMITONES); i++) {
        const bool in_d = i % 2 == 1;
        reset(in_d ? parse(&backing, OTHER_DRONE) : NULL, (volumes){.effects = 100});
        synth_start(&mixer, &effect, i / 2 - 1);
        ck_assert_double_eq_tol(12 * log2(listen(1000).cycles / 440.0),
                                SEMITONES[i / 2] + (in_d ? 2 : 0), 0.1);
    }
}

START_TEST(only_eating_and_hopping_rise)
{
    for (int cue = 0; cue < SOUND_COUNT; cue++) {
        const int lowest = perform(cue, 0, 100, 80).cycles;
        const int highest = perform(cue, 10, 100, 80).cycles;
        ck_assert(cue == SOUND_EAT || cue == SOUND_HOP ? highest > 3 * lowest : highest == lowest);
    }
}

START_TEST(turns_menus_and_low_volumes_are_quiet)
{
    const int eat = perform(SOUND_EAT, 0, 100, 300).peak;
    ck_assert_int_lt(perform(SOUND_TURN, 0, 100, 300).peak, eat / 5);
    ck_assert_int_lt(perform(SOUND_MENU, 0, 100, 300).peak, eat / 5);
    ck_assert_int_lt(perform(SOUND_EAT, 0, 50, 300).peak, eat / 2);
}

START_TEST(music_and_effects_have_their_own_volumes)
{
    reset(sound_bank_tune(bank(), "menu"), (volumes){.effects = 100});
    ck_assert_int_eq(listen(300).peak, 0);
    reset(NULL, (volumes){.music = 100});
    synth_start(&mixer, sound_bank_effect(bank(), SOUND_CRASH), 0);
    ck_assert_int_eq(listen(300).peak, 0);
}

START_TEST(everything_at_once_does_not_clip_and_muting_ends_it)
{
    reset(sound_bank_tune(bank(), "volcano"), FULL);
    listen(1000);
    for (int i = 0; i < 100; i++) {
        synth_start(&mixer, sound_bank_effect(bank(), i % SOUND_COUNT), 0);
    }
    const measures pile = listen(100);
    ck_assert_int_gt(pile.peak, INT16_MAX * 3 / 4);
    ck_assert_int_lt(pile.peak, INT16_MAX * 91 / 100);
    ck_assert_int_lt(pile.step, INT16_MAX / 2); /* A sample that overflowed would jump further. */
    mixer.level = (volumes){0};
    ck_assert_int_gt(listen(SYNTH_VOLUME_FADE_MS + 4).peak, 1000);
    ck_assert_int_eq(listen(50).peak, 0);
    mixer.tune = NULL;
    mixer.level = FULL;
    ck_assert_int_eq(listen(300).peak, 0);
}

START_TEST(a_tune_loops_on_time)
{
    static tune beat;
    static int16_t first[500 * MS];
    reset(parse(&beat, "beats 1\npart marimba\n| C4 . G4 . |"), FULL);
    listen(1000);
    ck_assert_int_gt(listen(500).peak, 2000);
    memcpy(first, samples, sizeof first);
    for (int loop = 0; loop < 20; loop++) {
        listen(500);
    }
    ck_assert_mem_eq(first, samples, sizeof first);
}

START_TEST(layers_come_with_intensity_and_a_pause_thins_them)
{
    static tune drone;
    static const layers STAGES[] = {{100, true}, {49, false}, {50, false}};
    reset(parse(&drone, DRONE), FULL);
    int quieter = 0;
    for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
        mixer.heard = STAGES[i];
        listen(1500);
        const int peak = listen(500).peak;
        ck_assert_int_gt(peak, quieter * 3 / 2);
        quieter = peak;
    }
}

/* Each change is followed through the loop's seam, and they come at every phase of the waves. */
START_TEST(nothing_clicks_at_a_loop_a_change_of_tune_a_layer_a_pause_or_a_mute)
{
    enum {
        SMOOTH = 400 /* Just above the steepest slope of the drones themselves. */
    };
    static tune drones[SYNTH_DECKS + 1];
    for (size_t i = 0; i < COUNT_OF(drones); i++) {
        parse(&drones[i], i == 1 ? OTHER_DRONE : DRONE);
    }
    reset(&drones[0], FULL);
    sp_rng rng = {1};
    int loudest = 0;
    for (int change = 0; change < 80; change++) {
        const uint32_t pick = sp_rng_below(&rng, COUNT_OF(drones) + 1);
        switch (change % 4) {
        case 0: mixer.tune = pick < COUNT_OF(drones) ? &drones[pick] : NULL; break;
        case 1: mixer.heard.paused = pick < 2; break;
        case 2: mixer.heard.intensity = (int)pick * 25; break;
        default: break;
        }
        mixer.level.music = change % 8 == 7 ? 0 : 100;
        const measures m = listen(1 + (int)sp_rng_below(&rng, change < 40 ? 700 : 100));
        ck_assert_msg(m.step < SMOOTH, "change %d steps by %d", change, m.step);
        loudest = MAX(loudest, m.peak);
    }
    ck_assert_int_gt(loudest / SMOOTH, 15);
}

START_TEST(a_change_of_tune_is_a_crossfade)
{
    static tune drone;
    static tune rest;
    reset(parse(&drone, OTHER_DRONE), FULL);
    const int before = listen(1000).peak;
    mixer.tune = parse(&rest, "part pad\n| . |");
    listen(400);
    const int midway = listen(50).peak;
    ck_assert(midway > before / 4 && midway < before * 3 / 4);
    listen(500);
    ck_assert_int_eq(listen(50).peak, 0);
    mixer.tune = &drone;
    ck_assert_int_lt(listen(100).peak, before / 4);
    ck_assert_int_gt(listen(900).peak, before * 3 / 4);
}

SUITE(every_effect_is_heard_and_has_no_click,
      a_note_has_its_pitch_and_a_rise_climbs_the_pentatonic_scale_in_the_musics_key,
      only_eating_and_hopping_rise, turns_menus_and_low_volumes_are_quiet,
      music_and_effects_have_their_own_volumes, everything_at_once_does_not_clip_and_muting_ends_it,
      a_tune_loops_on_time, layers_come_with_intensity_and_a_pause_thins_them,
      nothing_clicks_at_a_loop_a_change_of_tune_a_layer_a_pause_or_a_mute,
      a_change_of_tune_is_a_crossfade)
