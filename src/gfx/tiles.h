/*
 * The picture as a grid of tiles. Each has a hash of the primitives that show in it, so that only
 * the tiles that differ from the last frame are repainted, and only with what is not hidden.
 */
#ifndef GFX_TILES_H
#define GFX_TILES_H

#include "gfx/primitive.h"

typedef struct tile tile;

typedef struct tile_grid {
    int width, height; /* In pixels. */
    int across, down;
    tile *tiles;
    pixel_box *changes; /* Runs of tiles within a row, from the top row down. */
    size_t change_count;
} tile_grid;

/* Every tile of the new grid counts as changed. Without memory it fails, and the size is 0x0. */
bool tiles_resize(tile_grid *grid, int width, int height);
void tiles_release(tile_grid *grid);

/* The primitives of a frame, in the order of painting. */
typedef struct display_list {
    primitive *primitives;
    size_t count;
    primitive_store store;
} display_list;

/* Notes the list's last primitive. `detail` hashes all but its bounds and its paint. */
void tiles_note(tile_grid *grid, const display_list *list, uint64_t detail);

/* Lists the changes, and readies the hashes for the next frame. Returns their area in pixels. */
size_t tiles_find_changes(tile_grid *grid);

/* Repaints the changes in one row of tiles. Different rows may be painted at the same time. */
void tiles_repaint_row(const tile_grid *grid, int row, const display_list *list, uint32_t *pixels);

#endif
