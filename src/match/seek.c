/* Going to another tick of a match, by playing on from the nearest checkpoint before it. */
#include "base/fail.h"
#include "match/controller.h"

/* A place in a match. The match is there once it has reached all three. */
typedef struct target {
    size_t step;
    int round;
    uint64_t active_ticks; /* In that round. */
} target;

static bool is_short_of(target goal, size_t step, int round, uint64_t active_ticks)
{
    return step < goal.step || round < goal.round ||
           (round == goal.round && active_ticks < goal.active_ticks);
}

/* Returns NULL if there is none. One at the target itself would lack the latest tick's events. */
static const checkpoint *latest_before(const checkpoint_list *list, target goal)
{
    for (size_t i = list->count; i-- > 0;) {
        const checkpoint *point = &list->items[i];
        if (is_short_of(goal, point->step, point->round, point->active_ticks)) {
            return point;
        }
    }
    return NULL;
}

static sp_status go_to(snake_match *m, target goal, sp_error *error)
{
    /* The trial borrows the set-up and journal, and changes neither. */
    snake_match trial = *m;
    trial.game = NULL;
    trial.checkpoints = checkpoints_none();
    sp_status status = match_restore(&trial, latest_before(&m->checkpoints, goal), error);
    while (status == SP_OK &&
           is_short_of(goal, trial.journal.count, trial.round, trial.active_ticks)) {
        status = match_replay_tick(&trial, error);
    }
    if (status != SP_OK) {
        sp_snake_destroy(trial.game);
        return status;
    }
    sp_snake_destroy(m->game);
    trial.checkpoints = m->checkpoints;
    *m = trial;
    return SP_OK;
}

sp_status match_seek(snake_match *m, size_t step, sp_error *error)
{
    return go_to(m, (target){.step = MIN(step, m->journal.length)}, error);
}

sp_status match_rewind(snake_match *m, uint64_t ticks, sp_error *error)
{
    if (ticks == 0 || sp_snake_get_tick(m->game) == 0) {
        return SP_OK;
    }
    const uint64_t kept = m->active_ticks - MIN(ticks, m->active_ticks);
    const sp_status status = go_to(m, (target){.round = m->round, .active_ticks = kept}, error);
    if (status == SP_OK) {
        match_forget_future(m);
        m->rewound = true;
    }
    return status;
}
