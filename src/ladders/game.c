/* A game of Snakes and Ladders: a table with names and dice. */
#include <string.h>

#include "base/alloc.h"
#include "base/characters.h"
#include "base/fail.h"
#include "base/text.h"
#include "ladders/best_play.h"
#include "ladders/turn_state.h"

struct sp_ladders_game {
    sp_ladders_course *course;
    sp_dice dice;
    sp_ladders_order order;
    sp_turn_state state;
    sp_ladders_places places;
    uint64_t own_turns[SP_LADDERS_MAX_PLAYERS];
    char names[SP_LADDERS_MAX_PLAYERS][SP_LADDERS_NAME_SIZE];
};

static sp_status check_name(const char *name, int number, sp_error *error)
{
    if (name == NULL || name[strspn(name, " ")] == '\0') {
        return sp_fail(error, SP_ERR_INVALID, "the name of player %d is empty", number);
    }
    const size_t size = strlen(name);
    for (size_t at = 0; at < size;) {
        uint32_t character = 0;
        const size_t length = sp_utf8_decode(name + at, size - at, &character);
        if (length == 0 || sp_is_control(character)) {
            return sp_fail(error, SP_ERR_INVALID, "the name '%s' is not printable UTF-8 text",
                           sp_quote(name).text);
        }
        at += length;
    }
    if (sp_characters_count(name) > SP_LADDERS_NAME_LENGTH) {
        return sp_fail(error, SP_ERR_INVALID, "the name '%s' is longer than %d characters",
                       sp_quote(name).text, SP_LADDERS_NAME_LENGTH);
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
        check_dice(dice, sp_course_thrown(course), error) != SP_OK ||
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

sp_status sp_ladders_restart(sp_ladders_game *game, sp_ladders_order order, sp_error *error)
{
    const int players = game->state.position.players;
    if (order.first < 0 || order.first >= players) {
        return sp_fail(error, SP_ERR_INVALID, "player %lld cannot start a game of %d",
                       order.first + 1LL, players);
    }
    game->order = order;
    game->state = (sp_turn_state){.position = {.players = players, .next = order.first},
                                  .winner = SP_LADDERS_NOBODY};
    game->places = (sp_ladders_places){0};
    memset(game->own_turns, 0, sizeof game->own_turns);
    return SP_OK;
}

static bool has_faces(const sp_ladders_rules *rules, const int *faces)
{
    for (int die = 0; die < sp_ladders_dice_thrown(rules); die++) {
        if (faces[die] < 1 || faces[die] > rules->dice.sides) {
            return false;
        }
    }
    return true;
}

int sp_ladders_best_die(const sp_ladders_game *game, const int *faces)
{
    const sp_ladders_position *position = &game->state.position;
    return game->course->rules.either_die && has_faces(&game->course->rules, faces)
               ? sp_best_play_die(game->course, position->squares[position->next], faces)
               : 0;
}

bool sp_ladders_throw_dice(sp_ladders_game *game, sp_ladders_throw *thrown)
{
    const sp_dice_shape shape = sp_course_thrown(game->course);
    sp_ladders_throw fallen = {0};
    if (sp_ladders_is_over(game) || !game->dice.roll(game->dice.context, shape, fallen.faces) ||
        !has_faces(&game->course->rules, fallen.faces)) {
        return false;
    }
    fallen.die = sp_ladders_best_die(game, fallen.faces);
    *thrown = fallen;
    return true;
}

/* Fills in the faces and the total of a roll, unless the throw cannot be played. */
static bool read_throw(const sp_ladders_game *game, const sp_ladders_throw *thrown,
                       sp_ladders_roll *roll)
{
    const sp_ladders_rules *rules = &game->course->rules;
    if (sp_ladders_is_over(game) || !has_faces(rules, thrown->faces) ||
        (rules->either_die && thrown->die != 0 && thrown->die != 1)) {
        return false;
    }
    for (int die = 0; die < sp_ladders_dice_thrown(rules); die++) {
        roll->faces[die] = thrown->faces[die];
        roll->total += !rules->either_die || die == thrown->die ? thrown->faces[die] : 0;
    }
    return true;
}

bool sp_ladders_preview(const sp_ladders_game *game, const sp_ladders_throw *thrown,
                        sp_ladders_roll *roll)
{
    sp_ladders_roll played = {0};
    if (!read_throw(game, thrown, &played)) {
        return false;
    }
    sp_turn_state state = game->state;
    sp_turn_state_play(&state, game->course, &played);
    if (roll != NULL) {
        *roll = played;
    }
    return true;
}

/* Gives a place to a player who has just come home, and passes the dice over all who have. */
static void keep_places(sp_ladders_game *game, const sp_ladders_roll *roll)
{
    sp_ladders_places *places = &game->places;
    sp_ladders_position *position = &game->state.position;
    game->own_turns[roll->seat] += !roll->again;
    if (roll->to == game->course->last) {
        places->seats[places->count] = roll->seat;
        places->turns[places->count++] = game->own_turns[roll->seat];
    }
    while (!sp_ladders_is_over(game) && position->squares[position->next] == game->course->last) {
        position->next = (position->next + 1) % position->players;
    }
}

bool sp_ladders_play_throw(sp_ladders_game *game, const sp_ladders_throw *thrown,
                           sp_ladders_roll *roll)
{
    sp_ladders_roll played = {0};
    if (!read_throw(game, thrown, &played)) {
        return false;
    }
    sp_turn_state_play(&game->state, game->course, &played);
    keep_places(game, &played);
    if (roll != NULL) {
        *roll = played;
    }
    return true;
}

bool sp_ladders_play_roll(sp_ladders_game *game, sp_ladders_roll *roll)
{
    sp_ladders_throw thrown;
    return sp_ladders_throw_dice(game, &thrown) && sp_ladders_play_throw(game, &thrown, roll);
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
    return game->places.count == (game->order.places ? game->state.position.players : 1);
}

bool sp_ladders_is_between_turns(const sp_ladders_game *game)
{
    return game->state.go.rolls == 0;
}

sp_ladders_order sp_ladders_get_order(const sp_ladders_game *game)
{
    return game->order;
}

sp_ladders_places sp_ladders_get_places(const sp_ladders_game *game)
{
    return game->places;
}

int sp_ladders_get_winner(const sp_ladders_game *game)
{
    return game->places.count > 0 ? game->places.seats[0] : SP_LADDERS_NOBODY;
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
