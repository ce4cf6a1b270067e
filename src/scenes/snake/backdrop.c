#include "scenes/snake/backdrop.h"

#include "scenes/snake/draw.h"

static const int64_t WAKING_TIME = 8 * NS_PER_SECOND;
static const int64_t SLOWING_TIME = NS_PER_SECOND;
static const float DIMMING = 0.74F;

sp_status backdrop_start(backdrop *b, sp_error *error)
{
    b->setup = (snake_setup){.rules = {.width = 24, .height = 14, .start = {2, 1}},
                             .has_start = true,
                             .speed = SNAKE_SPEED_NORMAL,
                             .seed = os_fresh_seed(),
                             .autopilot = true};
    backdrop_wake(b);
    return play_start(&b->live, &b->setup, error);
}

void backdrop_release(backdrop *b)
{
    play_release(&b->live);
}

void backdrop_wake(backdrop *b)
{
    b->awake = WAKING_TIME;
}

bool backdrop_update(backdrop *b, int64_t elapsed, sp_error *error)
{
    bool moving = false;
    b->awake = MAX(b->awake - elapsed, 0);
    play_update(&b->live, elapsed * MIN(b->awake, SLOWING_TIME) / SLOWING_TIME, &moving, error);
    if (!moving && b->awake > 0) {
        backdrop_start(b, error);
    }
    return b->awake > 0;
}

void backdrop_draw(canvas *c, const ui *look, const backdrop *b)
{
    /* The board covers the window, whatever its shape. */
    const vec cells = {(float)b->setup.rules.width, (float)b->setup.rules.height};
    const float cell = ceilf(greater(look->size.x / cells.x, look->size.y / cells.y));
    const rect room = rect_around(vec_scale(look->size, 0.5F), cell * cells.x, cell * cells.y);
    snake_draw_board(c, look, camera_aim(&b->live.view, room, cell / 32), &b->live.view);
    canvas_rect(c, (rect){0, 0, look->size.x, look->size.y},
                color_fade(look->theme->background, DIMMING));
}
