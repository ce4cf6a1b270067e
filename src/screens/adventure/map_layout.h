/*
 * Where things lie on the adventure's map. A place on it is so far `along` the journey and so far
 * `across` it, in units. The journey runs to the right, or upwards in a tall window.
 */
#ifndef SCREENS_ADVENTURE_MAP_LAYOUT_H
#define SCREENS_ADVENTURE_MAP_LAYOUT_H

#include "screens/adventure/journey.h"
#include "ui/ui.h"

enum {
    MAP_WORLD_LENGTH = 1240 /* In units. */
};

typedef struct map_layout {
    float unit;
    bool tall;
    vec forward, sideways; /* On the screen, the ways in which `along` and `across` grow. */
    vec origin;            /* On the screen, the place that is 0 along and 0 across. */
    float sway;            /* How far across the road may go, either way. */
    float first, last;     /* The stretch along the map that the window shows. */
    float ahead;           /* Half the length of the map that no card or heading hides. */
    float most_scroll;
    rect heading, back, card;
} map_layout;

/* `scroll` is how far along the map the window begins, from 0 to `most_scroll`. */
map_layout map_layout_of(const ui_context *ui, float scroll);

vec map_point(const map_layout *l, float along, float across);

/* Returns how far along the map a world begins. */
float map_border(int world_index);

/*
 * The road is measured in steps: one to each stage, and one to each border. These return the step
 * of a stage, and the point and heading of the road on the screen at any step, whole or not.
 */
float map_step_of(int stage);
rib map_road(const map_layout *l, float step);

/* Returns the step at which the road enters a world. */
float map_step_of_border(int world_index);

/* Returns the square round a stage's disc, on the screen. */
rect map_stage_area(const map_layout *l, int stage);

/* Returns the sign that names a world, on the screen. */
rect map_sign_area(const map_layout *l, int world_index);

/* Returns the stage whose disc or stars are at a point on the screen, or -1. */
int map_stage_at(const map_layout *l, vec point);

/* Returns the scroll that brings a stage as near to the middle as it can be. */
float map_scroll_to(const map_layout *l, int stage);

#endif
