/*
 * A whole sitting of Snake: one game, the rounds of a match, or the lives of a campaign. It keeps
 * every command as applied, so it can go back to any tick. match/controller.h drives it.
 */
#ifndef MATCH_SNAKE_MATCH_H
#define MATCH_SNAKE_MATCH_H

#include "match/checkpoints.h"
#include "match/journal.h"
#include "match/match_format.h"

enum {
    MATCH_NOBODY = -1
};

typedef enum match_state {
    MATCH_PLAYING,
    MATCH_BETWEEN_ROUNDS, /* This game has ended, and match_next_round() begins another. */
    MATCH_OVER,           /* Lost, or, with several snakes, decided. */
    MATCH_WON             /* A lone snake filled the board, or a person met the format's goal. */
} match_state;

/* Start from zero. Others only read it. A checkpoint holds whatever of it changes in play. */
typedef struct snake_match {
    snake_setup setup; /* Its own copy, with every choice made. */
    const match_format *format;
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
    uint64_t replay_cost;  /* Cells searched for rounds and rules: work that ticks do not bound. */
    uint64_t tick_work;    /* What one tick counts for in the spacing of checkpoints. */
    double rising_seconds; /* How long this round has lasted, if its speed rises. */
    stage_tally tally;     /* What the stars of a stage count. */
    bool rewound;
    /* Each snake's, a twin included, in the latest tick, once this game has had one. */
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    match_journal journal;
    checkpoint_list checkpoints;
} snake_match;

/* Starts afresh from a set-up that levels_prepare() has passed. Release it even on failure. */
sp_status match_start(snake_match *m, const snake_setup *setup, sp_error *error);
void match_release(snake_match *m);

/* Makes `copy`, which starts from zero, independent of `m`. Release it even on failure. */
sp_status match_copy(snake_match *copy, const snake_match *m, sp_error *error);

/* Saves the time and memory of checkpoints, in a match that will not go back. */
void match_forgo_checkpoints(snake_match *m);

/*
 * Plays a tick, with a command for each seat. `events`, unless NULL, receives one for each seat.
 * Unless playing, it changes nothing. A tick that departs from the journal replaces the rest of it.
 * In a puzzle, a move that is not made is no tick: its event is `blocked`, and nothing else
 * changes.
 */
sp_status match_step(snake_match *m, const sp_dir *commands, sp_snake_event *events,
                     sp_error *error);

/* Returns the computer's command for a seat, at that seat's strength. */
sp_dir match_rival_command(const snake_match *m, sp_rival *brain, size_t seat);

/* Fills in the commands of the computer's seats. */
void match_ask_rivals(const snake_match *m, sp_rival *brain, sp_dir *commands);

/* Between rounds, replaces `game` with the next. */
sp_status match_next_round(snake_match *m, sp_error *error);

/*
 * Goes to just after `step` of the journal's ticks, where a round begins only when a tick needs it.
 * This and the next two functions replace `game`, and on failure change nothing.
 */
sp_status match_seek(snake_match *m, size_t step, sp_error *error);

/* Takes back up to `ticks` of this round, for good. Ticks spent blocked do not count. */
sp_status match_rewind(snake_match *m, uint64_t ticks, sp_error *error);

/* Goes to one of its checkpoints, or for NULL to its start. */
sp_status match_restore(snake_match *m, const checkpoint *point, sp_error *error);

/* Drops the journal's ticks that are still to come, and their checkpoints. */
void match_forget_future(snake_match *m);

/* Returns the first snake's score, with a campaign's earlier mazes. */
int64_t match_score(const snake_match *m);

/* Returns score_figure() for the match as it stands. */
int64_t match_figure(const snake_match *m);

/* Returns whether no snake can crash. Such a match has one round, and a player may rewind it. */
bool match_is_harmless(const snake_match *m);

/* Returns the ticks a second, which may rise with the score. */
int match_speed(const snake_match *m);

/* Returns the seconds that `ticks` take at the starting speed, which is how a sprint is timed. */
double match_seconds_of(const snake_match *m, int64_t ticks);

/* Returns how long this round has lasted, in seconds of the game's own clock. */
double match_seconds(const snake_match *m);

/* Writes a figure in the match's unit, such as "12" or "31.25 s". */
void match_write_figure(const snake_match *m, int64_t figure, char *text, size_t size);

/* Returns whether the match is over, and not just its round. */
bool match_is_finished(const snake_match *m);

/* Returns the score that ends this game, or 0 if none does. */
int64_t match_goal(const snake_match *m);

/* Returns the maze in play, or NULL. */
const sp_snake_level *match_level(const snake_match *m);

#endif
