#include "screens/snake/mix_preview.h"

static const int64_t WAKING_TIME = 8 * NS_PER_SECOND;
static const int64_t SLOWING_TIME = NS_PER_SECOND;

sp_status mix_preview_start(mix_preview *p, const snake_setup *setup, sp_error *error)
{
    snake_setup shown = *setup; /* It borrows the mazes, which the match copies. */
    shown.rivals = snake_setup_snakes(setup);
    shown.players = 0;
    shown.strength = RIVAL_NORMAL; /* Hard rivals think too long for a menu. */
    const sp_status status = play_start(&p->live, &shown, error);
    if (status == SP_OK) {
        match_forgo_checkpoints(&p->live.match);
        snake_view_set_world(&p->live.view, setup, setup->stage);
        snake_view_animate(&p->live.view, 1, 1);
    }
    return status;
}

void mix_preview_release(mix_preview *p)
{
    play_release(&p->live);
}

void mix_preview_wake(mix_preview *p)
{
    p->awake = WAKING_TIME;
}

static void play_again(mix_preview *p, sp_error *error)
{
    snake_setup next;
    if (snake_setup_copy(&next, &p->live.match.setup, error) == SP_OK) {
        next.seed++;
        mix_preview_start(p, &next, error);
    }
    snake_setup_release(&next);
}

bool mix_preview_update(mix_preview *p, int64_t elapsed, sp_error *error)
{
    bool moving = false;
    p->awake = MAX(p->awake - elapsed, 0);
    if (p->awake == 0) {
        return false;
    }
    play_update(&p->live, elapsed * MIN(p->awake, SLOWING_TIME) / SLOWING_TIME, &moving, error);
    if (!moving && elapsed > 0) {
        play_again(p, error);
    }
    return true;
}
