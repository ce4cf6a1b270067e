/* Who is to play a game of Versus: the people who have joined, their colours, and the rivals. */
#ifndef SCREENS_VERSUS_LOBBY_H
#define SCREENS_VERSUS_LOBBY_H

#include "options/snake_setup.h"
#include "platform/action.h"

enum {
    LOBBY_ANY_KEYS = -1 /* The key set of the person who plays when nobody has joined. */
};

typedef struct lobby_person {
    int key_set;
    bool by_pad;
    int skin;
} lobby_person;

typedef struct lobby {
    lobby_person people[SP_SNAKE_MAX_SNAKES]; /* By seat. */
    int count;                                /* Of people: one at least. */
    int rivals;                               /* Those wanted, for whom there may not be room. */
    sp_rival_strength strength;
} lobby;

/* One person with any keys, and a rival in every other seat. */
lobby lobby_default(void);

/* Returns the seat of whoever joined with a key set, or -1. */
int lobby_seat_of(const lobby *l, int key_set);

/* Seats a key set that has no seat. The first to join replaces the person with any keys. */
void lobby_join(lobby *l, int key_set, bool by_pad);
void lobby_leave(lobby *l, int seat);

/* Does nothing if another person has that skin. */
void lobby_pick_skin(lobby *l, int seat, int wanted);

/* A `step` is -1 or 1, and each goes round. Colours that other people have are passed over. */
void lobby_step_skin(lobby *l, int seat, int step);
void lobby_step_rivals(lobby *l, int step);
void lobby_step_strength(lobby *l, int step);

/* Returns how many rivals play in a game that has `seats`. */
int lobby_rivals(const lobby *l, int seats);

/* Returns the default set-up with these people and rivals. It owns nothing. */
snake_setup lobby_setup(const lobby *l, int seats);

/* The reverse of lobby_setup(). A set-up does not say who had a pad, so `by_pad` is for all. */
lobby lobby_of_setup(const snake_setup *setup, int seats, bool by_pad);

#endif
