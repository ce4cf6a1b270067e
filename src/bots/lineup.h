/* The bots that one of the arena's threads runs, and one game between them. */
#ifndef BOTS_LINEUP_H
#define BOTS_LINEUP_H

#include "bots/bot.h"

/* What every game of an arena shares. */
typedef struct arena_terms {
    const char *const *names; /* Each bot's, as --bot gives it. */
    int count;
    uint64_t max_ticks;
    int64_t timeout; /* In nanoseconds. */
} arena_terms;

/* How one bot did in one game. */
typedef struct bot_result {
    int64_t score;
    uint64_t timeouts;
    bool won, forfeited;
} bot_result;

typedef struct game_result {
    bot_result bots[SP_SNAKE_MAX_SNAKES]; /* In the order of the names, whatever their seats. */
    uint64_t ticks;
    bool stopped; /* At the limit of ticks. */
} game_result;

/* Start from zero, with `terms`. */
typedef struct lineup {
    const arena_terms *terms;
    bot *programs[SP_SNAKE_MAX_SNAKES]; /* By name. NULL for one that is built in. */
    sp_rival *rivals;
} lineup;

/* Returns the seat of the bot `index` in the game `number`. Both count from 0. */
size_t lineup_seat(const arena_terms *terms, int index, int number);

/*
 * Plays the first round of a match that has just started, as the game `number`. A program that
 * fails forfeits, and keeps its fault until the next game restarts it. One that cannot start is an
 * error.
 */
sp_status lineup_play(lineup *l, snake_match *m, int number, game_result *result, sp_error *error);

/* Tells the programs that the game is over. It ends the match's game, if that was stopped. */
sp_status lineup_finish(lineup *l, snake_match *m, int number, const game_result *result,
                        sp_error *error);

void lineup_release(lineup *l);

#endif
