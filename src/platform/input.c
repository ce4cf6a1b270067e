#include "platform/input.h"

#include "base/macros.h"

enum {
    ARROW_KEYS = 0 /* The set that has them unless they are rebound. */
};

static const bindings USUAL = {{
    {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT},
    {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
    {SDL_SCANCODE_I, SDL_SCANCODE_L, SDL_SCANCODE_K, SDL_SCANCODE_J},
    {SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_5, SDL_SCANCODE_KP_4},
}};

bindings input_usual_bindings(void)
{
    return USUAL;
}

/* Layouts put it on all sorts of keys, so only the text that follows the press can tell. */
static bool typed_question_mark(void)
{
    SDL_Event next;
    return SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
           next.type == SDL_TEXTINPUT && SDL_strcmp(next.text.text, "?") == 0;
}

/* Shortcuts go by label, except on a layout with no Latin letters, where position has to do. */
static char letter_of(const SDL_Keysym *key)
{
    if (key->sym == SDLK_F1 || typed_question_mark()) {
        return '/';
    }
    if (key->sym == SDLK_KP_PLUS || key->sym == SDLK_KP_MINUS) {
        return key->sym == SDLK_KP_PLUS ? '+' : '-';
    }
    if (key->sym >= SDLK_KP_1 && key->sym <= SDLK_KP_9) {
        return (char)('1' + key->sym - SDLK_KP_1);
    }
    if (key->sym >= ' ' && key->sym <= '~') {
        return (char)key->sym;
    }
    if (key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z) {
        return (char)('a' + key->scancode - SDL_SCANCODE_A);
    }
    return '\0';
}

static bool paste(action *result)
{
    char *text = SDL_GetClipboardText();
    result->kind = ACTION_TEXT;
    SDL_utf8strlcpy(result->text, text, sizeof result->text);
    SDL_free(text);
    return true;
}

static bool find_arrow(const SDL_Scancode keys[4], SDL_Scancode pressed, action *result)
{
    for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
        if (pressed == keys[way] && pressed != SDL_SCANCODE_UNKNOWN) {
            result->kind = ACTION_ARROW;
            result->arrow = way;
            return true;
        }
    }
    return false;
}

/* Modifiers and their chords belong to the desktop. The right Alt key types, on many layouts. */
static bool is_chord(const SDL_Keysym *key)
{
    return (key->scancode >= SDL_SCANCODE_LCTRL && key->scancode <= SDL_SCANCODE_RGUI) ||
           key->scancode == SDL_SCANCODE_MODE ||
           (key->mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0 ||
           (key->sym == SDLK_TAB && (key->mod & KMOD_ALT) != 0);
}

static action_kind job_of(const SDL_Keysym *key, char letter)
{
    switch (key->sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE: return ACTION_CONFIRM;
    case SDLK_ESCAPE: return ACTION_BACK;
    case SDLK_F11: return ACTION_FULLSCREEN;
    case SDLK_PAUSE: return ACTION_PAUSE;
    case SDLK_BACKSPACE: return ACTION_ERASE;
    case SDLK_TAB: return key->mod & KMOD_SHIFT ? ACTION_PREVIOUS : ACTION_NEXT;
    default: return letter == 'p' ? ACTION_PAUSE : ACTION_LETTER;
    }
}

static bool translate_key(const SDL_KeyboardEvent *event, const bindings *steering, action *result)
{
    const SDL_Keysym *key = &event->keysym;
    const char letter = letter_of(key);
    result->repeat = event->repeat != 0;
    if (letter == 'v' && (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return paste(result);
    }
    result->letter = letter;
    SDL_strlcpy(result->key, SDL_GetScancodeName(key->scancode), sizeof result->key);
    /* Steering comes before chords, so that one player's stray finger cannot stop another. */
    for (int set = 0; set < KEY_SETS; set++) {
        if (find_arrow(steering->keys[set], key->scancode, result)) {
            result->key_set = set;
            return true;
        }
    }
    if (find_arrow(USUAL.keys[ARROW_KEYS], key->scancode, result)) {
        result->key_set = -1;
        return true;
    }
    result->kind = job_of(key, letter);
    return !is_chord(key);
}

static bool translate_window(const SDL_WindowEvent *event, action *result)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: result->kind = ACTION_FOCUS_LOST; return true;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return true;
    default: return false;
    }
}

bool input_translate(const SDL_Event *event, const bindings *steering, float density,
                     action *result)
{
    *result = (action){.kind = ACTION_REDRAW};
    switch (event->type) {
    case SDL_QUIT: result->kind = ACTION_QUIT; return true;
    case SDL_WINDOWEVENT: return translate_window(&event->window, result);
    case SDL_KEYDOWN: return translate_key(&event->key, steering, result);
    case SDL_TEXTINPUT:
        result->kind = ACTION_TEXT;
        SDL_strlcpy(result->text, event->text.text, sizeof result->text);
        return true;
    case SDL_MOUSEMOTION:
        result->kind = ACTION_POINTER_MOVE;
        result->pointer = vec_scale((vec){(float)event->motion.x, (float)event->motion.y}, density);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        result->kind = event->type == SDL_MOUSEBUTTONUP ? ACTION_POINTER_UP : ACTION_POINTER_DOWN;
        result->pointer = vec_scale((vec){(float)event->button.x, (float)event->button.y}, density);
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        result->kind = ACTION_WHEEL;
        result->arrow = event->wheel.y > 0 ? ARROW_UP : ARROW_DOWN;
        return event->wheel.y != 0;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_USEREVENT: return true;
    default: return false;
    }
}
