/*
 * The player whose score sets the medals of a challenge. It is frozen: any change to how it plays
 * moves the medals of days gone by, so it shares no code with the rivals, and a test pins it.
 */
#ifndef MATCH_REFERENCE_H
#define MATCH_REFERENCE_H

#include <serpentine/snake.h>

enum {
    REFERENCE_MAX_CELLS = 400,
    REFERENCE_MAX_TICKS = 960
};

/* A game that can be played from the start, move for move. */
typedef struct reference_run {
    int score;
    int ticks;
    sp_dir moves[REFERENCE_MAX_TICKS];
} reference_run;

/*
 * Plays copies of a lone snake's game that has not begun, and gives the best run. On a board of too
 * many cells that is empty. It fails only for lack of memory.
 */
sp_status reference_play(const sp_snake_game *start, reference_run *best, sp_error *error);

#endif
