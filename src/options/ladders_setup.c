#include "options/ladders_setup.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/values.h"

static const char *const FINISH_NAMES[] = {"exact", "clamp", "bounce", NULL};
static const char *const JUMPS_NAMES[] = {"chain", "single", NULL};

/* Every seat's name, in the form that the rules take. */
typedef struct seating {
    char text[SP_LADDERS_MAX_PLAYERS][SP_LADDERS_NAME_SIZE];
    const char *names[SP_LADDERS_MAX_PLAYERS];
} seating;

ladders_setup ladders_setup_default(void)
{
    return (ladders_setup){.board = "classic", .squares = 100, .people = 2, .rules.dice = {1, 6}};
}

static sp_status set_board(ladders_setup *setup, const char *text, sp_error *error)
{
    const size_t length = strlen(text);
    if (length == 0 || length >= sizeof setup->board) {
        return value_refuse(text, "a board's name, random or the path of a file", error);
    }
    memcpy(setup->board, text, length + 1);
    return SP_OK;
}

static sp_status set_squares(ladders_setup *setup, const char *text, sp_error *error)
{
    setup->has_squares = true;
    return value_int(text, SP_LADDERS_MIN_SQUARES, SP_LADDERS_MAX_SQUARES, &setup->squares, error);
}

/* Takes `length` bytes, less the white space around them, as the next person's name. */
static sp_status add_name(ladders_setup *setup, const char *text, size_t length, sp_error *error)
{
    for (; length > 0 && isspace((unsigned char)*text); length--) {
        text++;
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    if (length == 0) {
        return sp_fail(error, SP_ERR_INVALID,
                       "name %d is empty: give a number, or names such as \"Ada,Ben\"",
                       setup->people + 1);
    }
    if (setup->people == SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID,
                       "'%s' is one name too many: a game takes 1 to %d players",
                       sp_quote_bytes(text, length).text, SP_LADDERS_MAX_PLAYERS);
    }
    if (length >= SP_LADDERS_NAME_SIZE) {
        return sp_fail(error, SP_ERR_INVALID, "'%s' is longer than %d characters",
                       sp_quote_bytes(text, length).text, SP_LADDERS_NAME_LENGTH);
    }
    memcpy(setup->names[setup->people++], text, length);
    return SP_OK;
}

/* A sign or a point makes a bad number, and not a person called "-1" or "2.5". */
static bool looks_like_a_number(const char *text)
{
    return text[strspn(text, "0123456789+-. ")] == '\0' && strpbrk(text, "0123456789") != NULL;
}

static sp_status set_players(ladders_setup *setup, const char *text, sp_error *error)
{
    memset(setup->names, 0, sizeof setup->names);
    setup->people = 0;
    if (looks_like_a_number(text)) {
        return value_int(text, 0, SP_LADDERS_MAX_PLAYERS, &setup->people, error);
    }
    for (;;) {
        const size_t length = strcspn(text, ",");
        const sp_status status = add_name(setup, text, length, error);
        if (status != SP_OK || text[length] == '\0') {
            return status;
        }
        text += length + 1;
    }
}

static sp_status set_computers(ladders_setup *setup, const char *text, sp_error *error)
{
    return value_int(text, 0, SP_LADDERS_MAX_PLAYERS, &setup->computers, error);
}

static sp_status set_dice(ladders_setup *setup, const char *text, sp_error *error)
{
    const char *at = text;
    uint64_t count = 1; /* "d6" is one die. */
    uint64_t sides = 0;
    (void)sp_scan_number(&at, SP_DICE_MAX_COUNT, &count);
    if (count == 0 || (*at != 'd' && *at != 'D') ||
        !sp_parse_number(at + 1, SP_DICE_MIN_SIDES, SP_DICE_MAX_SIDES, &sides)) {
        return sp_fail(
            error, SP_ERR_INVALID, "'%s' is not dice such as 2d6: 1 to %d dice of %d to %d sides",
            sp_quote(text).text, SP_DICE_MAX_COUNT, SP_DICE_MIN_SIDES, SP_DICE_MAX_SIDES);
    }
    setup->rules.dice = (sp_dice_shape){(int)count, (int)sides};
    return SP_OK;
}

static sp_status set_finish(ladders_setup *setup, const char *text, sp_error *error)
{
    int rule = 0;
    const sp_status status = value_word(text, FINISH_NAMES, &rule, error);
    setup->rules.finish = (sp_ladders_finish)rule;
    setup->has_finish = true;
    return status;
}

static sp_status set_jumps(ladders_setup *setup, const char *text, sp_error *error)
{
    int rule = 0;
    const sp_status status = value_word(text, JUMPS_NAMES, &rule, error);
    setup->rules.jumps = (sp_ladders_jumps)rule;
    return status;
}

static sp_status set_six_again(ladders_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->rules.six_again, error);
}

static sp_status set_six_to_enter(ladders_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->rules.six_to_enter, error);
}

static sp_status set_bump(ladders_setup *setup, const char *text, sp_error *error)
{
    return value_switch(text, &setup->rules.bump, error);
}

static sp_status set_seed(ladders_setup *setup, const char *text, sp_error *error)
{
    setup->has_seed = true;
    return value_number(text, 0, UINT64_MAX, &setup->seed, error);
}

sp_status ladders_setup_set(ladders_setup *setup, const char *name, const char *text,
                            sp_error *error)
{
    static const struct setter {
        const char *name;
        sp_status (*set)(ladders_setup *setup, const char *text, sp_error *error);
    } OPTIONS[] = {
        {"board", set_board},
        {"squares", set_squares},
        {"players", set_players},
        {"computers", set_computers},
        {"dice", set_dice},
        {"finish", set_finish},
        {"jumps", set_jumps},
        {"six-again", set_six_again},
        {"six-to-enter", set_six_to_enter},
        {"bump", set_bump},
        {"seed", set_seed},
    };
    const struct setter *option = value_find(name, OPTIONS, COUNT_OF(OPTIONS), sizeof *OPTIONS);
    if (option == NULL) {
        return value_refuse(name, "an option of Snakes and Ladders", error);
    }
    /* Setters work on a copy, so they need not undo anything when they fail. */
    ladders_setup changed = *setup;
    const sp_status status = option->set(&changed, text, error);
    if (status == SP_OK) {
        *setup = changed;
    }
    return status;
}

sp_ladders_rules ladders_setup_rules(const ladders_setup *setup)
{
    sp_ladders_rules rules = setup->rules;
    if (!setup->has_finish) {
        /* Several dice cannot roll 1, so an exact finish would strand the last square but one. */
        rules.finish = rules.dice.count > 1 ? SP_FINISH_BOUNCE : SP_FINISH_EXACT;
    }
    return rules;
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
    seating seats;
    const sp_status status = seat_players(setup, &seats, error);
    if (status != SP_OK) {
        sp_fail_context(error, "--players");
    }
    return status;
}

sp_ladders_game *ladders_setup_start_with(const ladders_setup *setup,
                                          const sp_ladders_course *course, sp_dice dice,
                                          sp_error *error)
{
    seating seats;
    if (seat_players(setup, &seats, error) == SP_OK) {
        return sp_ladders_create(course, seats.names, setup->people + setup->computers, dice,
                                 error);
    }
    if (dice.destroy != NULL) {
        dice.destroy(dice.context);
    }
    return NULL;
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
