/* How far a player has come in the adventure, and what that opens. All count from 0. */
#ifndef SCREENS_ADVENTURE_JOURNEY_H
#define SCREENS_ADVENTURE_JOURNEY_H

#include "match/objectives.h"
#include "options/adventure.h"
#include "options/snake_setup.h"
#include "store/progress.h"

enum {
    JOURNEY_WORLDS = 5,
    JOURNEY_STAGES = JOURNEY_WORLDS * ADVENTURE_WORLD_STAGES,
    JOURNEY_STAGE_STARS = OBJECTIVES_MAX,
    JOURNEY_OPEN_AHEAD = 2 /* Stages are open this far past the furthest that is cleared. */
};

typedef struct journey {
    unsigned stars[JOURNEY_STAGES]; /* A bit for each of a stage's objectives. */
    int star_count;
    int cleared; /* How many stages have a star. */
    int open;    /* How many can be played. They are the first ones. */
} journey;

/* A stage's place on the map, such as "Desert 2". Use it in place. */
typedef struct journey_name {
    char text[32];
} journey_name;

journey journey_of(const profile *p);

/* Returns the stars that open a world. */
int journey_stars_to_enter(int world_index);

/* Returns how many stars have been earned in a world. */
int journey_world_stars(const journey *j, int world_index);

/* Returns the stage to offer: the next new one, or else the first with most stars left to earn. */
int journey_next(const journey *j);

/* Returns the stage that follows `stage` if it is open, and otherwise -1. */
int journey_after(const journey *j, int stage);

/* Returns the set-up of a stage at its own speed. It owns nothing. */
snake_setup journey_setup(int stage);

const char *journey_world_name(int world_index);
journey_name journey_stage_name(int stage);

static inline int journey_world_of(int stage)
{
    return stage / ADVENTURE_WORLD_STAGES;
}

static inline bool journey_is_set_piece(int stage)
{
    return (stage + 1) % ADVENTURE_WORLD_STAGES == 0;
}

#endif
