#include "support/events.h"

#include "base/text.h"

/* From A to 0, and then from Space to the slash, in the order of their scancodes. */
static const char *const LABELS[LAYOUTS] = {
    [LAYOUT_US] = "",
    [LAYOUT_FRENCH] = "qbcdefghijkl,noparstuvzxyw1234567890 )=^$*#mù²;:!",
    [LAYOUT_GERMAN] = "abcdefghijklmnopqrstuvwxzy1234567890 ß´ü+##öä^,.-",
    [LAYOUT_DVORAK] = "axje.uidchtnmbrl'poygk,qf;1234567890 []/=\\#s-`wvz",
    [LAYOUT_RUSSIAN] = "фисвуапршолдьтщзйкыегмцчня1234567890 -=хъ\\#жэёбю.",
};

keyboard events_layout(layout_name name)
{
    keyboard layout = keyboard_us();
    const char *rest = LABELS[name];
    for (int at = SDL_SCANCODE_A; *rest != '\0';
         at = at == SDL_SCANCODE_0 ? SDL_SCANCODE_SPACE : at + 1) {
        uint32_t label = 0;
        rest += sp_utf8_decode(rest, strlen(rest), &label);
        layout.labels[at] = (int32_t)label;
    }
    return layout;
}

static SDL_Keycode label_at(const keyboard *layout, SDL_Scancode position)
{
    switch (position) {
    case SDL_SCANCODE_RETURN: return SDLK_RETURN;
    case SDL_SCANCODE_ESCAPE: return SDLK_ESCAPE;
    case SDL_SCANCODE_BACKSPACE: return SDLK_BACKSPACE;
    case SDL_SCANCODE_TAB: return SDLK_TAB;
    case SDL_SCANCODE_DELETE: return SDLK_DELETE;
    default:
        return (int)position < KEYBOARD_POSITIONS && layout->labels[position] != 0
                   ? layout->labels[position]
                   : (SDL_Keycode)SDL_SCANCODE_TO_KEYCODE(position);
    }
}

SDL_Scancode events_find(const keyboard *layout, SDL_Keycode label)
{
    SDL_Scancode position = SDL_SCANCODE_A;
    while (label_at(layout, position) != label) {
        require(++position < SDL_NUM_SCANCODES);
    }
    return position;
}

SDL_Event events_key_down(const keyboard *layout, SDL_Scancode position, int modifiers)
{
    return (SDL_Event){.key = {.type = SDL_KEYDOWN,
                               .keysym = {.scancode = position,
                                          .sym = label_at(layout, position),
                                          .mod = (Uint16)modifiers}}};
}

void events_post(headless *h, SDL_Event event)
{
    input in = {.layout = h->app.layout, .typing = app_text_box(&h->app) != NULL};
    for (int i = 0; event.type == SDL_KEYDOWN && i < KEY_SETS * 4; i++) {
        in.steering.keys[i / 4][i % 4] = SDL_GetScancodeFromName(h->app.prefs.keys[i / 4][i % 4]);
    }
    action act;
    if (input_translate(&in, &event, 1, &act)) {
        headless_send(h, act);
    }
}

void events_press(headless *h, SDL_Keycode label, int modifiers)
{
    const keyboard *layout = &h->app.layout;
    events_post(h, events_key_down(layout, events_find(layout, label), modifiers));
}

void events_type(headless *h, const char *text)
{
    uint32_t character = 0;
    for (size_t length = 0; (length = sp_utf8_decode(text, strlen(text), &character)) > 0;
         text += length) {
        const bool capital = character >= 'A' && character <= 'Z';
        SDL_Event typed = {.text = {.type = SDL_TEXTINPUT}};
        memcpy(typed.text.text, text, length);
        const bool wanted = app_text_box(&h->app) != NULL && !sp_is_control(character);
        events_press(h, (SDL_Keycode)(capital ? character - 'A' + 'a' : character),
                     capital ? KMOD_LSHIFT : 0);
        if (wanted) {
            events_post(h, typed);
        }
    }
}

void events_click(headless *h, vec point, int clicks)
{
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .clicks = (Uint8)clicks,
                                  .x = (int)point.x,
                                  .y = (int)point.y}};
    events_post(h, event);
    event.type = SDL_MOUSEBUTTONUP;
    events_post(h, event);
}
