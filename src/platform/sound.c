/*
 * Frames only say what they want heard. A thread of the speaker's own opens the device when there
 * is something to play, and closes it when all is quiet, because even a paused device costs time.
 * The subsystem is started by a frame, since SDL3, which some systems have under SDL2, wants that
 * on the main thread.
 */
#include "platform/sound.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "base/macros.h"
#include "base/queue.h"
#include "platform/sound_bank.h"
#include "platform/synth.h"

enum {
    BUFFER_SAMPLES = 512,
    FADE_OUT_MS = 3 * SYNTH_VOLUME_FADE_MS,
    REST_AFTER_MS = SYNTH_LONGEST_MS + 500,
    RETRY_AFTER_MS = 30000,
    CUE_BYTES = 2 /* Its number, and its rise. */
};

struct speaker {
    sp_queue waiting; /* Emptied by the device while it is open, and otherwise by the thread. */
    _Atomic(const tune *) tune;
    atomic_int intensity, effects_volume, music_volume;
    atomic_bool paused;
    SDL_sem *asked, *stop;
    sound_bank *bank; /* Loaded before the thread starts, and then only read. */
    synth mixer;      /* The device's alone. */

    /* Only frames use these. */
    SDL_Thread *thread;
    void *alsa;
    uint64_t retry_at; /* When the subsystem may next be started. */
    bool past_first_frame;
};

static bool take_cue(speaker *s, uint8_t *cue, uint8_t *rise)
{
    return sp_queue_length(&s->waiting) >= CUE_BYTES && sp_queue_pop(&s->waiting, cue) &&
           sp_queue_pop(&s->waiting, rise);
}

static void SDLCALL fill_buffer(void *context, Uint8 *buffer, int size)
{
    speaker *s = context;
    s->mixer.tune = atomic_load(&s->tune);
    s->mixer.heard = (layers){atomic_load(&s->intensity), atomic_load(&s->paused)};
    s->mixer.level = (volumes){atomic_load(&s->effects_volume), atomic_load(&s->music_volume)};
    uint8_t cue = 0;
    uint8_t rise = 0;
    while (take_cue(s, &cue, &rise)) {
        synth_start(&s->mixer, sound_bank_effect(s->bank, cue), rise);
    }
    synth_render(&s->mixer, (void *)buffer, (size_t)size / sizeof(int16_t));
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
    const SDL_AudioSpec format = {.freq = SAMPLE_RATE,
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

static bool is_muted(const speaker *s)
{
    return atomic_load(&s->effects_volume) == 0 && atomic_load(&s->music_volume) == 0;
}

static bool wants_music(const speaker *s)
{
    return atomic_load(&s->tune) != NULL && atomic_load(&s->music_volume) > 0;
}

/* Sleeps until a frame asks for something. Returns false if all has gone quiet instead. */
static bool await_request(speaker *s)
{
    if (wants_music(s)) {
        return SDL_SemWait(s->asked) == 0;
    }
    return SDL_SemWaitTimeout(s->asked, is_muted(s) ? FADE_OUT_MS : REST_AFTER_MS) == 0;
}

static void play_until_quiet(speaker *s, SDL_AudioDeviceID device)
{
    SDL_PauseAudioDevice(device, 0);
    while (!stopping(s) && await_request(s)) {
    }
    if (stopping(s)) {
        SDL_Delay(FADE_OUT_MS);
    }
    SDL_CloseAudioDevice(device);
}

/* Lets a while pass with no device, and forgets the effects that were asked for meanwhile. */
static void sit_out(speaker *s)
{
    if (SDL_SemWaitTimeout(s->stop, RETRY_AFTER_MS) == 0) {
        SDL_SemPost(s->stop);
        return;
    }
    uint8_t cue = 0;
    uint8_t rise = 0;
    while (take_cue(s, &cue, &rise)) {
    }
}

static int SDLCALL tend_device(void *context)
{
    speaker *s = context;
    while (!stopping(s)) {
        if (!wants_music(s) && sp_queue_length(&s->waiting) < CUE_BYTES) {
            SDL_SemWait(s->asked);
            continue;
        }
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
    atomic_init(&s->tune, NULL);
    atomic_init(&s->intensity, 0);
    atomic_init(&s->effects_volume, 0);
    atomic_init(&s->music_volume, 0);
    atomic_init(&s->paused, false);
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
        atomic_store(&s->effects_volume, 0);
        atomic_store(&s->music_volume, 0);
        SDL_SemPost(s->stop);
        SDL_SemPost(s->asked);
        SDL_WaitThread(s->thread, NULL);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    SDL_UnloadObject(s->alsa);
    SDL_DestroySemaphore(s->asked);
    SDL_DestroySemaphore(s->stop);
    free(s->bank);
    free(s);
}

/* Returns whether the thread is running. */
static bool start(speaker *s)
{
    if (SDL_GetTicks64() < s->retry_at) {
        return false;
    }
    s->retry_at = SDL_GetTicks64() + RETRY_AFTER_MS;
    s->alsa = s->alsa != NULL ? s->alsa : hush_alsa();
    s->bank = s->bank != NULL ? s->bank : sound_bank_load(NULL);
    if (s->bank != NULL && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        s->thread = SDL_CreateThread(tend_device, "speaker", s);
        if (s->thread == NULL) {
            SDL_QuitSubSystem(SDL_INIT_AUDIO);
        }
    }
    return s->thread != NULL;
}

/* Returns whether the thread has anything new to consider. */
static bool set_mix(speaker *s, music wanted, volumes level)
{
    const bool was_muted = is_muted(s);
    const bool wanted_music = wants_music(s);
    atomic_store(&s->intensity, (int)(CLAMP(wanted.intensity, 0, 1) * 100));
    atomic_store(&s->paused, wanted.paused);
    atomic_store(&s->tune, wanted.tune != NULL ? sound_bank_tune(s->bank, wanted.tune) : NULL);
    atomic_store(&s->effects_volume, level.effects);
    atomic_store(&s->music_volume, level.music);
    return is_muted(s) != was_muted || wants_music(s) != wanted_music;
}

/* Returns whether it queued any. */
static bool queue_cues(speaker *s, cues asked)
{
    bool queued = false;
    for (int cue = 0; cue < CUES_CAPACITY; cue++) {
        if ((asked.wanted >> cue & 1) != 0 && sound_bank_effect(s->bank, cue) != NULL &&
            sp_queue_length(&s->waiting) + CUE_BYTES <= SP_QUEUE_CAPACITY) {
            sp_queue_push(&s->waiting, (uint8_t)cue);
            sp_queue_push(&s->waiting, (uint8_t)CLAMP(asked.rise, 0, UINT8_MAX));
            queued = true;
        }
    }
    return queued;
}

void speaker_play(speaker *s, cues asked, music wanted, volumes level)
{
    if (!s->past_first_frame) {
        s->past_first_frame = true;
        return;
    }
    const bool has_effects = asked.wanted != 0 && level.effects > 0;
    const bool has_music = wanted.tune != NULL && level.music > 0;
    if (s->thread == NULL && !((has_effects || has_music) && start(s))) {
        return;
    }
    const bool changed = set_mix(s, wanted, level);
    if ((has_effects && queue_cues(s, asked)) || changed) {
        SDL_SemPost(s->asked);
    }
}
