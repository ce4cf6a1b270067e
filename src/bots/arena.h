/* Many games between the same bots, on several threads. A game depends only on its number. */
#ifndef BOTS_ARENA_H
#define BOTS_ARENA_H

#include "bots/lineup.h"
#include "record/record.h"

enum {
    ARENA_MOST_TICKS = RECORD_MAX_MOVES / SP_SNAKE_MAX_SNAKES /* So that any game can be kept. */
};

typedef struct arena_plan {
    const snake_setup *setup; /* Prepared, with a player for each bot, and one round. */
    arena_terms terms;        /* A `max_ticks` of 0 asks for the board's usual limit. */
    int games, threads;
    bool keeps_worst;
    /* Either may be NULL. Any of the threads may call them. A bot's first forfeit alone is told. */
    void (*on_progress)(int played, int games);
    void (*on_forfeit)(const char *name, int number, const char *fault);
} arena_plan;

typedef struct arena_standing {
    int wins, forfeits;
    double mean_score, standard_error;
    uint64_t timeouts;
} arena_standing;

typedef struct arena_result {
    arena_standing bots[SP_SNAKE_MAX_SNAKES];
    int draws;   /* Games that no bot won. */
    int stopped; /* Games that reached `max_ticks`. */
    uint64_t max_ticks, ticks;
    /* The first bot's worst game: a forfeit, or else a loss, with its lowest score. */
    int worst_number;
    record worst; /* If it was to be kept. */
} arena_result;

/* Release `result->worst` even on failure. */
sp_status arena_play(const arena_plan *plan, arena_result *result, sp_error *error);

#endif
