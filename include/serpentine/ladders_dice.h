/* Where the rolls of Snakes and Ladders come from: an interface, and the two kinds that ship. */
#ifndef SP_LADDERS_DICE_H
#define SP_LADDERS_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_DICE_MAX_COUNT = 6,
    SP_DICE_MIN_SIDES = 2,
    SP_DICE_MAX_SIDES = 100
};

/** The dice that are thrown together: `count` of them, each with faces 1 to `sides`. */
typedef struct sp_dice_shape {
    int count;
    int sides;
} sp_dice_shape;

/** A supply of rolls. Callbacks must not play or destroy the game. */
typedef struct sp_dice {
    /** Passed to every callback. */
    void *context;
    /** Writes a face for each die. Returns false if there are no more rolls. */
    bool (*roll)(void *context, sp_dice_shape shape, int *faces);
    /** Optional. Called once, before `roll`: anything but SP_OK refuses the shape. */
    sp_status (*check)(void *context, sp_dice_shape shape, sp_error *error);
    /** Optional. Called once, when the game has finished with the dice. */
    void (*destroy)(void *context);
} sp_dice;

/**
 * Makes fair dice. A seed gives the same rolls on every machine. Hand them to sp_ladders_create(),
 * or call their `destroy`.
 */
sp_status sp_dice_fair(sp_dice *dice, uint64_t seed, sp_error *error);

/**
 * Makes dice that show a copy of `totals` in order, and then run out. They refuse a shape that
 * cannot make every total. Hand them to sp_ladders_create(), or call their `destroy`.
 */
sp_status sp_dice_scripted(sp_dice *dice, const int *totals, size_t count, sp_error *error);

#ifdef __cplusplus
}
#endif

#endif
