/* Where Snake's food comes from: an interface to implement, and the two sources that ship. */
#ifndef SP_SNAKE_FOOD_H
#define SP_SNAKE_FOOD_H

#include <serpentine/error.h>
#include <serpentine/snake_board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A source's answer when it is asked for food. */
typedef enum sp_food_offer {
    SP_FOOD_NONE = 0,  /**< Nothing for now. The game goes on, and asks again after each step. */
    SP_FOOD_READY,     /**< The cell holds the next food. */
    SP_FOOD_BOARD_FULL /**< There is no room for more: the game is won once the rest is eaten. */
} sp_food_offer;

/**
 * A supply of food. Whenever the board is short of food the game calls `peek`, and if it puts the
 * offered food on the board it then calls `consume`. Food may lie under a snake. A cell that is
 * off the board is not taken, nor one that holds an item until that goes. Food on a wall or
 * portal, or out of reach, is consumed but not served. Callbacks must not step or destroy the game.
 */
typedef struct sp_food_source {
    /** Passed to every callback. */
    void *context;
    /** Names the next food in `*cell`. For one board it gives one answer until `consume`. */
    sp_food_offer (*peek)(void *context, const sp_snake_board *board, sp_cell *cell);
    /** Moves on from the food that `peek` last named. */
    void (*consume)(void *context);
    /** Optional. Called once, before `peek`: anything but SP_OK refuses the board. */
    sp_status (*check)(void *context, const sp_snake_board *board, sp_error *error);
    /** Optional. Called once, when the game has finished with the source. */
    void (*destroy)(void *context);
} sp_food_source;

/**
 * Makes a source that serves a copy of `cells` in order, and then nothing. It refuses a board that
 * does not hold every cell within a snake's reach. Hand it to sp_snake_create(), or call its
 * `destroy`.
 */
sp_status sp_food_list(sp_food_source *source, const sp_cell *cells, size_t count, sp_error *error);

/**
 * Makes a source that picks uniformly among the free cells, in expected constant time. The same
 * seed and moves give the same food on every machine. Hand it to sp_snake_create(), or call its
 * `destroy`.
 */
sp_status sp_food_random(sp_food_source *source, uint64_t seed, sp_error *error);

#ifdef __cplusplus
}
#endif

#endif
