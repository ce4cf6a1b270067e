#include "options/ladders_setup.h"

#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"

/* Every seat's name, in the form that the rules take. */
typedef struct seating {
    char text[SP_LADDERS_MAX_PLAYERS][SP_LADDERS_NAME_SIZE];
    const char *names[SP_LADDERS_MAX_PLAYERS];
} seating;

sp_ladders_rules ladders_setup_rules(const ladders_setup *setup)
{
    sp_ladders_rules rules = setup->rules;
    if (!setup->has_finish) {
        /* Several dice cannot roll 1, so an exact finish would strand the last square but one. */
        rules.finish = rules.dice.count > 1 ? SP_FINISH_BOUNCE : SP_FINISH_EXACT;
    }
    return rules;
}

sp_ladders_order ladders_setup_order(const ladders_setup *setup)
{
    return (sp_ladders_order){.first = setup->first, .places = setup->places};
}

size_t ladders_setup_throw_size(const ladders_setup *setup)
{
    return (size_t)sp_ladders_dice_thrown(&setup->rules) + setup->rules.either_die;
}

bool ladders_setup_is_random(const ladders_setup *setup)
{
    return sp_same_word(setup->board, "random");
}

void ladders_setup_name(const ladders_setup *setup, int seat, char name[SP_LADDERS_NAME_SIZE])
{
    if (seat >= setup->people && setup->computers == 1) {
        snprintf(name, SP_LADDERS_NAME_SIZE, "Computer");
    } else if (seat >= setup->people) {
        snprintf(name, SP_LADDERS_NAME_SIZE, "Computer %d", seat - setup->people + 1);
    } else if (setup->names[seat][0] == '\0') {
        snprintf(name, SP_LADDERS_NAME_SIZE, "Player %d", seat + 1);
    } else {
        memmove(name, setup->names[seat], SP_LADDERS_NAME_SIZE);
    }
}

int ladders_setup_token(const ladders_setup *setup, int seat)
{
    bool taken[LADDERS_TOKEN_COUNT] = {false};
    int token = 0;
    for (int earlier = 0; earlier <= seat; earlier++) {
        token = setup->tokens[earlier];
        while (taken[token]) {
            token = (token + 1) % LADDERS_TOKEN_COUNT;
        }
        taken[token] = true;
    }
    return token;
}

static sp_status seat_players(const ladders_setup *setup, seating *seats, sp_error *error)
{
    const int players = setup->people + setup->computers;
    if (players < 1 || players > SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID,
                       "%d and --computers %d make %d, but a game takes 1 to %d players",
                       setup->people, setup->computers, players, SP_LADDERS_MAX_PLAYERS);
    }
    for (int seat = 0; seat < players; seat++) {
        ladders_setup_name(setup, seat, seats->text[seat]);
        seats->names[seat] = seats->text[seat];
    }
    return sp_ladders_check_names(seats->names, players, error);
}

sp_status ladders_setup_check(const ladders_setup *setup, sp_error *error)
{
    if (setup->has_squares && !ladders_setup_is_random(setup)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--squares: '%s' has a size of its own; use --board random for %d squares",
                       sp_quote(setup->board).text, setup->squares);
    }
    if (setup->rules.either_die && setup->rules.dice.count > 1) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--either-die: it throws two dice and moves by one, so it cannot add up %d",
                       setup->rules.dice.count);
    }
    if (setup->rules.either_die && setup->rules.six_again) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--either-die: a turn is one choice, so it cannot go with --six-again");
    }
    seating seats;
    const sp_status status = seat_players(setup, &seats, error);
    if (status != SP_OK) {
        sp_fail_context(error, "--players");
    } else if (setup->first >= setup->people + setup->computers) {
        return sp_fail(error, SP_ERR_INVALID, "--first: there is no player %d in a game of %d",
                       setup->first + 1, setup->people + setup->computers);
    }
    return status;
}

sp_ladders_game *ladders_setup_start_with(const ladders_setup *setup,
                                          const sp_ladders_course *course, sp_dice dice,
                                          sp_error *error)
{
    seating seats;
    if (seat_players(setup, &seats, error) != SP_OK) {
        if (dice.destroy != NULL) {
            dice.destroy(dice.context);
        }
        return NULL;
    }
    sp_ladders_game *game =
        sp_ladders_create(course, seats.names, setup->people + setup->computers, dice, error);
    if (game != NULL && sp_ladders_restart(game, ladders_setup_order(setup), error) != SP_OK) {
        sp_ladders_destroy(game);
        return NULL;
    }
    return game;
}

sp_ladders_game *ladders_setup_start(const ladders_setup *setup, const sp_ladders_course *course,
                                     sp_error *error)
{
    sp_dice dice;
    if (sp_dice_fair(&dice, setup->seed, error) != SP_OK) {
        return NULL;
    }
    return ladders_setup_start_with(setup, course, dice, error);
}
