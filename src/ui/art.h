/* Drawings that more than one screen uses. */
#ifndef UI_ART_H
#define UI_ART_H

#include "ui/ui.h"

/* Draws a sprite in its own colours, or in the theme's ink if it has only one. */
void art_sprite(canvas *c, const theme *colors, const char *name, rect area, float scale);

/* Draws assets/items/`kind`.svg at the size that suits a cell `cell` pixels wide. */
void art_item(canvas *c, const theme *colors, const char *kind, vec centre, float cell,
              float scale);

/* The same for the apple, or the fruit that an outfit has in its place. */
void art_fruit(canvas *c, const theme *colors, outfit worn, vec centre, float cell, float scale);

/* Draws the mark on the back of the usual snake. */
void art_diamond(canvas *c, rib across, float size, color paint);

typedef struct face {
    vec at;
    vec facing; /* A unit vector. */
    vec gaze;   /* A unit vector. */
    float radius;
    float tongue; /* How far out it is, from 0 to 1. */
    float mouth;  /* How far open it is, from 0 to 1. */
    float blink;  /* How far shut the eyes are, from 0 to 1. */
    bool worried;
    bool dazed;
    bool portrait; /* It has no body, so its outline goes all the way round. */
    color paint;
    color outline;   /* Or 0 for none. */
    const char *hat; /* A file of assets/wardrobe/hats, or NULL. */
} face;

void art_snake_head(canvas *c, const theme *colors, const face *head);

/* Draws the letter X, as the mark of a crash. */
void art_cross(canvas *c, vec centre, float radius, float width, color paint);

/* Draws falling confetti over `area`, `age` seconds after it was thrown. */
void art_confetti(canvas *c, const ui_context *ui, rect area, float age);

/* Draws a whole frame: the program's icon, from assets/desktop/serpentine.svg. */
void art_icon(canvas *c);

#define CONFETTI_SECONDS 2.4F

#endif
