/*
 * Which part of the board is in the window, and where. All of it is a pure function of its inputs.
 */
#ifndef SCREENS_SNAKE_CAMERA_H
#define SCREENS_SNAKE_CAMERA_H

#include "screens/snake/snake_view.h"
#include "ui/ui.h"

/* One axis of the view. Board positions need doubles: a float cannot count two billion cells. */
typedef struct camera_axis {
    int32_t cells; /* The board's size. */
    double shown;  /* How many of them fit. */
    double origin; /* The board position at the field's near edge. */
    bool scrolls;  /* The board is larger than the field. */
    bool loops;    /* The view runs on across a wrapping edge. */
} camera_axis;

typedef struct camera {
    rect field; /* The part of the window that shows the board, in whole pixels. */
    float cell; /* A whole number of pixels. */
    camera_axis x, y;
} camera;

/*
 * Fits the board in `room`. If its cells would be too small to read, it follows the head instead.
 */
camera camera_aim(const snake_view *s, rect room, float unit);

static inline bool camera_follows(const camera *view)
{
    return view->x.scrolls || view->y.scrolls;
}

/* Returns the distance in cells from the field's near edge, the short way round on a loop. */
double camera_offset(const camera_axis *axis, double position);

/* Returns the middle of a cell in the window, which may be far outside the field. */
vec camera_centre(const camera *view, sp_cell cell);

/* Returns whether any cell from `low` to `high` is in the field, or within a cell of it. */
bool camera_sees(const camera *view, sp_cell low, sp_cell high);

/* Returns where the head is drawn. */
vec camera_head(const camera *view, const actor *snake);

/* The same for the segment `back` places behind the head, which is less than TRAIL_SPARE. */
vec camera_segment(const camera *view, const actor *snake, size_t back);

#endif
