/* Gamepads, played through SDL's virtual joystick on a clock of the test's own. */
#include "platform/pads.h"
#include "support/suite.h"

enum {
    FULL = 32000
};

static void start(pads *all)
{
    /* Pads that are really plugged in stay out of it. Virtual ones have no vendor or product. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    *all = (pads){0};
    pads_start(all);
}

static void stop(pads *all)
{
    pads_close(all);
    SDL_Quit();
}

/* Returns how many actions are waiting, and gives the last. */
static int drain(pads *all, action *last)
{
    int count = 0;
    SDL_Event event;
    action act;
    while (SDL_PollEvent(&event)) {
        if (pads_translate(all, &event, 0, &act)) {
            *last = act;
            count++;
        }
    }
    return count;
}

static action one(pads *all)
{
    action act = {0};
    ck_assert_int_eq(drain(all, &act), 1);
    return act;
}

static void none(pads *all)
{
    action act;
    ck_assert_int_eq(drain(all, &act), 0);
}

static SDL_JoystickID plug(pads *all)
{
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    ck_assert_int_ge(device, 0);
    none(all);
    none(all); /* Its axes report where they rest. */
    return SDL_JoystickGetDeviceInstanceID(device);
}

static void unplug(SDL_JoystickID id)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        if (SDL_JoystickGetDeviceInstanceID(device) == id) {
            ck_assert_int_eq(SDL_JoystickDetachVirtual(device), 0);
        }
    }
}

static void set_button(SDL_JoystickID id, int button, Uint8 state)
{
    ck_assert_int_eq(SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(id), button, state),
                     0);
}

static action tap(pads *all, SDL_JoystickID id, int button)
{
    set_button(id, button, SDL_PRESSED);
    const action act = one(all);
    set_button(id, button, SDL_RELEASED);
    none(all);
    return act;
}

static void lean(SDL_JoystickID id, Sint16 x, Sint16 y)
{
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(id), SDL_CONTROLLER_AXIS_LEFTX, x);
    SDL_JoystickSetVirtualAxis(SDL_JoystickFromInstanceID(id), SDL_CONTROLLER_AXIS_LEFTY, y);
}

START_TEST(each_button_has_its_job)
{
    static const struct {
        int button;
        action_kind kind;
        arrow way;
        char letter;
    } JOBS[] = {{SDL_CONTROLLER_BUTTON_A, ACTION_CONFIRM, 0, 0},
                {SDL_CONTROLLER_BUTTON_B, ACTION_BACK, 0, 0},
                {SDL_CONTROLLER_BUTTON_X, ACTION_ERASE, 0, 0},
                {SDL_CONTROLLER_BUTTON_Y, ACTION_NEXT, 0, 0},
                {SDL_CONTROLLER_BUTTON_START, ACTION_PAUSE, 0, 0},
                {SDL_CONTROLLER_BUTTON_BACK, ACTION_LETTER, 0, 'c'},
                {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_LETTER, 0, '-'},
                {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_LETTER, 0, '+'},
                {SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_ARROW, ARROW_UP, 0},
                {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_ARROW, ARROW_RIGHT, 0},
                {SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_ARROW, ARROW_DOWN, 0},
                {SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_ARROW, ARROW_LEFT, 0}};
    pads all;
    start(&all);
    const SDL_JoystickID id = plug(&all);
    for (size_t i = 0; i < COUNT_OF(JOBS); i++) {
        const action act = tap(&all, id, JOBS[i].button);
        ck_assert_int_eq(act.kind, JOBS[i].kind);
        ck_assert_int_eq(act.arrow, JOBS[i].way);
        ck_assert_int_eq(act.letter, JOBS[i].letter);
        ck_assert_str_eq(act.key, "");
        ck_assert(act.from_pad);
    }
    stop(&all);
}

START_TEST(a_stick_pushes_once_and_rolls)
{
    pads all;
    start(&all);
    const SDL_JoystickID id = plug(&all);
    lean(id, 14000, 0);
    none(&all);
    lean(id, 18000, 0);
    ck_assert_int_eq(one(&all).arrow, ARROW_RIGHT);
    const Sint16 tremble[][2] = {{14000, 0}, {18000, 0}, {22000, 23000}, {23000, 22000}};
    for (size_t i = 0; i < COUNT_OF(tremble); i++) {
        lean(id, tremble[i][0], tremble[i][1]);
        none(&all);
    }
    lean(id, 15000, 28000);
    ck_assert_int_eq(one(&all).arrow, ARROW_DOWN);
    lean(id, 0, -FULL);
    ck_assert_int_eq(one(&all).arrow, ARROW_UP);
    lean(id, 0, 0);
    none(&all);
    lean(id, -18000, -26000);
    ck_assert_int_eq(one(&all).arrow, ARROW_UP);
    stop(&all);
}

START_TEST(the_latest_direction_repeats_while_it_is_held)
{
    pads all;
    action act;
    start(&all);
    const SDL_JoystickID id = plug(&all);
    lean(id, FULL, 0);
    ck_assert(!one(&all).repeat);
    set_button(id, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
    one(&all);
    lean(id, 0, 0);
    none(&all);
    ck_assert(!pads_repeat(&all, PADS_FIRST_REPEAT_MS - 1, &act));
    ck_assert(pads_repeat(&all, PADS_FIRST_REPEAT_MS, &act));
    ck_assert(act.kind == ACTION_ARROW && act.arrow == ARROW_LEFT && act.repeat);
    ck_assert(!pads_repeat(&all, PADS_FIRST_REPEAT_MS + 1, &act));
    ck_assert(pads_repeat(&all, PADS_FIRST_REPEAT_MS + PADS_NEXT_REPEAT_MS, &act));
    set_button(id, SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_RELEASED);
    none(&all);
    ck_assert(!pads_repeat(&all, UINT32_MAX, &act));
    lean(id, FULL, 0);
    one(&all);
    unplug(id);
    drain(&all, &act);
    ck_assert(!pads_repeat(&all, UINT32_MAX, &act));
    stop(&all);
}

START_TEST(a_pad_takes_the_lowest_free_place)
{
    pads all;
    start(&all);
    SDL_JoystickID ids[KEY_SETS];
    for (int set = 0; set < KEY_SETS; set++) {
        ids[set] = plug(&all);
        ck_assert_int_eq(tap(&all, ids[set], SDL_CONTROLLER_BUTTON_A).key_set, set);
    }
    const SDL_JoystickID spare = plug(&all);
    unplug(ids[2]);
    const action gone = one(&all);
    ck_assert(gone.kind == ACTION_UNPLUGGED && gone.key_set == 2);
    ck_assert_int_eq(tap(&all, spare, SDL_CONTROLLER_BUTTON_A).key_set, 2);
    unplug(ids[3]);
    one(&all);
    unplug(ids[0]);
    one(&all);
    ck_assert_int_eq(tap(&all, plug(&all), SDL_CONTROLLER_BUTTON_A).key_set, 0);
    ck_assert_int_eq(tap(&all, ids[1], SDL_CONTROLLER_BUTTON_A).key_set, 1);
    stop(&all);
}

SUITE(each_button_has_its_job, a_stick_pushes_once_and_rolls,
      the_latest_direction_repeats_while_it_is_held, a_pad_takes_the_lowest_free_place)
