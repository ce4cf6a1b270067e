/* The notation, and the music that is written in it. */
#include "base/text.h"
#include "platform/sound.h"
#include "platform/sound_bank.h"
#include "support/suite.h"

static const char *const TUNES[] = {"menu", "meadow", "desert", "glacier", "cave", "volcano"};

static tune parsed;

static sp_status parse(const char *text, sp_error *error)
{
    return tune_parse(&parsed, text, strlen(text), error);
}

static void expect_note(int index, int start, int length, int pitch, int last_pitch)
{
    const tune_note n = parsed.notes[index];
    ck_assert_msg(n.start == start && n.length == length && n.pitch == pitch &&
                      n.last_pitch == last_pitch,
                  "note %d is %d, %d, %d, %d", index, n.start, n.length, n.pitch, n.last_pitch);
}

START_TEST(bars_are_shared_evenly_among_their_steps)
{
    ck_assert_int_eq(parse("\xEF\xBB\xBF# A title\r\ntempo 90 beats 3\r\n\r\n"
                           "part flute\tvolume 40 from 25 # A remark\r\n"
                           "| C4 - . F#4+Bb4 | - A4>A5\r\n",
                           NULL),
                     SP_OK);
    ck_assert(parsed.tempo == 90 && parsed.beats == 3 && parsed.bars == 2);
    ck_assert(parsed.parts[0].volume == 40 && parsed.parts[0].from == 25);
    ck_assert_int_eq(parsed.note_count, 4);
    expect_note(0, 0, 48, 60, 60);
    expect_note(1, 72, 72, 66, 66);
    expect_note(2, 72, 72, 70, 70);
    expect_note(3, 144, 48, 69, 81);
}

START_TEST(the_progression_gives_the_chord_at_each_tick)
{
    ck_assert_int_eq(parse("chord C C2 G2 G3 C4 E4 G4\nchord G G2 D2 G3 B3 D4 G4\n"
                           "progression\n| C | - G |\npart bass\n| 2 |",
                           NULL),
                     SP_OK);
    ck_assert_str_eq(tune_chord_at(&parsed, 143)->name, "C");
    ck_assert_str_eq(tune_chord_at(&parsed, 144)->name, "G");
    ck_assert_int_eq(parsed.notes[parsed.parts[0].first].chord_note, 2);
}

START_TEST(a_mistake_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"", "there is no part"},
        {"tempo 0", "line 1: 'tempo' takes a number from 40 to 1200"},
        {"\nspeed 3", "line 2: 'speed' is not a known word"},
        {"part kazoo", "name of an instrument"},
        {"part bass volume", "'volume' takes a number"},
        {"| C4 |", "before any part"},
        {"scale C H", "'H' is not a note"},
        {"effects", "takes one note"},
        {"chord C C4", "a name and 6 notes"},
        {"progression\n| C |", "'C' is not one of the chords"},
        {"part bass\nprogression", "before the parts"},
        {"part bass", "0 bars"},
        {"part bass\n| 1 |", "'1' is not a note"},
        {"part bass\n| C4+ |", "'C4+' is not a note"},
        {"part bass\n| . - |", "no note to hold"},
        {"part bass\n| . . . . . |", "5 steps"},
        {"scale C D\npart bass\n| E4 |", "line 3: 'E4' is not a note of the scale"},
        {"part bass\n| . | . | . |\npart kick\n| x | x |", "the kick's 2 bars"},
        {"chord C C2 G2 G3 C4 E4 G4\nprogression\n| C |\npart bass\n| 1 | 2 |",
         "1 of the tune's 2"},
        {"part bass\n| C4+C4+C4+C4+C4+C4+C4+C4+C4+C4+C4 |", "31 letters"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        sp_error error = {0};
        ck_assert_int_eq(parse(CASES[i][0], &error), SP_ERR_INVALID);
        assert_contains(error.message, CASES[i][1]);
    }
}

START_TEST(a_tune_past_a_limit_is_refused)
{
    static const char *const CASES[][2] = {{"| . |\n", "64 bars"},
                                           {"| x x x x x x x x x x x x |\n", "512 notes"},
                                           {"part kick\n", "10 parts"},
                                           {"chord C C2 G2 G3 C4 E4 G4\n", "12 chords"},
                                           {"| . ", "128 words"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[4096] = "part kick\n";
        for (int repeat = 0; repeat <= TUNE_MAX_BARS; repeat++) {
            sp_append(text, sizeof text, "%s", CASES[i][0]);
        }
        sp_error error = {0};
        ck_assert_int_eq(parse(text, &error), SP_ERR_INVALID);
        assert_contains(error.message, CASES[i][1]);
    }
}

static sound_bank *load_bank(void)
{
    sp_error error = {0};
    sound_bank *bank = sound_bank_load(&error);
    ck_assert_msg(bank != NULL, "%s", error.message);
    return bank;
}

static bool is_in_chord(const tune_chord *chord, int pitch)
{
    bool found = false;
    for (int i = 0; i < TUNE_CHORD_NOTES; i++) {
        found |= chord->pitches[i] % OCTAVE == pitch % OCTAVE;
    }
    return found;
}

/* The first part is the melody. Only its short notes, off the first beat, may leave the chord. */
static void expect_melody_to_fit(const tune *t, const char *name)
{
    const tune_note *melody = &t->notes[t->parts[0].first];
    const tune_note *last = &melody[t->parts[0].count - 1];
    for (const tune_note *n = melody; n <= last; n++) {
        const bool strong =
            n->start % TUNE_TICKS_PER_BAR == 0 || n->length * t->beats > TUNE_TICKS_PER_BAR;
        ck_assert_msg(!strong || is_in_chord(tune_chord_at(t, n->start), n->pitch),
                      "%s clashes in bar %d", name, n->start / TUNE_TICKS_PER_BAR + 1);
    }
    ck_assert_int_eq(last->pitch % OCTAVE, tune_chord_at(t, 0)->pitches[0] % OCTAVE);
    ck_assert_ptr_eq(tune_chord_at(t, last->start), tune_chord_at(t, 0));
}

START_TEST(every_melody_fits_its_chords_and_comes_home)
{
    sound_bank *bank = load_bank();
    for (size_t i = 0; i < COUNT_OF(TUNES); i++) {
        const tune *t = sound_bank_tune(bank, TUNES[i]);
        ck_assert_ptr_nonnull(t);
        ck_assert_int_ge(t->parts[0].bars, 16);
        expect_melody_to_fit(t, TUNES[i]);
    }
    ck_assert_ptr_null(sound_bank_tune(bank, "silence"));
    free(bank);
}

START_TEST(a_run_of_apples_stays_in_every_tunes_scale)
{
    static const int PENTATONIC[] = {0, 2, 4, 7, 9};
    sound_bank *bank = load_bank();
    for (size_t i = 0; i < COUNT_OF(TUNES); i++) {
        const tune *t = sound_bank_tune(bank, TUNES[i]);
        for (size_t step = 0; step < COUNT_OF(PENTATONIC); step++) {
            const int semitones = (OCTAVE + t->effects_key + PENTATONIC[step]) % OCTAVE;
            ck_assert_msg(t->scale >> semitones & 1, "%s lacks step %zu", TUNES[i], step);
        }
    }
    free(bank);
}

START_TEST(each_name_has_a_cue_of_its_own_and_an_unknown_one_is_silent)
{
    static const char *const NAMES[] = {"new-best",     "turned",       "shrank",
                                        "teleport",     "mine-spawned", "mine-expired",
                                        "wall-spawned", "countdown",    "go"};
    cues c = {0};
    cues_add_named(&c, "apple-polished");
    ck_assert_uint_eq(c.wanted, 0);
    cues_add_named(&c, "crash");
    ck_assert_uint_eq(c.wanted, 1U << SOUND_CRASH);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const uint64_t before = c.wanted;
        cues_add_named(&c, NAMES[i]);
        ck_assert_msg(c.wanted != before, "%s is missing", NAMES[i]);
    }
    sound_bank *bank = load_bank();
    for (int cue = 0; cue < CUES_CAPACITY; cue++) {
        require((cue >= SOUND_COUNT && (c.wanted >> cue & 1) == 0) ||
                sound_bank_effect(bank, cue) != NULL);
    }
    free(bank);
}

SUITE(bars_are_shared_evenly_among_their_steps, the_progression_gives_the_chord_at_each_tick,
      a_mistake_is_named_with_its_line, a_tune_past_a_limit_is_refused,
      every_melody_fits_its_chords_and_comes_home, a_run_of_apples_stays_in_every_tunes_scale,
      each_name_has_a_cue_of_its_own_and_an_unknown_one_is_silent)
