/* The tools that change a draft's cells. Each returns whether any changed. */
#ifndef DRAFT_PAINT_H
#define DRAFT_PAINT_H

#include "draft/draft.h"

/* A set of bits. */
typedef enum draft_mirror {
    DRAFT_MIRROR_NONE = 0,
    DRAFT_MIRROR_ACROSS = 1, /* Left and right. */
    DRAFT_MIRROR_DOWN = 2,   /* Top and bottom. */
    DRAFT_MIRROR_BOTH = 3
} draft_mirror;

/*
 * A start moves from where it was, and its mirror images are the other starts. Any portal finishes
 * a pair that has one end, or else begins a new pair. An arrow's image points the mirrored way.
 */
typedef struct draft_brush {
    draft_tile tile;
    draft_mirror mirror;
} draft_brush;

/* Cells off the picture are passed over. */
bool draft_pen(draft *d, draft_brush brush, sp_cell cell);

/* With these two a start goes only at `to`, and portals only at `from` and `to`. */
bool draft_line(draft *d, draft_brush brush, sp_cell from, sp_cell to);
bool draft_box(draft *d, draft_brush brush, sp_cell from, sp_cell to, bool filled);

/* Paints the cells that are like `cell` and joined to it. A start or portal goes only there. */
bool draft_fill(draft *d, draft_brush brush, sp_cell cell);

#endif
