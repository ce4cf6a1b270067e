/* The chain knows the fewest turns from each state, so each turn need only bring that down by 1. */
#include "ladders/shortest.h"

#include <assert.h>

#include "ladders/turn_state.h"

static sp_ladders_roll play_total(sp_turn_state *state, const sp_ladders_course *course, int total)
{
    const sp_dice_shape dice = course->rules.dice;
    sp_ladders_roll roll = {.total = total};
    /* Where there is a choice, a double leaves none. */
    for (int die = 0; die < sp_ladders_dice_thrown(&course->rules); die++) {
        roll.faces[die] = (total + die % dice.count) / dice.count;
    }
    sp_turn_state_play(state, course, &roll);
    return roll;
}

static size_t turns_left(const sp_chain *chain, const sp_turn_state *state)
{
    return chain->fewest[chain->states[state->position.squares[0]]];
}

/* Plays a roll that ends the turn with `left` to go, or else the highest, which goes again. */
static sp_ladders_roll play_best(sp_turn_state *state, const sp_ladders_course *course,
                                 const sp_chain *chain, size_t left)
{
    const sp_dice_shape dice = course->rules.dice;
    const int highest = dice.count * dice.sides;
    for (int total = highest; total >= dice.count; total--) {
        sp_turn_state after = *state;
        const sp_ladders_roll roll = play_total(&after, course, total);
        if (!roll.again && turns_left(chain, &after) == left) {
            *state = after;
            return roll;
        }
    }
    const sp_ladders_roll roll = play_total(state, course, highest);
    assert(roll.again);
    return roll;
}

size_t sp_shortest_game(const sp_ladders_course *course, const sp_chain *chain,
                        sp_ladders_roll *rolls)
{
    sp_turn_state state = {.position.players = 1, .winner = SP_LADDERS_NOBODY};
    size_t count = 0;
    for (size_t left = chain->fewest[0]; left-- > 0;) {
        do {
            rolls[count] = play_best(&state, course, chain, left);
        } while (rolls[count++].again);
    }
    return count;
}
