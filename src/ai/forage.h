/*
 * The strategy for any board and any position, in bounded memory. It goes for food when the tail
 * can be reached afterwards, and otherwise stays alive. It is not sure to fill the board.
 */
#ifndef AI_FORAGE_H
#define AI_FORAGE_H

#include <serpentine/snake.h>

enum {
    FORAGE_DIRS = 4
};

typedef struct forage forage;

/* Returns NULL without memory. Nothing after this allocates. */
forage *sp_forage_create(const sp_snake_board *board);
void sp_forage_destroy(forage *f);

/* Forgets any plan. Call it when the game has made a move that the forager did not choose. */
void sp_forage_forget(forage *f);

/* Returns the next move. */
sp_dir sp_forage_choose(forage *f, const sp_snake_game *game);

/*
 * Returns the cheapest move that leaves an ample way out, or else the safest. That is a little
 * bolder than sp_forage_choose(). `costs` begins with the cost of SP_DIR_UP.
 */
sp_dir sp_forage_steer(forage *f, const sp_snake_game *game, const int32_t costs[FORAGE_DIRS]);

/* Writes the planned moves, the latest choice first. Returns how many it wrote. */
size_t sp_forage_plan(const forage *f, sp_dir *moves, size_t capacity);

#endif
