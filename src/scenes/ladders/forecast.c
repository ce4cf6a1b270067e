#include "scenes/ladders/forecast.h"

#include <stdlib.h>
#include <string.h>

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
    if (sp_ladders_is_over(game)) {
        point->solved = true;
        point->win[sp_ladders_get_winner(game)] = 1;
    }
    return true;
}

static void solve(void *context)
{
    forecast *f = context;
    const sp_ladders_watch watch = {&f->worker, job_is_cancelled};
    f->status = sp_ladders_solve_chances(f->course, &f->question, 0, &watch, &f->answer, NULL);
}

bool forecast_update(forecast *f)
{
    if (job_collect(&f->worker) && f->status == SP_OK) {
        forecast_point *point = &f->points[f->asked - 1];
        point->solved = true;
        point->estimate = f->answer.samples > 0;
        for (int seat = 0; seat < point->position.players; seat++) {
            point->win[seat] = (float)f->answer.win[seat];
        }
    }
    if (!f->worker.busy && f->asked < f->count && !f->points[f->count - 1].solved) {
        f->asked = f->count;
        f->question = f->points[f->count - 1].position;
        job_start(&f->worker, solve, f);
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
