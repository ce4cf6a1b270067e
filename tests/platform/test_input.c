/* From key presses to actions on several layouts, and which keys may steer. */
#include "support/events.h"

static input on(layout_name name)
{
    return (input){.steering = input_usual_bindings(), .layout = events_layout(name)};
}

/* Gives ACTION_REDRAW for a press that means nothing. */
static action press(const input *in, SDL_Scancode position, int held)
{
    const SDL_Event event = events_key_down(&in->layout, position, held);
    action act;
    return input_translate(in, &event, 1, &act) ? act : (action){.kind = ACTION_REDRAW};
}

static bool steers(action act, int key_set, arrow way)
{
    return act.kind == ACTION_ARROW && act.key_set == key_set && act.arrow == way;
}

START_TEST(steering_goes_by_position_and_follows_the_bindings)
{
    input in = on(LAYOUT_FRENCH);
    const action chord = press(&in, SDL_SCANCODE_A, KMOD_LCTRL);
    ck_assert(steers(chord, 1, ARROW_LEFT) && chord.letter == 0);
    ck_assert_str_eq(chord.key, "A");
    ck_assert_int_eq(press(&in, SDL_SCANCODE_A, 0).letter, 'q');
    in.steering.keys[0][ARROW_DOWN] = SDL_SCANCODE_G;
    ck_assert(steers(press(&in, SDL_SCANCODE_G, 0), 0, ARROW_DOWN));
    ck_assert(steers(press(&in, SDL_SCANCODE_DOWN, 0), -1, ARROW_DOWN));
    in.steering.keys[0][ARROW_DOWN] = SDL_SCANCODE_UNKNOWN;
    ck_assert_int_eq(press(&in, SDL_SCANCODE_UNKNOWN, 0).kind, ACTION_LETTER);
}

START_TEST(keypad_2_goes_down_unless_it_is_bound)
{
    input in = on(LAYOUT_US);
    ck_assert(steers(press(&in, SDL_SCANCODE_KP_2, KMOD_NUM), 3, ARROW_DOWN));
    ck_assert(steers(press(&in, SDL_SCANCODE_KP_5, 0), 3, ARROW_DOWN));
    in.steering.keys[0][ARROW_LEFT] = SDL_SCANCODE_KP_2;
    ck_assert(steers(press(&in, SDL_SCANCODE_KP_2, 0), 0, ARROW_LEFT));
}

START_TEST(every_key_has_its_name_but_chords_are_left_alone)
{
    const input in = on(LAYOUT_US);
    const action home = press(&in, SDL_SCANCODE_HOME, 0);
    ck_assert(home.kind == ACTION_LETTER && home.letter == 0);
    ck_assert_str_eq(home.key, "Home");
    ck_assert_str_eq(press(&in, SDL_SCANCODE_ESCAPE, 0).key, "Escape");
    ck_assert_int_eq(press(&in, SDL_SCANCODE_TAB, KMOD_LSHIFT).kind, ACTION_PREVIOUS);
    ck_assert_int_eq(press(&in, SDL_SCANCODE_TAB, KMOD_LALT).kind, ACTION_REDRAW);
    ck_assert_int_eq(press(&in, SDL_SCANCODE_LALT, KMOD_LALT).kind, ACTION_REDRAW);
    ck_assert_int_eq(press(&in, SDL_SCANCODE_LSHIFT, 0).kind, ACTION_REDRAW);
    const action undo = press(&in, SDL_SCANCODE_Z, KMOD_LCTRL);
    ck_assert(undo.kind == ACTION_REDRAW && undo.chord == 'z' && undo.letter == 0);
    ck_assert_str_eq(undo.key, "");
    ck_assert_int_eq(press(&in, SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_RALT).chord, 0);
}

START_TEST(every_layout_has_a_key_for_every_shortcut)
{
    for (layout_name name = 0; name < LAYOUTS; name++) {
        const input in = on(name);
        char letters[SDL_SCANCODE_SLASH + 1] = "";
        for (SDL_Scancode key = SDL_SCANCODE_A; key <= SDL_SCANCODE_SLASH; key++) {
            letters[strlen(letters)] = press(&in, key, 0).letter;
        }
        ck_assert_uint_eq(strspn("12bcghmnopqrtuvz-", letters), strlen("12bcghmnopqrtuvz-"));
        ck_assert_ptr_nonnull(strpbrk(letters, "+="));
    }
    const input french = on(LAYOUT_FRENCH);
    ck_assert_int_eq(press(&french, SDL_SCANCODE_6, 0).letter, '-');
}

START_TEST(a_question_mark_and_f1_ask_for_help)
{
    static const SDL_Scancode KEYS[] = {[LAYOUT_US] = SDL_SCANCODE_SLASH,
                                        [LAYOUT_FRENCH] = SDL_SCANCODE_M,
                                        [LAYOUT_GERMAN] = SDL_SCANCODE_MINUS,
                                        [LAYOUT_DVORAK] = SDL_SCANCODE_LEFTBRACKET};
    for (layout_name name = 0; name < COUNT_OF(KEYS); name++) {
        const input in = on(name);
        ck_assert_int_eq(press(&in, KEYS[name], KMOD_LSHIFT).letter, '/');
    }
    const input russian = on(LAYOUT_RUSSIAN);
    ck_assert(!keyboard_has_question_mark(&russian.layout));
    ck_assert_int_eq(press(&russian, SDL_SCANCODE_F1, 0).letter, '/');
}

START_TEST(in_a_text_box_keys_edit_and_do_not_steer)
{
    static const struct {
        SDL_Scancode key;
        int held;
        action_kind kind;
    } CASES[] = {{SDL_SCANCODE_W, 0, ACTION_REDRAW},
                 {SDL_SCANCODE_P, 0, ACTION_REDRAW},
                 {SDL_SCANCODE_SPACE, 0, ACTION_REDRAW},
                 {SDL_SCANCODE_KP_8, 0, ACTION_LETTER},
                 {SDL_SCANCODE_Q, KMOD_LCTRL, ACTION_SELECT_ALL},
                 {SDL_SCANCODE_Q, KMOD_LCTRL | KMOD_RALT, ACTION_REDRAW},
                 {SDL_SCANCODE_C, KMOD_LGUI, ACTION_COPY},
                 {SDL_SCANCODE_X, KMOD_RCTRL, ACTION_CUT},
                 {SDL_SCANCODE_HOME, KMOD_LSHIFT, ACTION_HOME},
                 {SDL_SCANCODE_END, 0, ACTION_END},
                 {SDL_SCANCODE_DELETE, 0, ACTION_DELETE},
                 {SDL_SCANCODE_BACKSPACE, KMOD_LCTRL, ACTION_ERASE},
                 {SDL_SCANCODE_LEFT, KMOD_LCTRL, ACTION_ARROW},
                 {SDL_SCANCODE_ESCAPE, 0, ACTION_BACK}};
    input in = on(LAYOUT_FRENCH);
    in.typing = true;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        ck_assert_int_eq(press(&in, CASES[i].key, CASES[i].held).kind, CASES[i].kind);
    }
}

START_TEST(keys_are_called_by_their_labels)
{
    const keyboard french = events_layout(LAYOUT_FRENCH);
    const keyboard russian = events_layout(LAYOUT_RUSSIAN);
    ck_assert(strcmp(keys_label(&french, "W").text, "Z") == 0);
    ck_assert(strcmp(keys_label(&french, "'").text, "ù") == 0);
    ck_assert(strcmp(keys_label(&french, "Keypad 8").text, "Keypad 8") == 0);
    ck_assert(strcmp(keys_label(&russian, "W").text, "W") == 0);
}

START_TEST(only_known_keys_with_no_other_job_may_steer)
{
    const keyboard us = keyboard_us();
    const char *const refused[] = {
        "",  "Banana", "Escape", "Return", "Space", "Tab", "Pause",     "F11",      "F1",
        "P", "m",      "V",      "Z",      "=",     "-",   "Backspace", "Keypad +", "Keypad -"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_msg(keys_check_on(&us, refused[i]) != NULL, "'%s' is accepted", refused[i]);
    }
    const bindings usual = input_usual_bindings();
    for (int i = 0; i < KEY_SETS * 4; i++) {
        ck_assert_ptr_null(keys_check_on(&us, SDL_GetScancodeName(usual.keys[i / 4][i % 4])));
    }
}

START_TEST(a_dropped_path_keeps_its_bytes)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    event.drop.file = SDL_iconv_string("ISO-8859-1", "UTF-8", "/a b/é.txt", sizeof "/a b/é.txt");
    action act;
    ck_assert(input_translate(&(input){0}, &event, 1, &act));
    ck_assert_int_eq(act.kind, ACTION_DROP);
    ck_assert_str_eq(act.text, "/a b/\xE9.txt");
}
END_TEST

SUITE(a_dropped_path_keeps_its_bytes, steering_goes_by_position_and_follows_the_bindings,
      keypad_2_goes_down_unless_it_is_bound, every_key_has_its_name_but_chords_are_left_alone,
      every_layout_has_a_key_for_every_shortcut, a_question_mark_and_f1_ask_for_help,
      in_a_text_box_keys_edit_and_do_not_steer, keys_are_called_by_their_labels,
      only_known_keys_with_no_other_job_may_steer)
