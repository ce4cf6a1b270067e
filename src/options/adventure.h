/* The adventure's stages: the level files assets/adventure/NN-id.txt, in the order of their names.
 */
#ifndef OPTIONS_ADVENTURE_H
#define OPTIONS_ADVENTURE_H

#include <serpentine/snake_level.h>

enum {
    ADVENTURE_WORLD_STAGES = 8, /* The stages of each world. */
    ADVENTURE_STAGE_STARS = 3
};

int adventure_stage_count(void);

/* Returns the lasting id of a stage, counted from 0. It parses nothing. */
const char *adventure_stage_id(int stage);

/* Returns a stage's level, which the caller destroys. */
sp_snake_level *adventure_stage_load(int stage, sp_error *error);

#endif
