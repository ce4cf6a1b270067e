#include "platform/pads.h"

/* A stick must go further to push than to stay pushed, so a trembling thumb pushes only once. */
static const float PUSHED = 0.5F;
static const float RELEASED = 0.3F;

/* Likewise near a diagonal: a new direction has to lead the old one by this factor. */
static const float ROLLED = 1.3F;

void pads_start(pads *all)
{
    if (!all->started) {
        all->started = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* Pads already there arrive as events. */
    }
}

static void vacate(pad *p)
{
    if (p->handle != NULL) {
        SDL_GameControllerClose(p->handle);
    }
    *p = (pad){0};
}

void pads_close(pads *all)
{
    for (int set = 0; set < KEY_SETS; set++) {
        vacate(&all->places[set]);
    }
}

bool pads_present(void)
{
    return SDL_WasInit(SDL_INIT_JOYSTICK) != 0 && SDL_NumJoysticks() > 0;
}

static pad *find(pads *all, SDL_JoystickID id)
{
    for (pad *p = all->places; p < all->places + KEY_SETS; p++) {
        if (p->handle != NULL && p->id == id) {
            return p;
        }
    }
    return NULL;
}

/* Gives each free place, lowest first, to a pad that has none. */
static void fill_places(pads *all)
{
    for (pad *p = all->places; p < all->places + KEY_SETS; p++) {
        for (int device = 0; p->handle == NULL && device < SDL_NumJoysticks(); device++) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
            if (SDL_IsGameController(device) && find(all, id) == NULL) {
                *p = (pad){.handle = SDL_GameControllerOpen(device), .id = id};
            }
        }
    }
}

static bool push(pad *p, arrow way, bool by_stick, uint64_t now, action *result)
{
    p->holding = true;
    p->held = way;
    p->held_by_stick = by_stick;
    p->repeat_at = now + PADS_FIRST_REPEAT_MS;
    result->kind = ACTION_ARROW;
    result->arrow = way;
    return true;
}

static void let_go(pad *p, arrow way, bool by_stick)
{
    if (p->held == way && p->held_by_stick == by_stick) {
        p->holding = false;
    }
}

static float read_axis(const pad *p, SDL_GameControllerAxis axis)
{
    return (float)SDL_GameControllerGetAxis(p->handle, axis) / SDL_JOYSTICK_AXIS_MAX;
}

/* It reads both axes afresh: an event has only one, and half a movement may point the wrong way. */
static bool move_stick(pad *p, uint64_t now, action *result)
{
    const float x = read_axis(p, SDL_CONTROLLER_AXIS_LEFTX);
    const float y = read_axis(p, SDL_CONTROLLER_AXIS_LEFTY);
    const float reach[] = {[ARROW_UP] = -y, [ARROW_RIGHT] = x, [ARROW_DOWN] = y, [ARROW_LEFT] = -x};
    arrow best = ARROW_UP;
    for (arrow way = ARROW_RIGHT; way <= ARROW_LEFT; way++) {
        best = reach[way] > reach[best] ? way : best;
    }
    if (p->leaning && reach[p->lean] < RELEASED) {
        p->leaning = false;
        let_go(p, p->lean, true);
    }
    if (reach[best] < PUSHED || (p->leaning && reach[best] < ROLLED * reach[p->lean])) {
        return false;
    }
    p->leaning = true;
    p->lean = best;
    return push(p, best, true, now, result);
}

static bool use_button(pad *p, const SDL_ControllerButtonEvent *event, uint64_t now, action *result)
{
    static const Uint8 CROSS[] = {[ARROW_UP] = SDL_CONTROLLER_BUTTON_DPAD_UP,
                                  [ARROW_RIGHT] = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  [ARROW_DOWN] = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  [ARROW_LEFT] = SDL_CONTROLLER_BUTTON_DPAD_LEFT};
    const bool pressed = event->state == SDL_PRESSED;
    for (arrow way = ARROW_UP; way <= ARROW_LEFT; way++) {
        if (event->button == CROSS[way]) {
            let_go(p, way, false);
            return pressed && push(p, way, false, now, result);
        }
    }
    result->kind = ACTION_LETTER;
    switch (event->button) {
    case SDL_CONTROLLER_BUTTON_A: result->kind = ACTION_CONFIRM; break;
    case SDL_CONTROLLER_BUTTON_B: result->kind = ACTION_BACK; break;
    case SDL_CONTROLLER_BUTTON_X: result->kind = ACTION_ERASE; break;
    case SDL_CONTROLLER_BUTTON_Y: result->kind = ACTION_NEXT; break;
    case SDL_CONTROLLER_BUTTON_START: result->kind = ACTION_PAUSE; break;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: result->letter = '-'; break;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: result->letter = '+'; break;
    case SDL_CONTROLLER_BUTTON_BACK: result->letter = 'c'; break;
    default: return false;
    }
    return pressed;
}

static action action_from(const pads *all, const pad *p)
{
    return (action){.key_set = (int)(p - all->places), .from_pad = true};
}

/* Finds the pad that an event is from, and begins an action in its name. */
static pad *attribute(pads *all, SDL_JoystickID id, action *result)
{
    pad *p = find(all, id);
    if (p != NULL) {
        *result = action_from(all, p);
    }
    return p;
}

bool pads_translate(pads *all, const SDL_Event *event, uint64_t now, action *result)
{
    pad *p = NULL;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: fill_places(all); return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        p = attribute(all, event->cdevice.which, result);
        if (p != NULL) {
            result->kind = ACTION_UNPLUGGED;
            vacate(p);
            fill_places(all);
        }
        return p != NULL;
    case SDL_CONTROLLERAXISMOTION:
        p = attribute(all, event->caxis.which, result);
        return p != NULL && move_stick(p, now, result);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        p = attribute(all, event->cbutton.which, result);
        return p != NULL && use_button(p, &event->cbutton, now, result);
    default: return false;
    }
}

bool pads_repeat(pads *all, uint64_t now, action *result)
{
    for (int set = 0; set < KEY_SETS; set++) {
        pad *p = &all->places[set];
        if (p->holding && now >= p->repeat_at) {
            p->repeat_at = now + PADS_NEXT_REPEAT_MS;
            *result = action_from(all, p);
            result->kind = ACTION_ARROW;
            result->arrow = p->held;
            result->repeat = true;
            return true;
        }
    }
    return false;
}
