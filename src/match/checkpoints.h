/*
 * Copies of a match from along its way, so that going to any tick replays only a short stretch.
 *
 * They are spaced by work, which stands for the time that replaying takes: its unit is one cell
 * searched by a rule. When they would outgrow their memory, every other one goes and the spacing
 * doubles.
 */
#ifndef MATCH_CHECKPOINTS_H
#define MATCH_CHECKPOINTS_H

#include "match/stage.h"

enum {
    MATCH_SPLITS = 5,
    CHECKPOINTS_MAX_BYTES = 32 << 20
};

/* All of a match that changes as it is played, taken just before a tick. See snake_match. */
typedef struct checkpoint {
    sp_snake_game *game;
    size_t step; /* The ticks played before it, over every round. */
    uint64_t work;
    int round, stage, lives;
    int wins[SP_SNAKE_MAX_SNAKES];
    int64_t banked;
    uint64_t splits[MATCH_SPLITS];
    int split_count;
    uint64_t active_ticks, replay_cost;
    double rising_seconds;
    stage_tally tally;
} checkpoint;

typedef struct checkpoint_list {
    checkpoint *items; /* The earliest first. */
    size_t count;
    size_t bytes;     /* What they take, by sp_snake_copy_size(). */
    uint64_t spacing; /* The least work between two. */
    uint64_t due;     /* The work at which to take the next. */
} checkpoint_list;

/* Each returns an empty list. For the second, no checkpoint is ever due. */
checkpoint_list checkpoints_start(void);
checkpoint_list checkpoints_none(void);

void checkpoints_release(checkpoint_list *list);

/*
 * Adds `now` with a copy of its game, unless that alone would outgrow the list. Both of these fail
 * only for lack of memory.
 */
bool checkpoints_add(checkpoint_list *list, checkpoint now);

/* Release the copy even if this fails. */
bool checkpoints_copy(checkpoint_list *copy, const checkpoint_list *list);

/* Drops those that were taken after `step`. */
void checkpoints_cut(checkpoint_list *list, size_t step);

#endif
