/* An earlier run, kept in step with a live game on the same seed, to race against. */
#ifndef SCREENS_SNAKE_GHOST_H
#define SCREENS_SNAKE_GHOST_H

#include "screens/snake/play.h"

/* Start from zero. */
typedef struct ghost {
    play live;
    int64_t final_score, final_figure;
    snake_view shown; /* The view without its rivals, and with no snake at all in another maze. */
} ghost;

/* Each returns whether it is one player's game, which is all that can be raced. */
bool ghost_can_race(const snake_match *m);
bool ghost_can_race_record(const record *game);

/* Takes the run from a match that has been played. */
sp_status ghost_start(ghost *g, const snake_match *m, sp_error *error);

/* Returns `g` to zero. */
void ghost_release(ghost *g);

static inline bool ghost_is_racing(const ghost *g)
{
    return g->live.replaying;
}

/* Brings it to the racer's tick. Returns whether any of its effects is still running. */
bool ghost_follow(ghost *g, const play *racer, int64_t elapsed, sp_error *error);

/* Returns what to draw, or NULL if there is nothing. */
const snake_view *ghost_view(const ghost *g);

/* Writes the lead in a word or two: in time once a sprint is won. Returns if the racer leads. */
bool ghost_write_lead(const ghost *g, const snake_match *racer, char *text, size_t size);

/* Returns whether there is a head to label, far enough from the racer's body to be told from it. */
bool ghost_stands_apart(const ghost *g, const snake_match *racer);

/* Says who won a finished race, and by how much. Returns whether the racer did. */
bool ghost_verdict(const ghost *g, const snake_match *racer, char *text, size_t size);

#endif
