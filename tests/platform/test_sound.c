/* The speaker, heard through SDL's disk audio driver. */
#include <stdio.h>
#include <unistd.h>

#include <SDL.h>

#include "platform/sound.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    CLEARLY_HEARD = 2000,
    FIRST_DEVICE = 2 /* SDL keeps 1 for its older interface. */
};

static const cues EAT = {.wanted = 1U << SOUND_EAT};
static const music MEADOW = {.tune = "meadow", .intensity = 1};
static const volumes FULL = {100, 100};

static folder scratch;
static char path[FOLDER_PATH_SIZE]; /* What the driver writes. */

static speaker *disk_speaker(const char *name)
{
    scratch = scratch_folder();
    require(folder_path(&scratch, name, path));
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_LogSetOutputFunction(NULL, NULL); /* That driver announces itself. */
    speaker *s = speaker_create();
    ck_assert_ptr_nonnull(s);
    speaker_play(s, EAT, MEADOW, FULL); /* The first frame is not up yet. */
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    return s;
}

static bool holds_sound(void)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    int16_t sample = 0;
    while (abs(sample) < CLEARLY_HEARD && fread(&sample, sizeof sample, 1, file) == 1) {
    }
    fclose(file);
    return abs(sample) >= CLEARLY_HEARD;
}

static void await_sound(void)
{
    while (!holds_sound()) {
        SDL_Delay(10);
    }
    ck_assert_int_eq(unlink(path), 0);
}

static void await_closed_device(void)
{
    while (SDL_GetAudioDeviceStatus(FIRST_DEVICE) != SDL_AUDIO_STOPPED) {
        SDL_Delay(20);
    }
}

START_TEST(no_device_opens_until_something_is_audible)
{
    speaker *s = disk_speaker("sound");
    speaker_play(s, (cues){0}, (music){0}, FULL);
    speaker_play(s, EAT, MEADOW, (volumes){0});
    speaker_play(s, EAT, (music){0}, (volumes){.music = 100});
    speaker_play(s, (cues){0}, MEADOW, (volumes){.effects = 100});
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    speaker_destroy(s);
    ck_assert_int_ne(access(path, F_OK), 0);
    SDL_Quit();
    scratch_remove(&scratch);
}

START_TEST(a_cue_is_played_and_the_device_rests_until_the_next)
{
    speaker *s = disk_speaker("sound");
    speaker_play(s, EAT, (music){.tune = "no such tune"}, FULL);
    ck_assert_uint_ne(SDL_WasInit(SDL_INIT_AUDIO), 0); /* By this thread, as SDL3 demands. */
    await_sound();
    ck_assert_int_eq(SDL_GetAudioDeviceStatus(FIRST_DEVICE), SDL_AUDIO_PLAYING);
    await_closed_device();
    speaker_play(s, EAT, (music){0}, FULL);
    await_sound();
    speaker_destroy(s);
    SDL_Quit();
    scratch_remove(&scratch);
}

START_TEST(music_needs_no_frames_and_muting_closes_the_device)
{
    speaker *s = disk_speaker("sound");
    for (int round = 0; round < 2; round++) {
        speaker_play(s, (cues){0}, MEADOW, (volumes){.music = 100});
        await_sound();
        speaker_play(s, (cues){0}, MEADOW, (volumes){0});
        await_closed_device();
    }
    speaker_destroy(s);
    SDL_Quit();
    scratch_remove(&scratch);
}

START_TEST(a_missing_device_asks_for_no_frames)
{
    speaker *s = disk_speaker("absent/sound");
    /* More cues than can wait, with nothing to take them. */
    for (int frame = 0; frame < 300 || SDL_WasInit(SDL_INIT_AUDIO) == 0; frame++) {
        speaker_play(s, EAT, MEADOW, FULL);
        SDL_Delay(1);
    }
    speaker_destroy(s);
    ck_assert_uint_eq(SDL_WasInit(SDL_INIT_AUDIO), 0);
    SDL_Quit();
    scratch_remove(&scratch);
}

SUITE(no_device_opens_until_something_is_audible,
      POSIX_ONLY(a_cue_is_played_and_the_device_rests_until_the_next, "SDL locks the file"),
      POSIX_ONLY(music_needs_no_frames_and_muting_closes_the_device, "SDL locks the file"),
      a_missing_device_asks_for_no_frames)
