#include "platform/keys.h"

#include <SDL.h>

const char *keys_check(const char *name)
{
    switch (SDL_GetScancodeFromName(name)) {
    case SDL_SCANCODE_UNKNOWN: return "no key has that name";
    case SDL_SCANCODE_ESCAPE: return "that key goes back";
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return "that key confirms";
    case SDL_SCANCODE_TAB: return "that key moves to the next choice";
    case SDL_SCANCODE_BACKSPACE: return "that key erases";
    case SDL_SCANCODE_PAUSE:
    case SDL_SCANCODE_P: return "that key pauses";
    case SDL_SCANCODE_F1: return "that key opens help";
    case SDL_SCANCODE_F11: return "that key switches fullscreen";
    case SDL_SCANCODE_M: return "that key mutes";
    case SDL_SCANCODE_V: return "that key shows the autopilot's plan";
    case SDL_SCANCODE_Z: return "that key rewinds";
    case SDL_SCANCODE_EQUALS:
    case SDL_SCANCODE_MINUS:
    case SDL_SCANCODE_KP_PLUS:
    case SDL_SCANCODE_KP_MINUS: return "that key changes the speed";
    default: return NULL;
    }
}
