#include "platform/keys.h"

#include <SDL.h>

#include "base/macros.h"

_Static_assert((int)SDL_SCANCODE_NONUSBACKSLASH < (int)KEYBOARD_POSITIONS,
               "the last key that types");

/* In the order of their scancodes, from SDL_SCANCODE_A and from SDL_SCANCODE_SPACE. */
static const char US_ALPHANUMERICS[] = "abcdefghijklmnopqrstuvwxyz1234567890";
static const char US_PUNCTUATION[] = " -=[]\\#;'`,./";

keyboard keyboard_us(void)
{
    keyboard layout = {0};
    for (int i = 0; US_ALPHANUMERICS[i] != '\0'; i++) {
        layout.labels[SDL_SCANCODE_A + i] = (unsigned char)US_ALPHANUMERICS[i];
    }
    for (int i = 0; US_PUNCTUATION[i] != '\0'; i++) {
        layout.labels[SDL_SCANCODE_SPACE + i] = (unsigned char)US_PUNCTUATION[i];
    }
    return layout;
}

keyboard keyboard_current(void)
{
    keyboard layout;
    for (int scancode = 0; scancode < KEYBOARD_POSITIONS; scancode++) {
        layout.labels[scancode] = SDL_GetKeyFromScancode((SDL_Scancode)scancode);
    }
    return layout;
}

static int32_t label_at(const keyboard *layout, int scancode)
{
    return scancode < KEYBOARD_POSITIONS ? layout->labels[scancode] : SDLK_UNKNOWN;
}

static bool has_label(const keyboard *layout, int32_t label)
{
    for (int scancode = 0; scancode < KEYBOARD_POSITIONS; scancode++) {
        if (layout->labels[scancode] == label) {
            return true;
        }
    }
    return false;
}

static bool is_latin(int32_t label)
{
    return label >= 'a' && label <= 'z';
}

char keyboard_letter(const keyboard *layout, int scancode)
{
    const int32_t label = label_at(layout, scancode);
    /* SDL labels AZERTY's top row by its shifted digits, which hides the minus under the 6. */
    if (scancode == SDL_SCANCODE_6 && !has_label(layout, '-')) {
        return '-';
    }
    if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_0 && !is_latin(label)) {
        const char usual = US_ALPHANUMERICS[scancode - SDL_SCANCODE_A];
        if (!has_label(layout, usual)) {
            return usual;
        }
    }
    return (char)(label >= ' ' && label <= '~' ? label : 0);
}

/*
 * SDL tells what Shift would type only while text input is on, so these go by the layouts' shapes.
 */
bool keyboard_is_question_mark(const keyboard *layout, int scancode)
{
    static const struct {
        SDL_Scancode scancode;
        int32_t label;
    } PLACES[] = {
        {SDL_SCANCODE_SLASH, '/'},       /* US and British. */
        {SDL_SCANCODE_LEFTBRACKET, '/'}, /* Dvorak. */
        {SDL_SCANCODE_M, ','},           /* AZERTY. */
        {SDL_SCANCODE_MINUS, 0xDF},      /* German, over the sharp s. */
        {SDL_SCANCODE_MINUS, '\''},      /* Italian, Spanish and Swiss. */
        {SDL_SCANCODE_MINUS, '+'},       /* Nordic. */
    };
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        if (scancode == (int)PLACES[i].scancode && label_at(layout, scancode) == PLACES[i].label) {
            return true;
        }
    }
    return false;
}

bool keyboard_has_question_mark(const keyboard *layout)
{
    for (int scancode = 0; scancode < KEYBOARD_POSITIONS; scancode++) {
        if (keyboard_is_question_mark(layout, scancode)) {
            return true;
        }
    }
    return false;
}

char keys_letter(const keyboard *layout, const char *name)
{
    return keyboard_letter(layout, (int)SDL_GetScancodeFromName(name));
}

key_label keys_label(const keyboard *layout, const char *name)
{
    const int scancode = (int)SDL_GetScancodeFromName(name);
    const char letter = keyboard_letter(layout, scancode);
    const int32_t label = letter != '\0' ? letter : label_at(layout, scancode);
    key_label result;
    SDL_strlcpy(result.text, label != SDLK_UNKNOWN ? SDL_GetKeyName(label) : name,
                sizeof result.text);
    return result;
}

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
    case SDL_SCANCODE_PAUSE: return "that key pauses";
    case SDL_SCANCODE_F1: return "that key opens help";
    case SDL_SCANCODE_F11: return "that key switches fullscreen";
    case SDL_SCANCODE_KP_PLUS:
    case SDL_SCANCODE_KP_MINUS: return "that key changes the speed";
    default: return NULL;
    }
}

const char *keys_check_on(const keyboard *layout, const char *name)
{
    switch (keys_letter(layout, name)) {
    case 'p': return "that key pauses";
    case 'm': return "that key mutes";
    case 'v': return "that key shows the autopilot's plan";
    case 'z': return "that key rewinds";
    case '+':
    case '=':
    case '-': return "that key changes the speed";
    default: return keys_check(name);
    }
}
