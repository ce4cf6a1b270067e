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

static char letter_of(const keyboard *layout, const SDL_Keysym *key)
{
    if (key->sym == SDLK_F1 ||
        ((key->mod & KMOD_SHIFT) != 0 && keyboard_is_question_mark(layout, (int)key->scancode))) {
        return '/';
    }
    if (key->sym == SDLK_KP_PLUS || key->sym == SDLK_KP_MINUS) {
        return key->sym == SDLK_KP_PLUS ? '+' : '-';
    }
    if (key->sym >= SDLK_KP_1 && key->sym <= SDLK_KP_9 && (key->mod & KMOD_NUM) != 0) {
        return (char)('1' + key->sym - SDLK_KP_1);
    }
    return keyboard_letter(layout, (int)key->scancode);
}

static bool take_text(action_kind kind, const char *text, action *result)
{
    result->kind = kind;
    SDL_utf8strlcpy(result->text, text, sizeof result->text);
    return true;
}

/* The same, for text that SDL has allocated. */
static bool consume_text(action_kind kind, char *text, action *result)
{
    take_text(kind, text, result);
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

static bool find_steering(const bindings *steering, SDL_Scancode pressed, action *result)
{
    for (int set = 0; set < KEY_SETS; set++) {
        if (find_arrow(steering->keys[set], pressed, result)) {
            result->key_set = set;
            return true;
        }
    }
    return false;
}

static bool find_arrow_key(SDL_Scancode pressed, action *result)
{
    result->key_set = -1;
    return find_arrow(USUAL.keys[ARROW_KEYS], pressed, result);
}

/* Keypad 2 has a down arrow on it, so it goes down for whoever does that with Keypad 5. */
static bool find_keypad_down(const bindings *steering, SDL_Scancode pressed, action *result)
{
    return pressed == SDL_SCANCODE_KP_2 && find_steering(steering, SDL_SCANCODE_KP_5, result) &&
           result->arrow == ARROW_DOWN;
}

static bool translate_command(char letter, action *result)
{
    switch (letter) {
    case 'a': result->kind = ACTION_SELECT_ALL; return true;
    case 'c': result->kind = ACTION_COPY; return true;
    case 'x': result->kind = ACTION_CUT; return true;
    case 'v': return consume_text(ACTION_TEXT, SDL_GetClipboardText(), result);
    default: return false;
    }
}

/* Windows reports AltGr, which types, as Ctrl and Alt. */
static bool is_command(const SDL_Keysym *key)
{
    return (key->mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key->mod & KMOD_ALT) == 0;
}

/* A key that types means nothing here, because its text follows as an event of its own. */
static bool translate_editing(const SDL_Keysym *key, char letter, action *result)
{
    result->by_word = (key->mod & (KMOD_CTRL | KMOD_ALT)) != 0;
    if (letter != '\0') {
        return is_command(key) && translate_command(letter, result);
    }
    switch (key->sym) {
    case SDLK_BACKSPACE: result->kind = ACTION_ERASE; return true;
    case SDLK_DELETE: result->kind = ACTION_DELETE; return true;
    case SDLK_HOME: result->kind = ACTION_HOME; return true;
    case SDLK_END: result->kind = ACTION_END; return true;
    case SDLK_INSERT: return result->selecting && translate_command('v', result);
    default:
        result->kind = job_of(key, letter);
        return find_arrow_key(key->scancode, result) || !is_chord(key);
    }
}

static bool translate_key(const input *in, const SDL_KeyboardEvent *event, action *result)
{
    const SDL_Keysym *key = &event->keysym;
    const char letter = letter_of(&in->layout, key);
    result->repeat = event->repeat != 0;
    result->selecting = (key->mod & KMOD_SHIFT) != 0;
    SDL_strlcpy(result->key, SDL_GetScancodeName(key->scancode), sizeof result->key);
    if (in->typing) {
        return translate_editing(key, letter, result);
    }
    result->letter = (char)(is_chord(key) ? '\0' : letter);
    result->chord = (char)(is_command(key) ? letter : '\0');
    /* Steering comes before chords, so that one player's stray finger cannot stop another. */
    if (find_steering(&in->steering, key->scancode, result) ||
        find_keypad_down(&in->steering, key->scancode, result) ||
        find_arrow_key(key->scancode, result)) {
        return true;
    }
    if (result->chord != '\0') {
        result->key[0] = '\0'; /* To a screen with no chords, nothing has been pressed. */
        return true;
    }
    result->kind = job_of(key, letter);
    return !is_chord(key);
}

static bool translate_button(const SDL_MouseButtonEvent *event, float density, action *result)
{
    const bool down = event->type == SDL_MOUSEBUTTONDOWN;
    result->kind = down ? ACTION_POINTER_DOWN : ACTION_POINTER_UP;
    result->pointer = vec_scale((vec){(float)event->x, (float)event->y}, density);
    /* SDL counts on through a run of quick clicks, which is so many double clicks. */
    result->repeat = down && event->clicks > 0 && event->clicks % 2 == 0;
    result->selecting = (SDL_GetModState() & KMOD_SHIFT) != 0;
    if (event->button == SDL_BUTTON_RIGHT) {
        result->kind = down ? ACTION_RIGHT_DOWN : ACTION_RIGHT_UP;
        return true;
    }
    return event->button == SDL_BUTTON_LEFT;
}

/* A path is bytes, which need not be UTF-8. It is the event's to give away, and is freed here. */
static bool take_drop(char *path, action *result)
{
    result->kind = ACTION_DROP;
    SDL_strlcpy(result->text, path, sizeof result->text);
    SDL_free(path);
    return true;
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

bool input_translate(const input *in, const SDL_Event *event, float density, action *result)
{
    *result = (action){.kind = ACTION_REDRAW};
    switch (event->type) {
    case SDL_QUIT: result->kind = ACTION_QUIT; return true;
    case SDL_WINDOWEVENT: return translate_window(&event->window, result);
    case SDL_KEYDOWN: return translate_key(in, &event->key, result);
    case SDL_TEXTINPUT: return take_text(ACTION_TEXT, event->text.text, result);
    case SDL_TEXTEDITING: return take_text(ACTION_COMPOSE, event->edit.text, result);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: return consume_text(ACTION_COMPOSE, event->editExt.text, result);
#endif
    case SDL_DROPFILE: return take_drop(event->drop.file, result);
    case SDL_DROPTEXT: SDL_free(event->drop.file); return false;
    case SDL_MOUSEMOTION:
        result->kind = ACTION_POINTER_MOVE;
        result->pointer = vec_scale((vec){(float)event->motion.x, (float)event->motion.y}, density);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return translate_button(&event->button, density, result);
    case SDL_MOUSEWHEEL:
        result->kind = ACTION_WHEEL;
        result->arrow = event->wheel.y > 0 ? ARROW_UP : ARROW_DOWN;
        return event->wheel.y != 0;
    case SDL_KEYMAPCHANGED:
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
    case SDL_USEREVENT: return true;
    default: return false;
    }
}
