/* A game of Snakes and Ladders that keeps every throw. Live play and replays both go through it. */
#ifndef MATCH_LADDERS_MATCH_H
#define MATCH_LADDERS_MATCH_H

#include "options/ladders_setup.h"

/* Start from zero. Others only read it. */
typedef struct ladders_match {
    ladders_setup setup;
    sp_ladders_game *game;
    uint8_t *faces; /* Of every die of every throw so far. */
    size_t count, capacity;
    bool scripted; /* Its throws were given, and not rolled. */
} ladders_match;

/*
 * Starts afresh. The dice show a copy of `count` given faces first, and then go on as the seed's
 * own would have after that many. `course` may be the old game's. Release it even on failure.
 */
sp_status ladders_match_start(ladders_match *m, const ladders_setup *setup,
                              const sp_ladders_course *course, const uint8_t *faces, size_t count,
                              sp_error *error);
void ladders_match_release(ladders_match *m);

/* Plays one roll of a game that is not over. */
sp_status ladders_match_roll(ladders_match *m, sp_ladders_roll *roll, sp_error *error);

#endif
