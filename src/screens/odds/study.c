#include "screens/odds/study.h"

#include <stdlib.h>

#include "base/fail.h"
#include "base/nan.h"

static void list_turns(study *s)
{
    short_turn *turn = s->shortest;
    for (size_t i = 0; i < s->figures.shortest_rolls; i++) {
        const sp_ladders_roll *roll = &s->figures.shortest[i];
        turn->rolls = turn->count++ == 0 ? roll : turn->rolls;
        turn += !roll->again;
    }
}

static double effect_of(const jump_worth *worth, double mean)
{
    return is_nan(worth->mean_without) ? (double)INFINITY : fabs(worth->mean_without - mean);
}

static void rank_jumps(study *s, const sp_ladders_board *board)
{
    const double mean = s->figures.lengths.mean;
    for (size_t i = 0; i < s->jump_count; i++) {
        const jump_worth added = {sp_ladders_board_jump(board, i), s->figures.mean_without[i]};
        size_t place = i;
        for (; place > 0 && effect_of(&s->jumps[place - 1], mean) < effect_of(&added, mean);
             place--) {
            s->jumps[place] = s->jumps[place - 1];
        }
        s->jumps[place] = added;
    }
}

static void solve_figures(void *context)
{
    study *s = context;
    const sp_ladders_watch watch = {&s->worker, job_is_cancelled};
    const sp_ladders_board *board = sp_ladders_course_board(s->course);
    if (sp_ladders_solve_figures(s->course, &watch, &s->figures, &s->problem) != SP_OK) {
        return;
    }
    s->jump_count = sp_ladders_can_weigh_jumps(board) ? sp_ladders_board_jump_count(board) : 0;
    s->jumps = calloc(s->jump_count + 1, sizeof *s->jumps);
    s->shortest = calloc(s->figures.lengths.fewest, sizeof *s->shortest);
    if (s->jumps == NULL || s->shortest == NULL) {
        sp_fail_memory(&s->problem);
        return;
    }
    rank_jumps(s, board);
    list_turns(s);
    s->lengths = chart_of(&s->figures.lengths);
    s->visits = heat_map_of(&s->figures, s->figures.visits);
    s->to_go = heat_map_of(&s->figures, s->figures.to_go);
}

static void solve_chances(void *context)
{
    study *s = context;
    const sp_ladders_watch watch = {&s->worker, job_is_cancelled};
    s->chances_status =
        sp_ladders_solve_chances(s->course, &s->start, 0, &watch, &s->chances, NULL);
}

void study_start(study *s, const sp_ladders_course *course, sp_ladders_position start)
{
    s->course = course;
    s->start = start;
    job_start(&s->worker, solve_figures, s);
}

bool study_update(study *s)
{
    if (job_collect(&s->worker) && s->problem.status == SP_OK) {
        s->has_chances = s->has_figures;
        s->has_figures = true;
        if (!s->has_chances) {
            job_start(&s->worker, solve_chances, s);
        }
    }
    return s->worker.busy;
}

const char *study_problem(const study *s)
{
    return !s->worker.busy && !s->has_figures ? s->problem.message : NULL;
}

void study_release(study *s)
{
    job_cancel(&s->worker);
    sp_ladders_figures_release(&s->figures);
    free(s->jumps);
    free(s->shortest);
}
