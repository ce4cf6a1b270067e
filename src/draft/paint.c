#include "draft/paint.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "snake/cell.h"

/* Returns the pair that the next end belongs to, or DRAFT_TILE_COUNT if all are whole. */
static draft_tile next_portal(const draft *d)
{
    size_t counts[DRAFT_TILE_COUNT] = {0};
    for (size_t i = 0; i < draft_area(d); i++) {
        counts[d->tiles[i]]++;
    }
    int unused = DRAFT_TILE_COUNT;
    for (int tile = DRAFT_PORTAL; tile < DRAFT_TILE_COUNT; tile++) {
        if (counts[tile] == 1) {
            return (draft_tile)tile;
        }
        unused = counts[tile] == 0 ? MIN(unused, tile) : unused;
    }
    return (draft_tile)unused;
}

static bool put(draft *d, draft_tile tile, sp_cell cell)
{
    draft_tile *place = &d->tiles[draft_index(d, cell)];
    if (draft_is_portal(tile)) {
        tile = draft_is_portal(*place) ? *place : next_portal(d);
    }
    if (tile == *place || tile == DRAFT_TILE_COUNT) {
        return false;
    }
    for (size_t i = 0; draft_is_start(tile) && i < draft_area(d); i++) {
        d->tiles[i] = d->tiles[i] == tile ? (draft_tile)SP_PIECE_FLOOR : d->tiles[i];
    }
    *place = tile;
    return true;
}

static draft_tile mirrored(draft_tile tile, unsigned mirror)
{
    const bool across = (mirror & DRAFT_MIRROR_ACROSS) != 0;
    const bool down = (mirror & DRAFT_MIRROR_DOWN) != 0;
    switch (tile) {
    case SP_PIECE_ARROW_UP: return down ? (draft_tile)SP_PIECE_ARROW_DOWN : tile;
    case SP_PIECE_ARROW_DOWN: return down ? (draft_tile)SP_PIECE_ARROW_UP : tile;
    case SP_PIECE_ARROW_LEFT: return across ? (draft_tile)SP_PIECE_ARROW_RIGHT : tile;
    case SP_PIECE_ARROW_RIGHT: return across ? (draft_tile)SP_PIECE_ARROW_LEFT : tile;
    default: return tile;
    }
}

bool draft_pen(draft *d, draft_brush brush, sp_cell cell)
{
    if (!draft_contains(d, cell)) {
        return false;
    }
    const sp_cell far = {d->height - 1 - cell.row, d->width - 1 - cell.col};
    /* A cell on an axis is its own image. */
    const unsigned axes = brush.mirror & ((far.col != cell.col ? DRAFT_MIRROR_ACROSS : 0U) |
                                          (far.row != cell.row ? DRAFT_MIRROR_DOWN : 0U));
    bool changed = false;
    unsigned images = 0;
    for (unsigned mirror = 0; mirror <= DRAFT_MIRROR_BOTH; mirror++) {
        if ((mirror & ~axes) == 0) {
            const sp_cell image = {(mirror & DRAFT_MIRROR_DOWN) != 0 ? far.row : cell.row,
                                   (mirror & DRAFT_MIRROR_ACROSS) != 0 ? far.col : cell.col};
            const draft_tile start =
                (draft_tile)(DRAFT_START + ((unsigned)(brush.tile - DRAFT_START) ^ images++));
            changed |=
                put(d, draft_is_start(brush.tile) ? start : mirrored(brush.tile, mirror), image);
        }
    }
    return changed;
}

/* Returns whether a level may have only a few of a tile, so that it cannot cover a shape. */
static bool is_scarce(draft_tile tile)
{
    return tile >= DRAFT_START;
}

static bool paint_ends(draft *d, draft_brush brush, sp_cell from, sp_cell to)
{
    const bool changed = draft_is_portal(brush.tile) && draft_pen(d, brush, from);
    return draft_pen(d, brush, to) || changed;
}

/* Returns the whole number nearest to `step` of `steps` along the way. */
static int32_t along(int32_t from, int32_t to, int32_t step, int32_t steps)
{
    const int32_t distance = (2 * abs(to - from) * step + steps) / (2 * steps);
    return to > from ? from + distance : from - distance;
}

bool draft_line(draft *d, draft_brush brush, sp_cell from, sp_cell to)
{
    const int32_t steps = MAX(abs(to.row - from.row), abs(to.col - from.col));
    if (is_scarce(brush.tile) || steps == 0) {
        return paint_ends(d, brush, from, to);
    }
    bool changed = false;
    for (int32_t step = 0; step <= steps; step++) {
        const sp_cell cell = {along(from.row, to.row, step, steps),
                              along(from.col, to.col, step, steps)};
        changed |= draft_pen(d, brush, cell);
    }
    return changed;
}

bool draft_box(draft *d, draft_brush brush, sp_cell from, sp_cell to, bool filled)
{
    if (is_scarce(brush.tile)) {
        return paint_ends(d, brush, from, to);
    }
    bool changed = false;
    for (int32_t row = MIN(from.row, to.row); row <= MAX(from.row, to.row); row++) {
        for (int32_t col = MIN(from.col, to.col); col <= MAX(from.col, to.col); col++) {
            if (filled || row == from.row || row == to.row || col == from.col || col == to.col) {
                changed |= draft_pen(d, brush, (sp_cell){row, col});
            }
        }
    }
    return changed;
}

/* Lists the cells that are like the first and joined to it. Returns how many there are. */
static size_t find_region(const draft *d, sp_cell *region, bool *seen)
{
    size_t count = 1;
    seen[draft_index(d, region[0])] = true;
    for (size_t i = 0; i < count; i++) {
        for (unsigned quarters = 0; quarters < 4; quarters++) {
            const sp_cell next = sp_cell_step(region[i], sp_dir_turn(SP_DIR_UP, quarters));
            if (draft_contains(d, next) && !seen[draft_index(d, next)] &&
                draft_at(d, next) == draft_at(d, region[0])) {
                seen[draft_index(d, next)] = true;
                region[count++] = next;
            }
        }
    }
    return count;
}

/* The region is found before any is painted, since its mirror image could cut it in two. */
bool draft_fill(draft *d, draft_brush brush, sp_cell cell)
{
    if (is_scarce(brush.tile) || !draft_contains(d, cell)) {
        return draft_pen(d, brush, cell);
    }
    sp_cell *region = sp_alloc(draft_area(d), sizeof *region);
    bool *seen = sp_alloc(draft_area(d), sizeof *seen);
    bool changed = false;
    if (region != NULL && seen != NULL) {
        region[0] = cell;
        for (size_t i = find_region(d, region, seen); i-- > 0;) {
            changed |= draft_pen(d, brush, region[i]);
        }
    }
    sp_free(region);
    sp_free(seen);
    return changed;
}
