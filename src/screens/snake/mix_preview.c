#include "screens/snake/mix_preview.h"

static const int64_t WAKING_TIME = 8 * NS_PER_SECOND;
static const int64_t SLOWING_TIME = NS_PER_SECOND;

enum {
    STAND_IN_WIDTH = 11,
    STAND_IN_HEIGHT = 9,
    STAND_IN_LENGTH = 6,
    STAND_IN_MOST_APPLES = 5,
    STAND_IN_GOAL = 25
};

/* A small board stands in for a large open one, so that the cells are big enough to see. */
static void use_stand_in(snake_setup *shown)
{
    sp_snake_config *rules = &shown->rules;
    if (!snake_setup_has_maze(shown) && rules->width >= STAND_IN_WIDTH &&
        rules->height >= STAND_IN_HEIGHT) {
        rules->width = STAND_IN_WIDTH;
        rules->height = STAND_IN_HEIGHT;
        rules->length = STAND_IN_LENGTH;
        rules->foods = MIN(rules->foods, STAND_IN_MOST_APPLES);
        shown->goal = STAND_IN_GOAL;
    }
}

sp_status mix_preview_start(mix_preview *p, const snake_setup *setup, sp_error *error)
{
    snake_setup shown = *setup; /* It borrows the mazes, which the match copies. */
    shown.rivals = snake_setup_snakes(setup);
    shown.players = 0;
    shown.strength = SP_RIVAL_NORMAL; /* Hard rivals think too long for a menu. */
    use_stand_in(&shown);
    sp_status status = play_start(&p->live, &shown, error);
    for (int i = 1; status == SP_OK && i < MIN(shown.rules.length, STAND_IN_LENGTH); i++) {
        status = play_tick(&p->live, error); /* A snake starts as one cell, and grows. */
    }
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

void mix_preview_play_again(mix_preview *p, sp_error *error)
{
    snake_setup next;
    if (snake_setup_copy(&next, &p->live.match.setup, error) == SP_OK) {
        next.seed++;
        const bool dressed = p->live.view.dressed; /* The match has only rivals. */
        mix_preview_start(p, &next, error);
        p->live.view.dressed = dressed;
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
        mix_preview_play_again(p, error);
    }
    return true;
}
