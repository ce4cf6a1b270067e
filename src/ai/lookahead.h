/* Tries moves on copies of a game, which shows what any rule would do to the snake. */
#ifndef AI_LOOKAHEAD_H
#define AI_LOOKAHEAD_H

#include <serpentine/snake.h>

/*
 * Returns the first of `count` moves, 1 or more, that begins a way to last `depth` ticks, or else
 * the one that lasts longest. The work is counted, so it looks less far in a large game. If the
 * game cannot be copied, it returns the first.
 */
sp_dir sp_lookahead_choose(const sp_snake_game *game, size_t snake, const sp_dir *moves,
                           size_t count, int depth);

#endif
