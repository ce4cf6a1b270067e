/* A game of Snakes and Ladders that keeps every throw. Live play and replays both go through it. */
#ifndef MATCH_LADDERS_MATCH_H
#define MATCH_LADDERS_MATCH_H

#include "options/ladders_setup.h"

/* Start from zero. Others only read it. */
typedef struct ladders_match {
    ladders_setup setup;
    sp_ladders_game *game;
    /* Every throw so far, in ladders_setup_throw_size() bytes: the face of each die and, where
     * there is a choice, the face that was chosen. */
    uint8_t *faces;
    size_t count, capacity;
    bool waiting;            /* The dice have been thrown, and the move is still to be made... */
    sp_ladders_throw thrown; /* ...by these. Its `die` is the given choice, or else the best. */
    bool scripted;           /* Its throws were given, and not rolled. */
    bool rewound;            /* A turn was undone in a game where it helps to know the rolls. */
    struct match_dice *dice; /* The game owns them. */
    size_t undo_to;          /* `count` when a person last began a turn, or SIZE_MAX. */
} ladders_match;

/*
 * Starts afresh. The dice show a copy of `count` given faces first, and then go on as the seed's
 * own would have after that many. A chosen face of 0 stands for the best. `course` may be the old
 * game's. Release it even on failure.
 */
sp_status ladders_match_start(ladders_match *m, const ladders_setup *setup,
                              const sp_ladders_course *course, const uint8_t *faces, size_t count,
                              sp_error *error);
void ladders_match_release(ladders_match *m);

/*
 * Plays one roll of a game that is not over: it throws, unless the match is waiting, and moves by
 * `thrown.die`. Computers and replays need nothing else.
 */
sp_status ladders_match_roll(ladders_match *m, sp_ladders_roll *roll, sp_error *error);

/*
 * The first half of a roll, after which the match is waiting. `faces` are what a person's own dice
 * show, or NULL for the match's dice. sp_ladders_preview() tells where the throw would lead.
 */
sp_status ladders_match_throw(ladders_match *m, const int *faces, sp_error *error);

/* The second half. `die` is 0 or 1, and matters only where there is a choice. */
sp_status ladders_match_move(ladders_match *m, int die, sp_ladders_roll *roll, sp_error *error);

/* Returns whether a person has begun a turn, in a game that is not over. */
bool ladders_match_can_undo(const ladders_match *m);

/*
 * Goes back to the start of the last turn that a person began, and so takes back the computers'
 * turns since. The match's dice will show the same again. The game stays at the same address.
 */
sp_status ladders_match_undo(ladders_match *m, sp_error *error);

/* Returns whether any throw may have come from somewhere other than the seed. */
bool ladders_match_is_assisted(const ladders_match *m);

#endif
