/* Gathering the figures of a course, and finding what each jump is worth. */
#include <serpentine/ladders_figures.h>

#include <math.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/lengths.h"
#include "ladders/mean.h"
#include "ladders/shortest.h"
#include "ladders/turn_state.h"
#include "ladders/visits.h"

bool sp_ladders_can_weigh_jumps(const sp_ladders_board *board)
{
    return sp_ladders_board_squares(board) <= SP_LADDERS_WORTH_MAX_SQUARES &&
           sp_ladders_board_jump_count(board) <= SP_LADDERS_WORTH_MAX_JUMPS;
}

static sp_status find_mean_without(const sp_ladders_course *course, size_t removed, double *mean,
                                   sp_error *error)
{
    sp_ladders_board *board = sp_ladders_board_create(course->last, error);
    if (board == NULL) {
        return SP_ERR_MEMORY;
    }
    for (size_t i = 0; i < sp_ladders_board_jump_count(course->board); i++) {
        const sp_ladders_jump jump = sp_ladders_board_jump(course->board, i);
        if (i != removed) {
            sp_ladders_board_add_jump(board, jump.from, jump.to, NULL);
        }
    }
    sp_error refusal = {0};
    sp_ladders_course *without = sp_ladders_course_create(board, &course->rules, &refusal);
    *mean = without != NULL ? without->mean_turns : (double)NAN;
    sp_ladders_course_destroy(without);
    sp_ladders_board_destroy(board);
    return refusal.status == SP_ERR_MEMORY ? sp_fail_memory(error) : SP_OK;
}

static sp_status weigh_jumps(const sp_ladders_course *course, const sp_ladders_watch *watch,
                             double *means, sp_error *error)
{
    sp_status status = SP_OK;
    for (size_t i = 0; i < sp_ladders_board_jump_count(course->board) && status == SP_OK; i++) {
        means[i] = (double)NAN;
        status = sp_watch_poll(watch, error);
        if (status == SP_OK && sp_ladders_can_weigh_jumps(course->board)) {
            status = find_mean_without(course, i, &means[i], error);
        }
    }
    return status;
}

static sp_status find_to_go(const sp_chain *chain, double *to_go, sp_error *error)
{
    const sp_status status = sp_mean_solve_all(chain, to_go, error);
    /* No state is above its square, so going down spreads them out in place. */
    for (int square = chain->squares[chain->finish]; square >= 0; square--) {
        const size_t state = chain->states[square];
        to_go[square] = chain->squares[state] == square ? to_go[state] : (double)NAN;
    }
    return status;
}

static sp_status fill(const sp_ladders_course *course, const sp_chain *chain,
                      const sp_ladders_watch *watch, sp_ladders_figures *figures, sp_error *error)
{
    const size_t squares = (size_t)course->last + 1;
    figures->squares = course->last;
    figures->visits = sp_alloc(squares, sizeof(double));
    figures->to_go = sp_alloc(squares, sizeof(double));
    figures->shortest = sp_alloc(chain->fewest[0] * SP_LADDERS_MAX_ROLLS, sizeof(sp_ladders_roll));
    figures->mean_without = sp_alloc(sp_ladders_board_jump_count(course->board), sizeof(double));
    if (figures->visits == NULL || figures->to_go == NULL || figures->shortest == NULL ||
        figures->mean_without == NULL) {
        return sp_fail_memory(error);
    }
    figures->shortest_rolls = sp_shortest_game(course, chain, figures->shortest);
    sp_status status = sp_lengths_solve(course, chain, watch, &figures->lengths, error);
    if (status == SP_OK) {
        status = sp_visits_solve(chain, watch, figures->visits, error);
    }
    if (status == SP_OK) {
        status = find_to_go(chain, figures->to_go, error);
    }
    return status == SP_OK ? weigh_jumps(course, watch, figures->mean_without, error) : status;
}

sp_status sp_ladders_solve_figures(const sp_ladders_course *course, const sp_ladders_watch *watch,
                                   sp_ladders_figures *figures, sp_error *error)
{
    *figures = (sp_ladders_figures){0};
    sp_chain chain;
    sp_status status = sp_chain_build(&chain, course, NULL, error);
    if (status != SP_OK) {
        return status;
    }
    status = fill(course, &chain, watch, figures, error);
    if (status != SP_OK) {
        sp_ladders_figures_release(figures);
    }
    sp_chain_release(&chain);
    return status;
}

void sp_ladders_figures_release(sp_ladders_figures *figures)
{
    sp_ladders_lengths_release(&figures->lengths);
    sp_free(figures->visits);
    sp_free(figures->to_go);
    sp_free(figures->shortest);
    sp_free(figures->mean_without);
    *figures = (sp_ladders_figures){0};
}
