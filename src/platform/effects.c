#include <string.h>

#include "platform/sound.h"

static const char *const NAMES[SOUND_COUNT] = {
    [SOUND_EAT] = "eat",       [SOUND_TURN] = "turn",   [SOUND_CRASH] = "crash",
    [SOUND_WIN] = "win",       [SOUND_DICE] = "dice",   [SOUND_HOP] = "hop",
    [SOUND_LADDER] = "ladder", [SOUND_SNAKE] = "snake", [SOUND_MENU] = "menu"};

void cues_add_named(cues *c, const char *name)
{
    for (int effect = 0; effect < SOUND_COUNT; effect++) {
        if (strcmp(name, NAMES[effect]) == 0) {
            cues_add(c, (sound)effect);
        }
    }
}
