/* How an outfit looks on a snake, and the pictures of outfits that screens show. */
#ifndef UI_ATTIRE_H
#define UI_ATTIRE_H

#include "ui/ui.h"

/* All that a snake is painted with. */
typedef struct attire {
    skin colors;
    color bands[COSMETIC_MOST_COLORS]; /* If there are any, they repeat along the body. */
    size_t band_count;
    const char *pattern; /* Or NULL for its seat's. */
    tint pattern_colors;
    const char *hat; /* Or NULL. */
} attire;

/*
 * Dresses a snake that has the theme's skin `own`. Among other seats it keeps those colours, which
 * tell the seats apart, and takes only the outfit's pattern and hat. So it does in one ink.
 */
attire attire_of(const theme *colors, size_t own, outfit worn, bool among_others);

/* Returns the colour of the bands, `depth` cells behind the head. */
color attire_band_at(const attire *a, double depth);

/* Draws the pattern once across a body, whose radius is usually `usual_radius`. */
void attire_draw_pattern(canvas *c, const attire *a, rib across, float usual_radius);

/* Draws a head that faces the viewer. With its hat, it fits the square in the middle of `area`. */
void outfit_draw_face(canvas *c, const ui_context *ui, rect area, outfit worn);

/* Draws a skin on a little snake, a hat on the player's head, or a fruit, in that same square. */
void cosmetic_draw(canvas *c, const ui_context *ui, rect area, const cosmetic *thing);

#endif
