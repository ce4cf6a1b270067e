#include "screens/ladders/forecast.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum {
    MOST_CAUGHT_UP = 600 /* Turns, such as those before a game was resumed. */
};

static const int64_t SLOW = 50 * NS_PER_MS;

void forecast_release(forecast *f)
{
    job_cancel(&f->worker);
    free(f->points);
    memset(f, 0, sizeof *f);
}

bool forecast_add(forecast *f, const sp_ladders_game *game)
{
    if (f->count == f->capacity) {
        forecast_point *larger = realloc(f->points, (2 * f->count + 64) * sizeof *larger);
        if (larger == NULL) {
            return false;
        }
        f->points = larger;
        f->capacity = 2 * f->count + 64;
    }
    if (f->course == NULL) {
        f->course = sp_ladders_get_course(game);
    }
    forecast_point *point = &f->points[f->count++];
    *point = (forecast_point){.position = sp_ladders_get_position(game)};
    if (sp_ladders_get_winner(game) != SP_LADDERS_NOBODY) {
        point->tried = point->solved = true;
        point->win[sp_ladders_get_winner(game)] = 1;
    }
    return true;
}

void forecast_rewind(forecast *f, size_t turns)
{
    if (f->worker.busy) {
        job_cancel(&f->worker);
        f->points[f->asked].tried = false;
    }
    f->count = MIN(f->count, turns + 1);
}

static void solve(void *context)
{
    forecast *f = context;
    const sp_ladders_watch watch = {&f->worker, job_is_cancelled};
    const int64_t began = os_now();
    f->status = sp_ladders_solve_chances(f->course, &f->question, 0, &watch, &f->answer, NULL);
    f->took = os_now() - began;
}

bool forecast_update(forecast *f)
{
    if (job_collect(&f->worker) && f->status == SP_OK) {
        forecast_point *point = &f->points[f->asked];
        f->is_slow = f->took > SLOW;
        point->solved = true;
        point->estimate = f->answer.samples > 0;
        for (int seat = 0; seat < point->position.players; seat++) {
            point->win[seat] = (float)f->answer.win[seat];
        }
    }
    const size_t reach = MIN(f->count, f->is_slow ? 1 : MOST_CAUGHT_UP);
    for (size_t i = f->count; !f->worker.busy && i-- > f->count - reach;) {
        if (!f->points[i].tried) {
            f->points[i].tried = true;
            f->asked = i;
            f->question = f->points[i].position;
            job_start(&f->worker, solve, f);
        }
    }
    return f->worker.busy;
}

const forecast_point *forecast_latest(const forecast *f)
{
    for (size_t i = f->count; i-- > 0;) {
        if (f->points[i].solved) {
            return &f->points[i];
        }
    }
    return NULL;
}
