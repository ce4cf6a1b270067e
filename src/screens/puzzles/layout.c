#include "screens/puzzles/layout.h"

#include "screens/snake/draw.h"
#include "screens/snake/hud.h"

/* In units. */
static const float BAR = 74;
static const float WIDEST_BAR = 1100;
static const float MARGIN = 20;
static const float LEAVE_SIDE = 48;
static const float NOTE = 44;
static const float GAP = 12;
static const vec TOOL_WIDE = {104, 92};
static const vec TOOL_TALL = {170, 116};
static const vec CARD = {392, 400};

static void place_tools(puzzle_layout *l, rect first, vec pitch)
{
    for (int tool = 0; tool < TOOL_LEAVE; tool++) {
        l->tools[tool] = rect_shift(first, vec_scale(pitch, (float)tool));
    }
}

static void place_wide(puzzle_layout *l, const ui_context *ui, float shown)
{
    const float u = ui->unit;
    const float middle = rect_centre(l->board).y;
    const float pitch = (TOOL_WIDE.y + GAP) * u;
    const float left = l->row.x + l->row.w - TOOL_WIDE.x * u;
    const float card_left = ui->size.x - (CARD.x + MARGIN) * u;
    place_tools(
        l,
        (rect){left, middle - (TOOL_LEAVE * pitch - GAP * u) / 2, TOOL_WIDE.x * u, TOOL_WIDE.y * u},
        (vec){0, pitch});
    l->card =
        (rect){lerp(ui->size.x, card_left, shown), middle - CARD.y / 2 * u, CARD.x * u, CARD.y * u};
    const float edge = l->board.x;
    l->board.x += lerp(l->row.x - MARGIN * u, 0, shown);
    l->board.w = lerp(left, card_left, shown) - edge - GAP / 2 * u - l->board.x;
}

static void place_tall(puzzle_layout *l, const ui_context *ui, float shown)
{
    const float u = ui->unit;
    const float pitch = (TOOL_TALL.x + GAP) * u;
    const float top = l->note.y - (TOOL_TALL.y + GAP) * u;
    const float card_top = l->note.y - (CARD.y + GAP) * u;
    place_tools(l,
                (rect){(ui->size.x - TOOL_LEAVE * pitch + GAP * u) / 2, top, TOOL_TALL.x * u,
                       TOOL_TALL.y * u},
                (vec){pitch, 0});
    l->card = (rect){(ui->size.x - CARD.x * u) / 2, lerp(ui->size.y, card_top, shown), CARD.x * u,
                     CARD.y * u};
    l->board.h = lerp(top, card_top, shown) - l->board.x - GAP / 2 * u - l->board.y;
}

puzzle_layout puzzle_layout_of(const ui_context *ui, float entrance)
{
    const float u = ui->unit;
    const float width = lesser(ui->size.x - 2 * MARGIN * u, WIDEST_BAR * u);
    puzzle_layout l = {.bar = {0, 0, ui->size.x, BAR * u},
                       .row = {(ui->size.x - width) / 2, 0, width, BAR * u},
                       .board = snake_board_room(ui),
                       .note = {0, ui->size.y - NOTE * u, ui->size.x, NOTE * u}};
    (hud_is_tall(ui) ? place_tall : place_wide)(&l, ui, ease_out(entrance));
    l.tools[TOOL_LEAVE] =
        (rect){l.row.x, (BAR - LEAVE_SIDE) / 2 * u, LEAVE_SIDE * u, LEAVE_SIDE * u};
    l.row.x += (LEAVE_SIDE + MARGIN) * u;
    l.row.w -= (LEAVE_SIDE + MARGIN) * u;
    return l;
}
