#include "platform/input.h"

#include "base/macros.h"

/* Steering keys are positions, so that WASD keeps its shape on every layout. */
static const SDL_Scancode STEERING[KEY_SETS][4] = {
    {SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT},
    {SDL_SCANCODE_W, SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A},
    {SDL_SCANCODE_I, SDL_SCANCODE_L, SDL_SCANCODE_K, SDL_SCANCODE_J},
    {SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_5, SDL_SCANCODE_KP_4},
};

/* Shortcuts go by label, except on a layout with no Latin letters, where position has to do. */
static char letter_of(const SDL_Keysym *key)
{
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

static bool translate_key(const SDL_KeyboardEvent *event, action *result)
{
    const SDL_Keysym *key = &event->keysym;
    result->repeat = event->repeat != 0;
    if (letter_of(key) == 'v' && (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return paste(result);
    }
    result->letter = letter_of(key);
    for (int set = 0; set < KEY_SETS; set++) {
        for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
            if (key->scancode == STEERING[set][way]) {
                result->kind = ACTION_ARROW;
                result->arrow = way;
                result->key_set = set;
                return true;
            }
        }
    }
    switch (key->sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_SPACE: result->kind = ACTION_CONFIRM; break;
    case SDLK_ESCAPE: result->kind = ACTION_BACK; break;
    case SDLK_F11: result->kind = ACTION_FULLSCREEN; break;
    case SDLK_PAUSE: result->kind = ACTION_PAUSE; break;
    case SDLK_BACKSPACE: result->kind = ACTION_ERASE; break;
    case SDLK_TAB: result->kind = key->mod & KMOD_SHIFT ? ACTION_PREVIOUS : ACTION_NEXT; break;
    default:
        result->kind = result->letter == 'p' ? ACTION_PAUSE : ACTION_LETTER;
        return result->letter != '\0';
    }
    return true;
}

static bool translate_window(const SDL_WindowEvent *event, action *result)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: result->kind = ACTION_FOCUS_LOST; return true;
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_SIZE_CHANGED: return true;
    default: return false;
    }
}

bool input_translate(const SDL_Event *event, float density, action *result)
{
    *result = (action){.kind = ACTION_REDRAW};
    switch (event->type) {
    case SDL_QUIT: result->kind = ACTION_QUIT; return true;
    case SDL_WINDOWEVENT: return translate_window(&event->window, result);
    case SDL_KEYDOWN: return translate_key(&event->key, result);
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
