/*
 * A whole sitting of Snake: one game, the rounds of a match, or the lives of a campaign. Keys,
 * computers, scripts and replays all play through here, and it keeps every command as applied.
 */
#ifndef MATCH_SNAKE_MATCH_H
#define MATCH_SNAKE_MATCH_H

#include "options/snake_setup.h"

enum {
    MATCH_SPLITS = 5,
    MATCH_LIVES = 3,
    MATCH_NOBODY = -1
};

typedef enum match_state {
    MATCH_PLAYING,
    MATCH_BETWEEN_ROUNDS, /* This game has ended, and match_next_round() begins another. */
    MATCH_OVER,           /* Lost, or, with several snakes, decided. */
    MATCH_WON             /* A lone snake filled the board, met its goal or ended the campaign. */
} match_state;

/* The commands of every round in turn: a byte a tick, with two bits for each snake. */
typedef struct match_journal {
    uint8_t *ticks;
    size_t count, capacity;
    size_t round_start; /* Where the present round begins. */
} match_journal;

/* Returns one snake's bits of a tick. */
uint8_t match_pack(sp_dir command, size_t seat);
void match_unpack(uint8_t tick, sp_dir commands[SP_SNAKE_MAX_SNAKES]);

/* Start from zero. Others only read it. */
typedef struct snake_match {
    snake_setup setup; /* Its own copy, with every choice made. */
    sp_snake_game *game;
    match_state state;
    int round;                     /* From 0. Each life and each maze of a campaign is one. */
    int wins[SP_SNAKE_MAX_SNAKES]; /* Rounds won. */
    int winner;                    /* Of a match with several snakes, or MATCH_NOBODY. */
    int stage;                     /* The campaign's maze, from 0. */
    int lives;                     /* In a campaign, this one included while it lasts. */
    int64_t banked;                /* Apples in the campaign's cleared mazes, before this round. */
    uint64_t splits[MATCH_SPLITS]; /* The tick at each fifth of a sprint, for the first snake. */
    int split_count;
    uint64_t active_ticks; /* Those of this round that were not spent blocked. */
    uint64_t replay_cost;  /* Cells searched for rounds, walls and poison: work that ticks do not
                              bound. */
    bool rewound;
    sp_snake_event
        events[SP_SNAKE_MAX_SNAKES]; /* Of the latest tick, once this game has had one. */
    match_journal journal;
} snake_match;

/* Starts afresh from a set-up that levels_prepare() has passed. Release it even on failure. */
sp_status match_start(snake_match *m, const snake_setup *setup, sp_error *error);
void match_release(snake_match *m);

/* Plays a tick, with a command and an event for each snake. Unless playing, it changes nothing. */
sp_status match_step(snake_match *m, const sp_dir *commands, sp_snake_event *events,
                     sp_error *error);

/* Fills in the commands of the computer's snakes. */
void match_ask_rivals(const snake_match *m, rival *brain, sp_dir *commands);

/* Between rounds, replaces `game` with the next. */
sp_status match_next_round(snake_match *m, sp_error *error);

/* Takes back up to `ticks` of this round, replacing `game`. Ticks spent blocked do not count. */
sp_status match_rewind(snake_match *m, uint64_t ticks, sp_error *error);

/* Returns the first snake's score, with a campaign's earlier mazes. */
int64_t match_score(const snake_match *m);

/* Returns whether no snake can crash. Such a match has one round, and a player may rewind it. */
bool match_is_harmless(const snake_match *m);

/* Returns the ticks a second, which may rise with the score. */
int match_speed(const snake_match *m);

/* Returns the score that ends this game, or 0 if none does. */
int64_t match_goal(const snake_match *m);

/* Returns the maze in play, or NULL. */
const sp_snake_level *match_level(const snake_match *m);

#endif
