/*
 * A game as its set-up and the commands that were applied to it. An unfinished record is a save.
 * It shares nothing with the game that it came from, so another thread can write it out.
 */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "match/ladders_match.h"
#include "match/snake_match.h"

enum {
    RECORD_MAX_MOVES = 40000000, /* Of all snakes together. */
    RECORD_MAX_FACES = 10000000,
    RECORD_MAX_FOOD = 100000,
    RECORD_DATE_SIZE = 16,
    RECORD_BASE_REPLAY_COST = 20000000, /* Any game may take this... */
    RECORD_TICK_REPLAY_COST = 1000,     /* ...and this more for each tick... */
    RECORD_MAX_REPLAY_COST = 200000000  /* ...up to this. */
};

typedef enum record_kind {
    RECORD_SNAKE,
    RECORD_LADDERS,
    RECORD_KINDS
} record_kind;

/* How the game stands after the last command. */
typedef struct record_result {
    bool finished;
    int winner;                             /* A seat, or -1. */
    int round, stage;                       /* Of Snake. */
    uint64_t time;                          /* The round's ticks, or all players' turns. */
    int64_t scores[SP_LADDERS_MAX_PLAYERS]; /* Or squares. Snake's first is match_score(). */
    int64_t points;                         /* The first snake's, if the game ranks by them. */
    int64_t winner_turns; /* In a game for places, where `time` does not tell them. */
} record_result;

/* Whose score a game is, and when it was made. A game has one once its score is final. */
typedef struct record_credit {
    char name[SP_LADDERS_NAME_SIZE]; /* For Snake. Snakes and Ladders has its own names. */
    int day;                         /* Days since 1970-01-01, in UTC. */
    char date[RECORD_DATE_SIZE];     /* YYYY-MM-DD where the player is, or empty for no credit. */
} record_credit;

/* Start from zero. */
typedef struct record {
    record_kind kind;
    snake_setup snake; /* With its seed and its mazes. */
    ladders_setup ladders;
    sp_ladders_course *course;
    uint8_t *commands; /* A Snake match's journal, or the faces of the dice. */
    size_t count;
    bool assisted, rewound; /* Assisted: by the autopilot, a script or given dice. */
    uint64_t replay_cost; /* The match's, so that a game too costly to read back is not written. */
    record_result result;
    record_credit credit;
    /* Where record_verify() left Snake, with its checkpoints: to go on from, or to seek in. It is
     * not copied. */
    snake_match replayed;
} record;

static inline bool record_has_credit(const record *r)
{
    return r->credit.date[0] != '\0';
}

/* Each replaces `r` with a copy of a match as it stands, in time to copy its commands. */
sp_status record_of_snake(record *r, const snake_match *m, bool assisted, sp_error *error);
sp_status record_of_ladders(record *r, const ladders_match *m, sp_error *error);

sp_status record_copy(record *copy, const record *r, sp_error *error);

/* Returns `r` to zero. */
void record_release(record *r);

/* Returns its number of steps: Snake's ticks, over all rounds, or throws of the dice. */
size_t record_length(const record *r);

int record_seats(const record *r);

/* Counts one player's turns of Snakes and Ladders, as the scores do: the winner's, or else those of
 * whoever started. */
uint64_t record_own_turns(const record *r);

/* Gives each snake's command at one step. */
void record_commands(const record *r, size_t step, sp_dir commands[SP_SNAKE_MAX_SNAKES]);

/* Each starts `m` afresh and plays the first `steps`. A round begins only when a step needs it. */
sp_status record_play_snake(const record *r, size_t steps, snake_match *m, sp_error *error);
sp_status record_play_ladders(const record *r, size_t steps, ladders_match *m, sp_error *error);

record_result record_result_of_snake(const snake_match *m);
record_result record_result_of_ladders(const ladders_match *m);

sp_status record_check_limits(const record *r, sp_error *error);

/* Checks the limits, and that the commands keep to the rules and give the result. */
sp_status record_verify(record *r, sp_error *error);

/* Writes a line such as "Walls · 24 × 16 · score 12" or "Ada, Ben · 100 squares · turn 14". */
void record_describe(const record *r, char *text, size_t size);

#endif
