#include "support/stage_runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "store/levels.h"
#include "support/model_player.h"

/* Benchmarks and tools use this file too, so it cannot fail as a test does. */
static void insist(sp_status status, const sp_error *error)
{
    if (status != SP_OK) {
        fprintf(stderr, "%s\n", error->message);
        abort();
    }
}

void stage_start(snake_match *m, int stage)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_ADVENTURE;
    setup.stage = stage;
    sp_error error;
    insist(levels_prepare(&setup, &error), &error);
    insist(match_start(m, &setup, &error), &error);
    match_forgo_checkpoints(m);
    snake_setup_release(&setup);
}

void stage_step(snake_match *m, sp_rival *brain, sp_dir dir)
{
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {dir};
    match_ask_rivals(m, brain, commands);
    sp_error error;
    insist(match_step(m, commands, NULL, &error), &error);
}

void stage_play_model(snake_match *m, sp_rival *brain, uint64_t seed)
{
    model_player player = {.brain = brain, .rng = {seed}, .speed = m->setup.speed};
    while (!match_is_finished(m)) {
        stage_step(m, brain, model_player_choose(&player, m->game));
    }
}
