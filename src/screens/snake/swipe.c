#include "screens/snake/swipe.h"

static const float STROKE = 18; /* In units. A shorter movement is a tap, or a shaking hand. */

/* A stroke counts once it is this many times longer one way than the other, or twice as long. */
static const float CLEARNESS = 1.5F;

static sp_dir direction_of(vec stroke, float least)
{
    const float across = fabsf(stroke.x);
    const float down = fabsf(stroke.y);
    const float length = greater(across, down);
    if (length < least || (length < CLEARNESS * lesser(across, down) && length < 2 * least)) {
        return SP_DIR_NONE;
    }
    if (across > down) {
        return stroke.x > 0 ? SP_DIR_RIGHT : SP_DIR_LEFT;
    }
    return stroke.y > 0 ? SP_DIR_DOWN : SP_DIR_UP;
}

sp_dir swipe_follow(swipe *s, const action *act, float unit)
{
    if (act->kind == ACTION_POINTER_DOWN || act->kind == ACTION_FOCUS_LOST) {
        *s = (swipe){.held = act->kind == ACTION_POINTER_DOWN, .from = act->pointer};
    }
    if (!s->held || !action_is_pointer(act)) {
        return SP_DIR_NONE;
    }
    s->held = act->kind != ACTION_POINTER_UP;
    const sp_dir dir = direction_of(vec_sub(act->pointer, s->from), STROKE * unit);
    if (dir == SP_DIR_NONE) {
        return SP_DIR_NONE;
    }
    const bool turned = dir != s->last;
    s->from = act->pointer;
    s->last = dir;
    return turned ? dir : SP_DIR_NONE;
}
