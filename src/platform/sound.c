/*
 * Frames only queue cues. A thread of the speaker's own opens the device when there is something to
 * play, and closes it when all is quiet, because even a paused device costs time. The subsystem is
 * started by a frame, since SDL3, which some systems have under SDL2, wants that on the main
 * thread.
 */
#include "platform/sound.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "base/macros.h"
#include "base/queue.h"
#include "platform/synth.h"

enum {
    BUFFER_SAMPLES = 512,
    FADE_OUT_MS = 30,
    REST_AFTER_MS = 2 * SYNTH_LONGEST_MS,
    RETRY_AFTER_MS = 30000
};

_Static_assert((SYNTH_TOP_RISE + 1) * SOUND_COUNT <= UINT8_MAX, "a cue travels as one byte");

struct speaker {
    sp_queue waiting; /* Emptied by the device while it is open, and otherwise by the thread. */
    atomic_int volume;
    SDL_sem *asked, *stop;
    synth mixer; /* The device's alone. */

    /* Only frames use these. */
    SDL_Thread *thread;
    void *alsa;
    uint64_t retry_at; /* When the subsystem may next be started. */
};

static void SDLCALL fill_buffer(void *context, Uint8 *buffer, int size)
{
    speaker *s = context;
    uint8_t cue = 0;
    while (sp_queue_pop(&s->waiting, &cue)) {
        synth_start(&s->mixer, (sound)(cue % SOUND_COUNT), cue / SOUND_COUNT);
    }
    synth_render(&s->mixer, atomic_load(&s->volume), (void *)buffer,
                 (size_t)size / sizeof(int16_t));
}

typedef void alsa_reporter(const char *file, int line, const char *function, int code,
                           const char *format, ...);

static void ignore_report(const char *file, int line, const char *function, int code,
                          const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card ALSA fills the terminal with complaints. Returns its library, or NULL. */
static void *hush_alsa(void)
{
    void *library = SDL_LoadObject("libasound.so.2");
    void *address = library != NULL ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    if (address != NULL) {
        int (*set_reporter)(alsa_reporter *) = NULL;
        memcpy(&set_reporter, &address, sizeof set_reporter); /* ISO C has no such cast. */
        set_reporter(ignore_report);
    }
    return library;
}

/* Returns 0 if there is none. */
static SDL_AudioDeviceID open_device(speaker *s)
{
    const SDL_AudioSpec format = {.freq = SYNTH_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 1,
                                  .samples = BUFFER_SAMPLES,
                                  .callback = fill_buffer,
                                  .userdata = s};
    return SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
}

static bool stopping(const speaker *s)
{
    return SDL_SemValue(s->stop) > 0;
}

static void play_until_quiet(speaker *s, SDL_AudioDeviceID device)
{
    SDL_PauseAudioDevice(device, 0);
    while (!stopping(s) && SDL_SemWaitTimeout(s->asked, REST_AFTER_MS) == 0) {
    }
    if (stopping(s)) {
        SDL_Delay(FADE_OUT_MS);
    }
    SDL_CloseAudioDevice(device);
}

/* Lets a while pass with no device, and forgets what was asked for meanwhile. */
static void sit_out(speaker *s)
{
    if (SDL_SemWaitTimeout(s->stop, RETRY_AFTER_MS) == 0) {
        SDL_SemPost(s->stop);
        return;
    }
    uint8_t cue = 0;
    while (SDL_SemTryWait(s->asked) == 0 || sp_queue_pop(&s->waiting, &cue)) {
    }
}

static int SDLCALL tend_device(void *context)
{
    speaker *s = context;
    while (!stopping(s) && SDL_SemWait(s->asked) == 0 && !stopping(s)) {
        const SDL_AudioDeviceID device = open_device(s);
        if (device != 0) {
            play_until_quiet(s, device);
        } else {
            sit_out(s);
        }
    }
    return 0;
}

speaker *speaker_create(void)
{
    speaker *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return NULL;
    }
    sp_queue_init(&s->waiting);
    atomic_init(&s->volume, 0);
    s->asked = SDL_CreateSemaphore(0);
    s->stop = SDL_CreateSemaphore(0);
    if (s->asked == NULL || s->stop == NULL) {
        speaker_destroy(s);
        return NULL;
    }
    return s;
}

void speaker_destroy(speaker *s)
{
    if (s == NULL) {
        return;
    }
    if (s->thread != NULL) {
        atomic_store(&s->volume, 0);
        SDL_SemPost(s->stop);
        SDL_SemPost(s->asked);
        SDL_WaitThread(s->thread, NULL);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(s->alsa);
    SDL_DestroySemaphore(s->asked);
    SDL_DestroySemaphore(s->stop);
    free(s);
}

/* Returns whether the thread is running. */
static bool start(speaker *s)
{
    if (s->thread != NULL || SDL_GetTicks64() < s->retry_at) {
        return s->thread != NULL;
    }
    s->retry_at = SDL_GetTicks64() + RETRY_AFTER_MS;
    s->alsa = s->alsa != NULL ? s->alsa : hush_alsa();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s->thread = SDL_CreateThread(tend_device, "speaker", s);
        if (s->thread == NULL) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }
    return s->thread != NULL;
}

void speaker_play(speaker *s, cues asked, music wanted, volumes level)
{
    const int volume = level.effects;
    (void)wanted;
    atomic_store(&s->volume, volume);
    if (asked.wanted == 0 || volume == 0 || !start(s)) {
        return;
    }
    const int rise = CLAMP(asked.rise, 0, SYNTH_TOP_RISE);
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        if ((asked.wanted & 1U << effect) != 0 &&
            sp_queue_push(&s->waiting, (uint8_t)(rise * SOUND_COUNT + effect))) {
            SDL_SemPost(s->asked);
        }
    }
}
