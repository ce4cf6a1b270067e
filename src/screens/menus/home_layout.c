#include "screens/menus/home_layout.h"

/* In units. */
static const vec LARGEST_WIDE = {1152, 720};
static const vec LARGEST_TALL = {900, 1440};
static const float MARGIN = 24;
static const float HEADING = 96;
static const float FOOT = 44;
static const float HINTS = 50;
static const float GAP = 22;
static const float NARROWEST_TILE = 178; /* It holds the longest title. */

enum {
    WIDE_ROWS = 2
};

static void place_tiles(home_layout *l, rect room, int columns, float gap)
{
    const int rows = (HOME_TILE_COUNT + columns - 1) / columns;
    const vec pitch = {(room.w + gap) / (float)columns, (room.h + gap) / (float)rows};
    for (int i = 0; i < HOME_TILE_COUNT; i++) {
        const int row = i / columns;
        l->tiles[i] = (rect){roundf(room.x + (float)(i % columns) * pitch.x),
                             roundf(room.y + (float)row * pitch.y), roundf(pitch.x - gap),
                             roundf(pitch.y - gap)};
    }
}

static void place_wide(home_layout *l, rect room, float unit)
{
    const int columns = (HOME_TILE_COUNT + WIDE_ROWS - 1) / WIDE_ROWS;
    const float gap = lesser(GAP * unit, room.w / 52);
    const float pitch = greater((room.w + gap) / (float)(columns + 2), NARROWEST_TILE * unit + gap);
    const float others = (float)columns * pitch;
    l->big = (rect){room.x, room.y, roundf(room.w - others), room.h};
    place_tiles(l, (rect){room.x + l->big.w + gap, room.y, others - gap, room.h}, columns, gap);
}

static void place_tall(home_layout *l, rect room, float unit)
{
    const float gap = GAP * unit;
    l->big = (rect){room.x, room.y, room.w, roundf(0.38F * room.h)};
    const rect rest = {room.x, room.y + l->big.h + gap, room.w, room.h - l->big.h - gap};
    place_tiles(l, rest, rest.h > 0.8F * rest.w ? 2 : 3, gap);
}

home_layout home_layout_of(const ui_context *ui)
{
    const float u = ui->unit;
    const bool tall = ui->size.y > ui->size.x;
    const vec largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    const vec room = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + MARGIN / 2) * u};
    const rect all = rect_around((vec){ui->size.x / 2, MARGIN / 2 * u + room.y / 2},
                                 lesser(room.x, largest.x * u), lesser(room.y, largest.y * u));
    home_layout l = {.heading = {all.x, all.y, all.w, HEADING * u},
                     .foot = {all.x, all.y + all.h - FOOT * u, all.w, FOOT * u}};
    const rect tiles = {roundf(all.x), roundf(all.y + HEADING * u), roundf(all.w),
                        roundf(all.h - (HEADING + FOOT + MARGIN) * u)};
    (tall ? place_tall : place_wide)(&l, tiles, u);
    return l;
}
