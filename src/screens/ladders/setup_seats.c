#include "screens/ladders/setup_seats.h"

#include <string.h>

#include "base/macros.h"

int seating_count(const ladders_setup *setup)
{
    return setup->people + setup->computers;
}

/* Makes each seat's pick the token that it is shown with, so that no move changes another's. */
static void pin_tokens(ladders_setup *setup)
{
    for (int seat = 0; seat < SP_LADDERS_MAX_PLAYERS; seat++) {
        setup->tokens[seat] = ladders_setup_token(setup, seat);
    }
}

static void copy_seat(ladders_setup *setup, int to, const ladders_setup *source, int from)
{
    memcpy(setup->names[to], source->names[from], sizeof setup->names[to]);
    setup->tokens[to] = source->tokens[from];
    setup->profiles[to] = source->profiles[from];
}

/* The seats between close up. */
static int move_seat(ladders_setup *setup, int from, int to)
{
    pin_tokens(setup);
    const ladders_setup before = *setup;
    const int step = to > from ? 1 : -1;
    for (int seat = from; seat != to; seat += step) {
        copy_seat(setup, seat, &before, seat + step);
    }
    copy_seat(setup, to, &before, from);
    return to;
}

static void clear_seat(ladders_setup *setup, int seat)
{
    memset(setup->names[seat], 0, sizeof setup->names[seat]);
    setup->profiles[seat] = 0;
}

int seating_add(ladders_setup *setup)
{
    const int seat = seating_count(setup);
    setup->computers++;
    return seating_give_to_person(setup, seat, NULL);
}

int seating_give_to_computer(ladders_setup *setup, int seat)
{
    if (seat >= setup->people) {
        return seat;
    }
    clear_seat(setup, seat);
    setup->people--;
    setup->computers++;
    return move_seat(setup, seat, setup->people);
}

int seating_give_to_person(ladders_setup *setup, int seat, const profile *who)
{
    if (seat >= setup->people) {
        setup->computers--;
        seat = move_seat(setup, seat, setup->people++);
    }
    clear_seat(setup, seat);
    if (who != NULL) {
        memcpy(setup->names[seat], who->name, sizeof who->name);
        setup->profiles[seat] = who->id;
    }
    return seat;
}

void seating_remove(ladders_setup *setup, int seat)
{
    move_seat(setup, seating_give_to_computer(setup, seat), seating_count(setup) - 1);
    setup->computers--;
    setup->first = MIN(setup->first, seating_count(setup) - 1);
}

int seating_find_token(const ladders_setup *setup, int token)
{
    int seat = seating_count(setup) - 1;
    while (seat >= 0 && ladders_setup_token(setup, seat) != token) {
        seat--;
    }
    return seat;
}

void seating_pick_token(ladders_setup *setup, int seat, int token)
{
    pin_tokens(setup);
    const int holder = seating_find_token(setup, token);
    if (holder >= 0) {
        setup->tokens[holder] = setup->tokens[seat];
    }
    setup->tokens[seat] = token;
}

int seating_find_profile(const ladders_setup *setup, int64_t id)
{
    int seat = setup->people - 1;
    while (seat >= 0 && setup->profiles[seat] != id) {
        seat--;
    }
    return seat;
}

void seating_follow_profiles(ladders_setup *setup, const progress *people)
{
    for (int seat = 0; seat < setup->people; seat++) {
        const int64_t id = setup->profiles[seat];
        setup->profiles[seat] = 0;
        for (size_t i = 0; i < people->count; i++) {
            if (people->profiles[i].id == id) {
                seating_give_to_person(setup, seat, &people->profiles[i]);
            }
        }
    }
}
