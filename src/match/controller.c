#include "match/controller.h"

#include "base/fail.h"

static bool script_is_ready(void *moves, const snake_match *m)
{
    (void)m;
    return sp_queue_length(moves) > 0;
}

static sp_status script_choose(void *moves, const snake_match *m, size_t seat, sp_dir *command,
                               sp_error *error)
{
    (void)m, (void)seat, (void)error;
    uint8_t move = SP_DIR_NONE;
    sp_queue_pop(moves, &move);
    *command = (sp_dir)move;
    return SP_OK;
}

controller controller_script(sp_queue *moves)
{
    return (controller){script_is_ready, script_choose, moves};
}

static bool replay_is_ready(void *context, const snake_match *m)
{
    (void)context;
    return m->journal.count < m->journal.length;
}

static sp_status replay_choose(void *context, const snake_match *m, size_t seat, sp_dir *command,
                               sp_error *error)
{
    (void)context, (void)error;
    *command = match_unpack(m->journal.ticks[m->journal.count], seat);
    return SP_OK;
}

controller controller_replay(void)
{
    return (controller){replay_is_ready, replay_choose, NULL};
}

static sp_status autopilot_choose(void *context, const snake_match *m, size_t seat, sp_dir *command,
                                  sp_error *error)
{
    (void)seat;
    sp_pilot **brain = context;
    if (*brain == NULL && (*brain = sp_pilot_create(m->game, error)) == NULL) {
        return SP_ERR_MEMORY;
    }
    *command = m->state == MATCH_PLAYING ? sp_pilot_choose(*brain) : SP_DIR_NONE;
    return SP_OK;
}

controller controller_autopilot(sp_pilot **brain)
{
    return (controller){.choose = autopilot_choose, .context = (void *)brain};
}

static sp_status rival_seat_choose(void *context, const snake_match *m, size_t seat,
                                   sp_dir *command, sp_error *error)
{
    sp_rival **brain = context;
    if (*brain == NULL && (*brain = sp_rival_create(error)) == NULL) {
        return SP_ERR_MEMORY;
    }
    *command = match_rival_command(m, *brain, seat);
    return SP_OK;
}

controller controller_rival(sp_rival **brain)
{
    return (controller){.choose = rival_seat_choose, .context = (void *)brain};
}

static sp_status advance(snake_match *m, const sp_dir *commands, sp_error *error)
{
    return m->state == MATCH_BETWEEN_ROUNDS ? match_next_round(m, error)
                                            : match_step(m, commands, NULL, error);
}

sp_status match_tick(snake_match *m, const controller *seats, bool *held, sp_error *error)
{
    const size_t count = sp_snake_count(m->game);
    *held = false;
    for (const controller *c = seats; c < seats + count; c++) {
        *held |= c->is_ready != NULL && !c->is_ready(c->context, m);
    }
    if (*held) {
        return SP_OK;
    }
    sp_dir commands[SP_SNAKE_MAX_SNAKES] = {SP_DIR_NONE};
    for (size_t seat = 0; seat < count; seat++) {
        const controller *c = &seats[seat];
        const sp_status status = c->choose(c->context, m, seat, &commands[seat], error);
        if (status != SP_OK) {
            return status;
        }
    }
    return advance(m, commands, error);
}

sp_status match_replay_tick(snake_match *m, sp_error *error)
{
    /* Millions of these are played at once, so they skip the calls through pointers. */
    sp_dir commands[SP_SNAKE_MAX_SNAKES];
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        replay_choose(NULL, m, seat, &commands[seat], error);
    }
    const bool playing = m->state == MATCH_PLAYING;
    const size_t played = m->journal.count;
    const sp_status status = advance(m, commands, error);
    if (status == SP_OK && playing && m->journal.count == played) {
        return sp_fail(error, SP_ERR_INVALID, "move %zu cannot be made in its puzzle", played + 1);
    }
    return status;
}
