/*
 * Snake as a puzzle: one snake eats every pictured apple, in as few moves as it can. It is an
 * ordinary game, in which a move that would crash is not made. So ask before each sp_snake_move().
 */
#ifndef SP_SNAKE_PUZZLE_H
#define SP_SNAKE_PUZZLE_H

#include <serpentine/snake.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Returns why a level is not a puzzle, for a player, or NULL if it is one. A puzzle pictures apples
 * or crates, and has no random food, goal or exit. It need not have a solution.
 */
const char *sp_puzzle_fault(const sp_snake_level *level);

/**
 * Starts a puzzle's game, which is won when it is solved. Nothing but the level decides it. Returns
 * NULL for a level that is not a puzzle, or for lack of memory.
 */
sp_snake_game *sp_puzzle_start(const sp_snake_level *level, sp_error *error);

/** What would come of a move. */
typedef struct sp_puzzle_move {
    bool made;
    sp_dir dir;                  /**< The way that the head would go: on ice, straight on. */
    const sp_snake_cause *cause; /**< The crash that stops it, or NULL if there would be none. */
} sp_puzzle_move;

/**
 * Finds whether a move would be made, and changes nothing. It is not made if it would crash, or
 * from length 2 turn straight back. The tail moves first. Returns SP_ERR_INVALID if `dir` is not a
 * direction, or SP_ERR_MEMORY, and the move is then not made.
 */
sp_status sp_puzzle_ask(const sp_snake_game *game, sp_dir dir, sp_puzzle_move *move);

/** Returns whether a puzzle is unsolved, and no move would be made. */
bool sp_puzzle_is_stuck(const sp_snake_game *game);

/**
 * Returns a hash for a search of one puzzle. Two of its games with the same hash go on alike, even
 * where sp_snake_hash_position() leaves out too much: hedgehogs and rules heed the tick.
 */
uint64_t sp_puzzle_hash(const sp_snake_game *game);

#ifdef __cplusplus
}
#endif

#endif
