/* Shapes built from the canvas's primitives. */
#ifndef GFX_SHAPES_H
#define GFX_SHAPES_H

#include "gfx/canvas.h"

void shape_disc(canvas *c, vec centre, float radius, color paint);
void shape_ring(canvas *c, vec centre, float radius, float width, color paint);

/* `along` is the unit direction of the first radius. */
void shape_ellipse(canvas *c, vec centre, vec along, vec radii, color paint);

/* A line with round ends. */
void shape_line(canvas *c, vec from, vec to, float width, color paint);

/* A triangle that points along `facing`. */
void shape_pointer(canvas *c, vec centre, vec facing, float size, color paint);

/* A cross-section of a ribbon: a band whose course and width vary. */
typedef struct rib {
    vec at;
    vec along; /* A unit vector. */
    float radius;
} rib;

/* Draws the band between two ribs. Pieces that share a rib join with no gap and no overlap. */
void shape_ribbon(canvas *c, rib from, rib to, color paint);

/* Rounds off a ribbon that begins at `end`, or that finishes there. */
void shape_ribbon_cap(canvas *c, rib end, bool finish, color paint);

/* Returns how many straight pieces make a quarter circle of `radius` look round. */
int shape_quarter_pieces(float radius);

#endif
