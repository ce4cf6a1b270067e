/* The adventure's map, as its screen keeps it and as it is drawn. */
#ifndef SCREENS_ADVENTURE_MAP_H
#define SCREENS_ADVENTURE_MAP_H

#include "screens/adventure/map_layout.h"
#include "ui/world.h"

/* The player's snake. It slides along the road, and then looks out from behind its stage. */
typedef struct traveller {
    float head, tail; /* In steps of the road. */
    float peek;       /* How far it has come out, from 0 to 1. */
} traveller;

typedef struct map {
    map_layout layout;
    journey progress;
    int chosen; /* The stage on the card, which may be locked. */
    traveller snake;
    int known;         /* How many stages were open when the player last saw the map. */
    float since_shown; /* In seconds. The newer stages open one after another. */
} map;

/* Lets time pass. Returns whether anything still moves. */
bool map_advance(map *m, float seconds);

/* Ends all movement at once. */
void map_stop_moving(map *m);

/* Returns the step up to which the road is laid. */
float map_paved(const map *m);

/* Returns 0 while a stage looks locked, and rises to 1 as it opens. */
float map_unlocking(const map *m, int stage);

/* Returns where the snake is bound: the chosen stage, or the nearest to it that looks open. */
int map_snake_stage(const map *m);

/* Returns the seconds since a world opened: negative until it does, and infinite if it is known. */
float map_since_entered(const map *m, int world_index);

const world *map_world(const ui_context *ui, int world_index);

/* Draws the ground, scenery, borders and road. The road is dotted after the step `paved`. */
void map_draw_land(canvas *c, const ui_context *ui, const map_layout *l, float paved);

/* Draws the land, and on it the signs, the stages and the snake. */
void map_draw(canvas *c, const ui_context *ui, const map *m);

#endif
