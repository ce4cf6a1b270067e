/* Follows a game, and shows each tick or roll of it to every trophy. */
#ifndef TROPHIES_WATCH_H
#define TROPHIES_WATCH_H

#include "trophies/readers.h"

/* Start from zero. It owns nothing. */
typedef struct trophy_watch {
    trophy_sink sink; /* Its owner sets this, and only for live play. */
    size_t seen;      /* The match's ticks, or faces of the dice, so far. */
    int64_t room;     /* The cells that a snake could be on when this game began. */
    bool takes_skill; /* Of this game of Snake. */
    trophy_tally tallies[SP_LADDERS_MAX_PLAYERS][TROPHY_MAX]; /* By seat. Snake uses the first. */
} trophy_watch;

/*
 * Call it after each tick of a match that counts for a score. If it joins a game part way, as when
 * one is resumed, it first plays that game again, earning nothing, to make up its tallies.
 */
sp_status trophy_watch_tick(trophy_watch *w, const snake_match *m, sp_error *error);

/*
 * The same, after each roll. A seat with a profile earns for it, and lifetime_seat() for the
 * current one. Rolls that were given earn nothing.
 */
sp_status trophy_watch_roll(trophy_watch *w, const ladders_match *m, const sp_ladders_roll *roll,
                            sp_error *error);

#endif
