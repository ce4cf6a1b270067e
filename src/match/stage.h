/* Judging a game that is played as a stage: what its stars count, and when it is won or lost. */
#ifndef MATCH_STAGE_H
#define MATCH_STAGE_H

#include <serpentine/snake.h>

/* What the first seat has done, beyond what the game itself counts. Start from zero. */
typedef struct stage_tally {
    int64_t turns; /* The way that it sets off is not one. */
    int64_t pushes, warps;
    int64_t taken[SP_LEVEL_MAX_STARS]; /* Of the item that each star names. */
} stage_tally;

/* Adds the latest tick, in which the first snake had `event`, having been headed `before`. */
void stage_count_tick(stage_tally *tally, const sp_level_settings *stage, const sp_snake_game *game,
                      const sp_snake_event *event, sp_dir before);

/* Returns the ticks in some of a stage's seconds, which are the same at any speed of play. */
int64_t stage_ticks(const sp_level_settings *stage, int seconds);

/* Returns the tick at which the stage is won by surviving, or else lost. */
int64_t stage_last_tick(const sp_level_settings *stage);

/* Returns whether the first seat has won the stage, lost it, or is still playing. */
sp_snake_state stage_verdict(const sp_level_settings *stage, const sp_snake_game *game);

#endif
