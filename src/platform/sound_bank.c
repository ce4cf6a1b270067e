/* A cue's number is its `sound` if it has one, and otherwise SOUND_COUNT and its file's index. */
#include "platform/sound_bank.h"

#include <stdlib.h>
#include <string.h>

#include "base/fail.h"
#include "platform/sound.h"
#include "sound_files.h"
#include "tune_files.h"

_Static_assert(SOUND_COUNT + SOUND_FILES_COUNT <= CUES_CAPACITY, "each effect needs a bit");

struct sound_bank {
    tune tunes[TUNE_FILES_COUNT];
    tune effects[SOUND_FILES_COUNT];
};

static const char *const NAMES[SOUND_COUNT] = {
    [SOUND_EAT] = "eat",       [SOUND_TURN] = "turn",   [SOUND_CRASH] = "crash",
    [SOUND_WIN] = "win",       [SOUND_DICE] = "dice",   [SOUND_HOP] = "hop",
    [SOUND_LADDER] = "ladder", [SOUND_SNAKE] = "snake", [SOUND_MENU] = "menu"};

static int find_file(const embedded_file *files, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(name, files[i].name) == 0) {
            return i;
        }
    }
    return -1;
}

void cues_add_named(cues *c, const char *name)
{
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        if (strcmp(name, NAMES[effect]) == 0) {
            cues_add(c, (sound)effect);
            return;
        }
    }
    const int file = find_file(SOUND_FILES, SOUND_FILES_COUNT, name);
    if (file >= 0) {
        c->wanted |= UINT64_C(1) << (SOUND_COUNT + file);
    }
}

static bool parse_files(tune *tunes, const embedded_file *files, int count, sp_error *error)
{
    for (int i = 0; i < count; i++) {
        if (tune_parse(&tunes[i], (const char *)files[i].bytes, files[i].size, error) != SP_OK) {
            sp_fail_context(error, "%s", files[i].name);
            return false;
        }
    }
    return true;
}

sound_bank *sound_bank_load(sp_error *error)
{
    sound_bank *bank = malloc(sizeof *bank);
    if (bank == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    if (!parse_files(bank->tunes, TUNE_FILES, TUNE_FILES_COUNT, error) ||
        !parse_files(bank->effects, SOUND_FILES, SOUND_FILES_COUNT, error)) {
        free(bank);
        return NULL;
    }
    return bank;
}

const tune *sound_bank_tune(const sound_bank *bank, const char *name)
{
    const int file = find_file(TUNE_FILES, TUNE_FILES_COUNT, name);
    return file >= 0 ? &bank->tunes[file] : NULL;
}

const tune *sound_bank_effect(const sound_bank *bank, int cue)
{
    const int file = cue < SOUND_COUNT ? find_file(SOUND_FILES, SOUND_FILES_COUNT, NAMES[cue])
                                       : cue - SOUND_COUNT;
    return file >= 0 && file < SOUND_FILES_COUNT ? &bank->effects[file] : NULL;
}
