/* The effects themselves, and the speaker, heard through SDL's disk audio driver. */
#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include <SDL.h>

#include "platform/synth.h"
#include "support/suite.h"

enum {
    LONGEST = SYNTH_RATE / 1000 * SYNTH_LONGEST_MS,
    PATH_SIZE = 64
};

typedef struct take {
    int16_t samples[LONGEST];
} take;

static void perform(take *t, sound effect, int rise, int volume)
{
    synth s = {0};
    synth_start(&s, effect, rise);
    synth_render(&s, volume, t->samples, LONGEST);
}

static int peak(const int16_t *samples, size_t count)
{
    int most = 0;
    for (size_t i = 0; i < count; i++) {
        most = MAX(most, abs(samples[i]));
    }
    return most;
}

static int loudness(sound effect, int volume)
{
    take t;
    perform(&t, effect, 0, volume);
    return peak(t.samples, LONGEST);
}

/* Counts upward zero crossings, which for one effect go with its pitch. */
static int cycles(sound effect, int rise)
{
    take t;
    perform(&t, effect, rise, 100);
    int count = 0;
    for (size_t i = 1; i < LONGEST; i++) {
        count += t.samples[i - 1] < 0 && t.samples[i] >= 0;
    }
    return count;
}

START_TEST(every_effect_is_heard_and_has_no_click)
{
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        take t;
        perform(&t, (sound)effect, 0, 100);
        const int most = peak(t.samples, LONGEST);
        ck_assert_int_gt(most, 500);
        ck_assert_int_lt(peak(t.samples, 8), most / 20);
        ck_assert_int_eq(peak(t.samples + LONGEST - 100, 100), 0);
        size_t end = LONGEST;
        while (t.samples[end - 1] == 0) {
            end--;
        }
        ck_assert_int_lt(peak(t.samples + end - 50, 50), most / 100);
        for (size_t i = 1; i < LONGEST; i++) {
            require(abs(t.samples[i] - t.samples[i - 1]) < most / 2);
        }
    }
}

START_TEST(eating_and_hopping_climb_a_pentatonic_scale_to_a_top)
{
    const double semitones[] = {0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    const double lowest = cycles(SOUND_HOP, 0);
    for (int rise = 1; rise <= SYNTH_TOP_RISE; rise++) {
        ck_assert_double_eq_tol(12 * log2(cycles(SOUND_HOP, rise) / lowest), semitones[rise], 0.7);
        ck_assert_int_gt(cycles(SOUND_EAT, rise), cycles(SOUND_EAT, rise - 1));
    }
    ck_assert_int_eq(cycles(SOUND_EAT, 1000), cycles(SOUND_EAT, SYNTH_TOP_RISE));
    ck_assert_int_eq(cycles(SOUND_EAT, -1), cycles(SOUND_EAT, 0));
    ck_assert_int_eq(cycles(SOUND_MENU, 5), cycles(SOUND_MENU, 0));
}

START_TEST(turns_menus_and_low_volumes_are_quiet)
{
    const int eat = loudness(SOUND_EAT, 100);
    ck_assert_int_lt(loudness(SOUND_TURN, 100), eat / 5);
    ck_assert_int_lt(loudness(SOUND_MENU, 100), eat / 5);
    ck_assert_int_lt(loudness(SOUND_EAT, 50), eat / 2);
    ck_assert_int_eq(loudness(SOUND_EAT, 0), 0);
}

START_TEST(a_pile_of_effects_does_not_clip_and_muting_fades_it)
{
    synth s = {0};
    for (int i = 0; i < 100; i++) {
        synth_start(&s, (sound)(i % SOUND_COUNT), 0);
    }
    int16_t samples[SYNTH_RATE / 50];
    synth_render(&s, 100, samples, COUNT_OF(samples));
    ck_assert_int_gt(peak(samples, COUNT_OF(samples)), INT16_MAX / 2);
    ck_assert_int_lt(peak(samples, COUNT_OF(samples)), INT16_MAX * 95 / 100);
    synth_render(&s, 0, samples, COUNT_OF(samples));
    ck_assert_int_gt(peak(samples, 100), 1000);
    ck_assert_int_eq(peak(samples + 300, COUNT_OF(samples) - 300), 0);
}

/* Gives a name that no file has yet. */
static void choose_path(char path[PATH_SIZE])
{
    snprintf(path, PATH_SIZE, "/tmp/serpentine-sound-XXXXXX");
    ck_assert_int_eq(close(mkstemp(path)), 0);
    ck_assert_int_eq(unlink(path), 0);
}

static speaker *disk_speaker(const char *path)
{
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_LogSetOutputFunction(NULL, NULL); /* That driver announces itself. */
    speaker *s = speaker_create();
    ck_assert_ptr_nonnull(s);
    return s;
}

static int peak_in_file(const char *path)
{
    take t;
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return 0;
    }
    const size_t count = fread(t.samples, sizeof *t.samples, LONGEST, file);
    fclose(file);
    return peak(t.samples, count);
}

static void await_sound(const char *path)
{
    while (peak_in_file(path) < loudness(SOUND_EAT, 100) / 2) {
        SDL_Delay(10);
    }
    ck_assert_int_eq(unlink(path), 0);
}

START_TEST(no_device_opens_until_a_cue_is_audible)
{
    char path[PATH_SIZE];
    choose_path(path);
    speaker *s = disk_speaker(path);
    for (int frame = 0; frame < 20; frame++) {
        speaker_play(s, (cues){0}, (music){0}, (volumes){.effects = 100});
        speaker_play(s, (cues){.wanted = 1U << SOUND_EAT}, (music){0}, (volumes){.effects = 0});
        SDL_Delay(1);
    }
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    speaker_destroy(s);
    ck_assert_int_ne(access(path, F_OK), 0);
    SDL_Quit();
}

START_TEST(a_cue_is_played_and_the_device_rests_until_the_next)
{
    const cues eat = {.wanted = 1U << SOUND_EAT};
    const SDL_AudioDeviceID first_device = 2; /* SDL keeps 1 for its older interface. */
    char path[PATH_SIZE];
    choose_path(path);
    speaker *s = disk_speaker(path);
    speaker_play(s, eat, (music){0}, (volumes){.effects = 100});
    ck_assert_uint_ne(SDL_WasInit(SDL_INIT_AUDIO), 0); /* By this thread, as SDL3 demands. */
    await_sound(path);
    ck_assert_int_eq(SDL_GetAudioDeviceStatus(first_device), SDL_AUDIO_PLAYING);
    while (SDL_GetAudioDeviceStatus(first_device) != SDL_AUDIO_STOPPED) {
        SDL_Delay(20);
    }
    speaker_play(s, eat, (music){0}, (volumes){.effects = 100});
    await_sound(path);
    speaker_destroy(s);
    SDL_Quit();
}

START_TEST(a_missing_device_asks_for_no_frames)
{
    char folder[PATH_SIZE];
    char path[2 * PATH_SIZE];
    choose_path(folder);
    snprintf(path, sizeof path, "%s/sound", folder);
    speaker *s = disk_speaker(path);
    speaker_play(s, (cues){0}, (music){0}, (volumes){.effects = 100});
    /* More cues than can wait, with nothing to take them. */
    for (int frame = 0; frame < 300 || SDL_WasInit(SDL_INIT_AUDIO) == 0; frame++) {
        speaker_play(s, (cues){.wanted = 1U << SOUND_TURN}, (music){0}, (volumes){.effects = 100});
        SDL_Delay(1);
    }
    speaker_destroy(s);
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    SDL_Quit();
}

SUITE(every_effect_is_heard_and_has_no_click, eating_and_hopping_climb_a_pentatonic_scale_to_a_top,
      turns_menus_and_low_volumes_are_quiet, a_pile_of_effects_does_not_clip_and_muting_fades_it,
      no_device_opens_until_a_cue_is_audible, a_cue_is_played_and_the_device_rests_until_the_next,
      a_missing_device_asks_for_no_frames)
