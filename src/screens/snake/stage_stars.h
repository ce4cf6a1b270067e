/* A row of a stage's stars, which pop in one by one. */
#ifndef SCREENS_SNAKE_STAGE_STARS_H
#define SCREENS_SNAKE_STAGE_STARS_H

#include "ui/ui.h"

/* A row has finished popping in after this long. */
#define STAGE_STARS_SECONDS 1.25F

typedef struct star_row {
    int count;
    unsigned held;    /* These are there from the start, with a bit for each. */
    unsigned popping; /* These come in one after another. */
    float age;        /* In seconds. */
} star_row;

/* Returns how many of them have begun to pop in. */
int star_row_popped(star_row row);

/* Draws them in an arch round `centre`, where the largest is `side` across. */
void star_row_draw(canvas *c, const ui_context *ui, star_row row, vec centre, float side);

#endif
