#include "screens/snake/backdrop.h"

#include "screens/snake/draw.h"

enum {
    COLUMNS = 24,
    ROWS = 14
};

static const int64_t WAKING_TIME = 8 * NS_PER_SECOND;
static const int64_t SLOWING_TIME = NS_PER_SECOND;
static const float DIMMING = 0.74F;

sp_status backdrop_start(backdrop *b, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    setup.rules = (sp_snake_config){.width = COLUMNS, .height = ROWS, .start = {2, 1}};
    setup.has_start = setup.autopilot = true;
    setup.seed = os_fresh_seed();
    backdrop_wake(b);
    return play_start(&b->live, &setup, error);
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

void backdrop_draw(canvas *c, const ui_context *ui, const backdrop *b)
{
    /* The board covers the window, whatever its shape. */
    const vec cells = {COLUMNS, ROWS};
    const float cell = ceilf(greater(ui->size.x / cells.x, ui->size.y / cells.y));
    const rect room = rect_around(vec_scale(ui->size, 0.5F), cell * cells.x, cell * cells.y);
    snake_draw_board(c, ui, camera_aim(&b->live.view, room, cell / 32), &b->live.view, NULL);
    canvas_rect(c, (rect){0, 0, ui->size.x, ui->size.y},
                color_fade(ui->theme->background, DIMMING));
}
