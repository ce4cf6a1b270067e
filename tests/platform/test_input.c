/* From key presses to actions, and which keys may steer. */
#include "platform/input.h"
#include "platform/keys.h"
#include "support/suite.h"

/* Gives ACTION_REDRAW for a press that means nothing. */
static action press(const bindings *steering, SDL_Scancode position, SDL_Keycode label, Uint16 held)
{
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = position, .sym = label, .mod = held}}};
    action act;
    return input_translate(&event, steering, 1, &act) ? act : (action){.kind = ACTION_REDRAW};
}

START_TEST(steering_goes_by_position_and_follows_the_bindings)
{
    bindings keys = input_usual_bindings();
    action act = press(&keys, SDL_SCANCODE_A, SDLK_q, KMOD_LCTRL);
    ck_assert(act.kind == ACTION_ARROW && act.arrow == ARROW_LEFT && act.key_set == 1);
    ck_assert_str_eq(act.key, "A");
    keys.keys[0][ARROW_DOWN] = SDL_SCANCODE_G;
    act = press(&keys, SDL_SCANCODE_G, SDLK_g, 0);
    ck_assert(act.kind == ACTION_ARROW && act.arrow == ARROW_DOWN && act.key_set == 0);
    act = press(&keys, SDL_SCANCODE_DOWN, SDLK_DOWN, 0);
    ck_assert(act.kind == ACTION_ARROW && act.arrow == ARROW_DOWN && act.key_set == -1);
    keys.keys[0][ARROW_DOWN] = SDL_SCANCODE_UNKNOWN;
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_UNKNOWN, 0, 0).kind, ACTION_LETTER);
}

START_TEST(every_key_has_its_name_but_chords_are_left_alone)
{
    const bindings keys = input_usual_bindings();
    const action home = press(&keys, SDL_SCANCODE_HOME, SDLK_HOME, 0);
    ck_assert(home.kind == ACTION_LETTER && home.letter == 0);
    ck_assert_str_eq(home.key, "Home");
    ck_assert_str_eq(press(&keys, SDL_SCANCODE_ESCAPE, SDLK_ESCAPE, 0).key, "Escape");
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LSHIFT).kind, ACTION_PREVIOUS);
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT).kind, ACTION_REDRAW);
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_LALT, SDLK_LALT, KMOD_LALT).kind, ACTION_REDRAW);
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, 0).kind, ACTION_REDRAW);
}

START_TEST(a_question_mark_on_any_key_and_f1_ask_for_help)
{
    const bindings keys = input_usual_bindings();
    ck_assert_int_eq(SDL_Init(SDL_INIT_EVENTS), 0);
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_F1, SDLK_F1, 0).letter, '/');
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_M, SDLK_COMMA, KMOD_LSHIFT).letter, ',');
    SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .text = "?"}};
    ck_assert_int_eq(SDL_PeepEvents(&typed, 1, SDL_ADDEVENT, 0, 0), 1);
    ck_assert_int_eq(press(&keys, SDL_SCANCODE_M, SDLK_COMMA, KMOD_LSHIFT).letter, '/');
    SDL_Quit();
}

START_TEST(only_known_keys_with_no_other_job_may_steer)
{
    const char *const refused[] = {
        "",  "Banana", "Escape", "Return", "Space", "Tab", "Pause",     "F11",      "F1",
        "P", "m",      "V",      "Z",      "=",     "-",   "Backspace", "Keypad +", "Keypad -"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ck_assert_msg(keys_check(refused[i]) != NULL, "'%s' is accepted", refused[i]);
    }
    const bindings usual = input_usual_bindings();
    for (int i = 0; i < KEY_SETS * 4; i++) {
        ck_assert_ptr_null(keys_check(SDL_GetScancodeName(usual.keys[i / 4][i % 4])));
    }
}

SUITE(steering_goes_by_position_and_follows_the_bindings,
      every_key_has_its_name_but_chords_are_left_alone,
      a_question_mark_on_any_key_and_f1_ask_for_help, only_known_keys_with_no_other_job_may_steer)
