#include "gfx/tiles.h"

#include <stdlib.h>

#include "base/macros.h"
#include "gfx/hash.h"

enum {
    TILE = 64
};

struct tile {
    uint64_t wanted, painted;
    size_t lowest;  /* The first primitive that shows. It hides all before it. */
    int open_clips; /* Corners saved here and not yet restored, through which anything may show. */
    bool changed;
};

void tiles_release(tile_grid *grid)
{
    free(grid->tiles);
    free(grid->changes);
    *grid = (tile_grid){0};
}

bool tiles_resize(tile_grid *grid, int width, int height)
{
    tiles_release(grid);
    *grid = (tile_grid){.width = width,
                        .height = height,
                        .across = (width + TILE - 1) / TILE,
                        .down = (height + TILE - 1) / TILE};
    const size_t count = (size_t)grid->across * (size_t)grid->down;
    grid->tiles = calloc(count, sizeof *grid->tiles);
    grid->changes = calloc(count, sizeof *grid->changes);
    if (grid->tiles == NULL || grid->changes == NULL) {
        tiles_release(grid);
    }
    return grid->tiles != NULL;
}

static pixel_box box_of(const tile_grid *grid, int row, int col)
{
    return (pixel_box){col * TILE, row * TILE, MIN((col + 1) * TILE, grid->width),
                       MIN((row + 1) * TILE, grid->height)};
}

static void note_in_tile(tile *t, pixel_box whole, const display_list *list, uint64_t detail)
{
    const primitive *p = &list->primitives[list->count - 1];
    const pixel_box part = box_intersect(p->bounds, whole);
    const primitive_cover cover = primitive_covers(p, &list->store, part);
    if (cover == COVERS_NONE) {
        return;
    }
    t->open_clips += (p->kind == PRIMITIVE_SAVE_CORNER) - (p->kind == PRIMITIVE_RESTORE_CORNER);
    if (cover == COVERS_ALL && t->open_clips == 0 && primitive_is_opaque(p) &&
        memcmp(&part, &whole, sizeof part) == 0) {
        t->wanted = 0;
        t->lowest = list->count - 1;
    }
    /* The inside of a shape of one colour looks the same wherever its edges are. */
    const bool flat = cover == COVERS_ALL && p->kind != PRIMITIVE_GRADIENT;
    const uint64_t painted = hash_word(hash_word(t->wanted, flat ? 0 : detail), p->paint);
    t->wanted = hash_bytes(painted, &part, sizeof part);
}

void tiles_note(tile_grid *grid, const display_list *list, uint64_t detail)
{
    const pixel_box box = list->primitives[list->count - 1].bounds;
    for (int row = box.top / TILE; row * TILE < box.bottom; row++) {
        for (int col = box.left / TILE; col * TILE < box.right; col++) {
            note_in_tile(&grid->tiles[row * grid->across + col], box_of(grid, row, col), list,
                         detail);
        }
    }
}

size_t tiles_find_changes(tile_grid *grid)
{
    size_t area = 0;
    grid->change_count = 0;
    tile *t = grid->tiles;
    for (int row = 0; row < grid->down; row++) {
        for (int col = 0; col < grid->across; col++, t++) {
            *t = (tile){
                .painted = t->wanted, .lowest = t->lowest, .changed = t->wanted != t->painted};
            if (!t->changed) {
                continue;
            }
            const pixel_box box = box_of(grid, row, col);
            if (col > 0 && t[-1].changed) {
                grid->changes[grid->change_count - 1].right = box.right;
            } else {
                grid->changes[grid->change_count++] = box;
            }
            area += (size_t)TILE * TILE;
        }
    }
    return area;
}

static bool needs(const tile *t, size_t index)
{
    return t->changed && t->lowest <= index;
}

void tiles_repaint_row(const tile_grid *grid, int row, const display_list *list, uint32_t *pixels)
{
    const tile *tiles = &grid->tiles[(size_t)row * (size_t)grid->across];
    size_t lowest = list->count;
    for (int col = 0; col < grid->across; col++) {
        lowest = tiles[col].changed ? MIN(lowest, tiles[col].lowest) : lowest;
    }
    const int top = row * TILE;
    for (size_t i = lowest; i < list->count; i++) {
        const primitive *p = &list->primitives[i];
        if (p->bounds.top >= top + TILE || p->bounds.bottom <= top) {
            continue;
        }
        for (int col = p->bounds.left / TILE; col * TILE < p->bounds.right; col++) {
            const int first = col;
            while (col * TILE < p->bounds.right && needs(&tiles[col], i)) {
                col++;
            }
            if (col > first) {
                const pixel_box run = {first * TILE, top, col * TILE, top + TILE};
                primitive_paint(
                    p, &list->store,
                    &(raster){pixels, (size_t)grid->width, box_intersect(p->bounds, run)});
            }
        }
    }
}
