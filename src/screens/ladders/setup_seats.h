/* Changing who sits where. Computers always sit after the people, and keep their tokens. */
#ifndef SCREENS_LADDERS_SETUP_SEATS_H
#define SCREENS_LADDERS_SETUP_SEATS_H

#include "options/ladders_setup.h"
#include "store/progress.h"

int seating_count(const ladders_setup *setup);

/* Each returns where that player now sits. There must be room for a new one. */
int seating_add(ladders_setup *setup);
int seating_give_to_computer(ladders_setup *setup, int seat);
int seating_give_to_person(ladders_setup *setup, int seat, const profile *who); /* NULL: a guest. */

/* Somebody must be left. */
void seating_remove(ladders_setup *setup, int seat);

/* Whoever has that token takes this seat's in exchange. */
void seating_pick_token(ladders_setup *setup, int seat, int token);

/* Each returns the seat that has it, or -1. */
int seating_find_token(const ladders_setup *setup, int token);
int seating_find_profile(const ladders_setup *setup, int64_t id);

/* Gives each profile's seat its present name. One that was deleted plays on as a guest. */
void seating_follow_profiles(ladders_setup *setup, const progress *people);

#endif
