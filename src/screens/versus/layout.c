#include "screens/versus/layout.h"

/* In units. */
static const vec LARGEST_WIDE = {1100, 720};
static const vec LARGEST_TALL = {900, 1400};
static const float MARGIN = 24;
static const float HEADING = 64;
static const float SEAT = 96;
static const float CROSS = 32;
static const vec SWATCH = {22, 36};
static const vec BACK = {130, 42};
static const float ROW = 44;
static const float HINTS = 50;
static const float GAP = 16;

static void place_grid(rect *cells, int count, int columns, rect room, float gap)
{
    const int rows = count / columns;
    const vec pitch = {(room.w + gap) / (float)columns, (room.h + gap) / (float)rows};
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        cells[i] = (rect){roundf(room.x + (float)(i % columns) * pitch.x),
                          roundf(room.y + (float)row * pitch.y), roundf(pitch.x - gap),
                          roundf(pitch.y - gap)};
    }
}

versus_layout versus_layout_of(const ui_context *ui)
{
    const float u = ui->unit;
    const float gap = GAP * u;
    const bool tall = ui->size.y > 1.3F * ui->size.x;
    const vec largest = tall ? LARGEST_TALL : LARGEST_WIDE;
    const vec all = {ui->size.x - 2 * MARGIN * u, ui->size.y - (HINTS + MARGIN / 2) * u};
    rect room = rect_around((vec){ui->size.x / 2, MARGIN / 2 * u + all.y / 2},
                            lesser(all.x, largest.x * u), lesser(all.y, largest.y * u));
    versus_layout l = {.heading = {room.x, room.y, room.w - BACK.x * u - gap, BACK.y * u},
                       .back = {room.x + room.w - BACK.x * u, room.y, BACK.x * u, BACK.y * u}};
    rect choices[2];
    place_grid(choices, 2, 2, rect_cut_bottom(&room, ROW * u, gap), gap);
    l.rivals = choices[0];
    l.strength = choices[1];
    l.bench = rect_cut_bottom(&room, tall ? 2 * SEAT * u + gap : SEAT * u, 1.25F * gap);
    place_grid(l.seats, SP_SNAKE_MAX_SNAKES, tall ? 2 : SP_SNAKE_MAX_SNAKES, l.bench, gap);
    for (size_t i = 0; i < SP_SNAKE_MAX_SNAKES; i++) {
        const rect seat = l.seats[i];
        l.leave[i] = (rect){seat.x + seat.w - CROSS * u, seat.y, CROSS * u, CROSS * u};
    }
    place_grid(l.games, VERSUS_GAME_COUNT, tall ? 2 : 3,
               (rect){room.x, room.y + HEADING * u, room.w, room.h - HEADING * u}, gap);
    return l;
}

rect versus_swatch(const ui_context *ui, rect seat, int index)
{
    const vec size = vec_scale(SWATCH, ui->unit);
    const float left = rect_centre(seat).x - THEME_SKINS * size.x / 2;
    return (rect){left + (float)index * size.x, seat.y + seat.h - size.y, size.x, size.y};
}
