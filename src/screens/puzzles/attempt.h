/* A puzzle in play: its moves, undo and redo. No clock moves the snake, and it draws nothing. */
#ifndef SCREENS_PUZZLES_ATTEMPT_H
#define SCREENS_PUZZLES_ATTEMPT_H

#include "screens/puzzles/history.h"
#include "screens/snake/play.h"

#define BUMP_SECONDS 0.2F

/* Start from zero. A move is made at once, and only its picture takes time. */
typedef struct puzzle_attempt {
    play live; /* For its match, view, sounds and trace. Its clock is never run. */
    puzzle_history history;
    float glide; /* How much of the latest move has been shown, from 0 to 1. */
    sp_dir bump; /* The latest move to be refused. */
    float since_bump;
    bool stuck;        /* It is not solved, and there is no move left. */
    unsigned position; /* Goes up whenever the board changes. */
} puzzle_attempt;

/* Starts from a set-up that has been through levels_prepare(). */
sp_status attempt_start(puzzle_attempt *a, const snake_setup *setup, sp_error *error);

/* Takes over the match of a record that has been verified. Its moves can be undone. */
sp_status attempt_resume(puzzle_attempt *a, record *game, sp_error *error);
void attempt_release(puzzle_attempt *a);

/*
 * A move that the rules refuse gives a bump. The other three do nothing where they make no sense.
 */
sp_status attempt_move(puzzle_attempt *a, sp_dir dir, sp_error *error);
sp_status attempt_undo(puzzle_attempt *a, sp_error *error);
sp_status attempt_redo(puzzle_attempt *a, sp_error *error);
sp_status attempt_restart(puzzle_attempt *a, sp_error *error);

/* Runs the picture on. Returns whether any of it is still moving. */
bool attempt_animate(puzzle_attempt *a, float seconds);

static inline int attempt_moves(const puzzle_attempt *a)
{
    return (int)a->live.match.journal.count;
}

static inline bool attempt_is_solved(const puzzle_attempt *a)
{
    return a->live.match.state == MATCH_WON;
}

static inline bool attempt_can_undo(const puzzle_attempt *a)
{
    return a->history.done > 0;
}

static inline bool attempt_can_redo(const puzzle_attempt *a)
{
    return a->history.done < a->history.count;
}

#endif
