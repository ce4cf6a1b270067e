/* The length of a game and each seat's chance, both from the chance of not having finished. */
#include <serpentine/ladders_odds.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "ladders/lengths.h"
#include "ladders/mean.h"
#include "ladders/survival.h"
#include "ladders/turn_state.h"

enum {
    FIRST_CAPACITY = 512
};

static const double LENGTHS_LEFT = 9e-10; /* The promised 1e-9, less room for the tail's error. */
static const double CHANCES_LEFT = 1e-12;
static const double TIE = 1e-14; /* Chances this close differ only by rounding. */

static sp_status list_lengths(sp_survival *survival, const sp_ladders_watch *watch,
                              sp_ladders_lengths *lengths, sp_error *error)
{
    size_t capacity = 0;
    double left = 1;
    for (size_t turn = 0; left >= LENGTHS_LEFT; turn++) {
        if (sp_watch_poll(watch, error) != SP_OK) {
            return SP_ERR_INVALID;
        }
        if (turn == capacity) {
            capacity = MAX(2 * capacity, FIRST_CAPACITY);
            double *grown = sp_resize(lengths->chance, capacity, sizeof *grown);
            if (grown == NULL) {
                return sp_fail_memory(error);
            }
            lengths->chance = grown;
        }
        const double after = sp_survival_from(survival, 0);
        lengths->chance[lengths->count++] = left - after;
        if (lengths->chance[turn] > lengths->chance[lengths->mode] + TIE) {
            lengths->mode = turn;
        }
        if (lengths->median == 0 && after <= 0.5 + TIE) {
            lengths->median = turn;
        }
        left = after;
        sp_survival_step(survival);
    }
    return SP_OK;
}

sp_status sp_lengths_solve(const sp_ladders_course *course, const sp_chain *chain,
                           const sp_ladders_watch *watch, sp_ladders_lengths *lengths,
                           sp_error *error)
{
    *lengths = (sp_ladders_lengths){.mean = course->mean_turns, .fewest = chain->fewest[0]};
    sp_survival survival;
    sp_status status = sp_survival_init(&survival, chain, error);
    if (status == SP_OK) {
        status = list_lengths(&survival, watch, lengths, error);
    }
    if (status != SP_OK) {
        sp_ladders_lengths_release(lengths);
    }
    sp_survival_release(&survival);
    return status;
}

sp_status sp_ladders_solve_lengths(const sp_ladders_course *course, sp_ladders_lengths *lengths,
                                   sp_error *error)
{
    sp_chain chain;
    sp_status status = sp_chain_build(&chain, course, NULL, error);
    if (status == SP_OK) {
        status = sp_lengths_solve(course, &chain, NULL, lengths, error);
        sp_chain_release(&chain);
    }
    return status;
}

void sp_ladders_lengths_release(sp_ladders_lengths *lengths)
{
    sp_free(lengths->chance);
    *lengths = (sp_ladders_lengths){0};
}

/* Players are independent, so the chance that a game goes on is the product of their own. */
static sp_status race(sp_survival *survival, const sp_ladders_position *position,
                      const sp_ladders_watch *watch, sp_ladders_chances *chances, sp_error *error)
{
    sp_ladders_chances sum = {0};
    double left[SP_LADDERS_MAX_PLAYERS];
    for (int seat = 0; seat < SP_LADDERS_MAX_PLAYERS; seat++) {
        left[seat] = 1;
    }
    double going = 1;
    while (going > CHANCES_LEFT) {
        if (sp_watch_poll(watch, error) != SP_OK) {
            return SP_ERR_INVALID;
        }
        sp_survival_step(survival);
        for (int i = 0; i < position->players && going > 0; i++) {
            const int seat = (position->next + i) % position->players;
            const size_t state = survival->chain->states[position->squares[seat]];
            const double after = sp_survival_from(survival, state);
            const double still_going = going * (after / left[seat]);
            sum.mean_turns += going;
            sum.win[seat] += going - still_going;
            going = still_going;
            left[seat] = after;
        }
    }
    *chances = sum;
    return SP_OK;
}

static sp_status solve_race(const sp_chain *chain, const sp_ladders_position *position,
                            const sp_ladders_watch *watch, sp_ladders_chances *chances,
                            sp_error *error)
{
    sp_survival survival;
    sp_status status = sp_survival_init(&survival, chain, error);
    if (status == SP_OK) {
        status = race(&survival, position, watch, chances, error);
    }
    sp_survival_release(&survival);
    return status;
}

static sp_status check_position(const sp_ladders_position *position, int last, int *winner,
                                sp_error *error)
{
    if (position->players < 1 || position->players > SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID, "a game takes 1 to %d players, not %d",
                       SP_LADDERS_MAX_PLAYERS, position->players);
    }
    if (position->next < 0 || position->next >= position->players) {
        return sp_fail(error, SP_ERR_INVALID, "the seat to roll must be from 0 to %d, not %d",
                       position->players - 1, position->next);
    }
    for (int seat = 0; seat < position->players; seat++) {
        const int square = position->squares[seat];
        if (square < 0 || square > last) {
            return sp_fail(error, SP_ERR_INVALID, "square %d is off the board: use 0 to %d", square,
                           last);
        }
        if (square == last && *winner != SP_LADDERS_NOBODY) {
            return sp_fail(error, SP_ERR_INVALID, "only one player can be on square %d", last);
        }
        *winner = square == last ? seat : *winner;
    }
    return SP_OK;
}

sp_status sp_ladders_solve_chances(const sp_ladders_course *course,
                                   const sp_ladders_position *position, uint64_t seed,
                                   const sp_ladders_watch *watch, sp_ladders_chances *chances,
                                   sp_error *error)
{
    int winner = SP_LADDERS_NOBODY;
    sp_status status = check_position(position, course->last, &winner, error);
    if (status != SP_OK) {
        return status;
    }
    if (winner != SP_LADDERS_NOBODY) {
        *chances = (sp_ladders_chances){0};
        chances->win[winner] = 1;
        return SP_OK;
    }
    sp_chain chain;
    status = sp_chain_build(&chain, course, position, error);
    if (status != SP_OK) {
        return status;
    }
    if (chain.extended) {
        /* The course vouches only for squares that a game can reach. */
        double mean = 0;
        status = sp_mean_solve(&chain, &mean, error);
    }
    if (status == SP_OK) {
        status = course->rules.bump && position->players > 1
                     ? sp_turn_state_estimate(course, position, seed, watch, chances, error)
                     : solve_race(&chain, position, watch, chances, error);
    }
    sp_chain_release(&chain);
    return status;
}
