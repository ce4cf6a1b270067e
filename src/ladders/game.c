/* A game of Snakes and Ladders: a table with names and dice. */
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "ladders/turn_state.h"

struct sp_ladders_game {
    sp_ladders_course *course;
    sp_dice dice;
    sp_turn_state state;
    char names[SP_LADDERS_MAX_PLAYERS][SP_LADDERS_NAME_SIZE];
};

static sp_status check_name(const char *name, int number, sp_error *error)
{
    if (name == NULL || name[strspn(name, " ")] == '\0') {
        return sp_fail(error, SP_ERR_INVALID, "the name of player %d is empty", number);
    }
    const size_t size = strlen(name);
    for (size_t at = 0, characters = 0; at < size;) {
        uint32_t character = 0;
        const size_t length = sp_utf8_decode(name + at, size - at, &character);
        if (length == 0 || sp_is_control(character)) {
            return sp_fail(error, SP_ERR_INVALID, "the name '%s' is not printable UTF-8 text",
                           sp_quote(name).text);
        }
        characters += !sp_is_combining(character);
        if (characters > SP_LADDERS_NAME_LENGTH) {
            return sp_fail(error, SP_ERR_INVALID, "the name '%s' is longer than %d characters",
                           sp_quote(name).text, SP_LADDERS_NAME_LENGTH);
        }
        at += length;
    }
    if (size >= SP_LADDERS_NAME_SIZE) {
        return sp_fail(error, SP_ERR_INVALID, "the name '%s' takes more than %d bytes; shorten it",
                       sp_quote(name).text, SP_LADDERS_NAME_SIZE - 1);
    }
    return SP_OK;
}

sp_status sp_ladders_check_names(const char *const *names, int players, sp_error *error)
{
    if (players < 1 || players > SP_LADDERS_MAX_PLAYERS) {
        return sp_fail(error, SP_ERR_INVALID, "a game takes 1 to %d players, not %d",
                       SP_LADDERS_MAX_PLAYERS, players);
    }
    for (int seat = 0; seat < players; seat++) {
        if (check_name(names[seat], seat + 1, error) != SP_OK) {
            return SP_ERR_INVALID;
        }
        for (int other = 0; other < seat; other++) {
            if (sp_same_word(names[other], names[seat])) {
                return sp_fail(error, SP_ERR_INVALID, "players %d and %d have the same name, '%s'",
                               other + 1, seat + 1, sp_quote(names[seat]).text);
            }
        }
    }
    return SP_OK;
}

static sp_status check_dice(sp_dice dice, sp_dice_shape shape, sp_error *error)
{
    if (dice.roll == NULL) {
        return sp_fail(error, SP_ERR_INVALID, "the dice have no way to roll");
    }
    /* A check from outside the library may count on an error to fill, or may not fill it. */
    sp_error refusal = {.message = "the dice refuse these rules"};
    refusal.status = dice.check == NULL ? SP_OK : dice.check(dice.context, shape, &refusal);
    if (refusal.status != SP_OK && error != NULL) {
        *error = refusal;
    }
    return refusal.status;
}

static void release_dice(sp_dice dice)
{
    if (dice.destroy != NULL) {
        dice.destroy(dice.context);
    }
}

sp_ladders_game *sp_ladders_create(const sp_ladders_course *course, const char *const *names,
                                   int players, sp_dice dice, sp_error *error)
{
    if (sp_ladders_check_names(names, players, error) != SP_OK ||
        check_dice(dice, course->rules.dice, error) != SP_OK ||
        sp_turn_state_check_crowd(course, players, error) != SP_OK) {
        release_dice(dice);
        return NULL;
    }
    sp_ladders_game *game = sp_alloc(1, sizeof *game);
    if (game == NULL) {
        release_dice(dice);
        sp_fail_memory(error);
        return NULL;
    }
    game->dice = dice;
    game->state = (sp_turn_state){.position.players = players, .winner = SP_LADDERS_NOBODY};
    for (int seat = 0; seat < players; seat++) {
        memcpy(game->names[seat], names[seat], strlen(names[seat]) + 1);
    }
    game->course = sp_ladders_course_copy(course, error);
    if (game->course == NULL) {
        sp_ladders_destroy(game);
        return NULL;
    }
    return game;
}

void sp_ladders_destroy(sp_ladders_game *game)
{
    if (game != NULL) {
        release_dice(game->dice);
        sp_ladders_course_destroy(game->course);
        sp_free(game);
    }
}

bool sp_ladders_play_roll(sp_ladders_game *game, sp_ladders_roll *roll)
{
    const sp_dice_shape shape = game->course->rules.dice;
    sp_ladders_roll played = {0};
    if (sp_ladders_is_over(game) || !game->dice.roll(game->dice.context, shape, played.faces)) {
        return false;
    }
    for (int die = 0; die < shape.count; die++) {
        if (played.faces[die] < 1 || played.faces[die] > shape.sides) {
            return false;
        }
        played.total += played.faces[die];
    }
    sp_turn_state_play(&game->state, game->course, &played);
    if (roll != NULL) {
        *roll = played;
    }
    return true;
}

sp_ladders_turn sp_ladders_play_turn(sp_ladders_game *game)
{
    sp_ladders_turn turn = {0};
    while (sp_ladders_play_roll(game, &turn.rolls[turn.count])) {
        if (!turn.rolls[turn.count++].again) {
            break;
        }
    }
    return turn;
}

bool sp_ladders_is_over(const sp_ladders_game *game)
{
    return game->state.winner != SP_LADDERS_NOBODY;
}

int sp_ladders_get_winner(const sp_ladders_game *game)
{
    return game->state.winner;
}

uint64_t sp_ladders_get_turns(const sp_ladders_game *game)
{
    return game->state.turns;
}

sp_ladders_position sp_ladders_get_position(const sp_ladders_game *game)
{
    return game->state.position;
}

const char *sp_ladders_get_name(const sp_ladders_game *game, int seat)
{
    return game->names[seat];
}

const sp_ladders_course *sp_ladders_get_course(const sp_ladders_game *game)
{
    return game->course;
}
