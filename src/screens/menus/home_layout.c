#include "screens/menus/home_layout.h"

/* In units. */
static const vec LARGEST_WIDE = {1152, 720};
static const vec LARGEST_TALL = {900, 1440};
static const float MARGIN = 24;
static const float HEADING = 96;
static const float FOOT = 44;
static const float HINTS = 50;
static const float GAP = 22;
static const float SAVE_HEIGHT = 88;
static const float NARROWEST_TILE = 166; /* If the big tile can spare it. */
static const float NARROWEST_BIG = 184;

static const float BIG_COLUMNS = 2.3F; /* The big tile is as wide as this many others. */

enum {
    WIDE_ROWS = 2
};

/* Every row is filled. If the tiles do not divide evenly, the upper rows have one more. */
static void place_tiles(home_layout *l, rect room, int rows, float gap)
{
    rect *tile = l->tiles;
    for (int row = 0; row < rows; row++) {
        const int columns = HOME_TILE_COUNT / rows + (row < HOME_TILE_COUNT % rows);
        const vec pitch = {(room.w + gap) / (float)columns, (room.h + gap) / (float)rows};
        for (int column = 0; column < columns; column++) {
            *tile++ = (rect){roundf(room.x + (float)column * pitch.x),
                             roundf(room.y + (float)row * pitch.y), roundf(pitch.x - gap),
                             roundf(pitch.y - gap)};
        }
    }
}

static void place_wide(home_layout *l, rect room, float unit)
{
    const int columns = (HOME_TILE_COUNT + WIDE_ROWS - 1) / WIDE_ROWS;
    const float gap = lesser(GAP * unit, room.w / 52);
    const float wanted =
        greater((room.w + gap) / ((float)columns + BIG_COLUMNS), NARROWEST_TILE * unit + gap);
    const float pitch = lesser(wanted, (room.w - NARROWEST_BIG * unit) / (float)columns);
    const float others = (float)columns * pitch;
    l->big = (rect){room.x, room.y, roundf(room.w - others), room.h};
    place_tiles(l, (rect){room.x + l->big.w + gap, room.y, others - gap, room.h}, WIDE_ROWS, gap);
}

static void place_tall(home_layout *l, rect room, float unit)
{
    const float gap = GAP * unit;
    l->big = (rect){room.x, room.y, room.w, roundf(0.38F * room.h)};
    const rect rest = {room.x, room.y + l->big.h + gap, room.w, room.h - l->big.h - gap};
    place_tiles(l, rest, rest.h > 0.8F * rest.w ? WIDE_ROWS + 1 : WIDE_ROWS, gap);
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

rect home_layout_add_save(home_layout *l, const ui_context *ui)
{
    const float height = roundf(SAVE_HEIGHT * ui->unit);
    const rect save = {l->big.x, l->big.y + l->big.h - height, l->big.w, height};
    l->big.h -= height + roundf(0.9F * GAP * ui->unit);
    return save;
}
