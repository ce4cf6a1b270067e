/* How the window is shared between the board and the panel. */
#include "screens/ladders/panel.h"

/* In units. */
static const float MARGIN = 30;
static const float HINTS = 60;
static const float FRAME = 13; /* The card is as tall or as wide as the board with its frame. */
static const float PADDING = 16;
static const float GAP = 12;
static const float HEADING = 74;
static const float CONTROLS = 122;
static const float LEAST_LOG = 70;
static const float LONGEST_LOG = 190;
static const float NARROWEST = 340;
static const float WIDEST = 420;
static const float WIDEST_TABLE = 1090; /* The board and the card. The world shows round them. */
static const float TALLEST_PLAYER = 68;
static const float LOWEST_PLAYER = 42;
static const float HEIGHT_BELOW = 400;

static float board_aspect(const sp_ladders_board *board)
{
    const grid layout = grid_of(board);
    return (float)layout.columns / ((float)layout.rows + GRID_LANE);
}

static panel beside(rect all, float aspect, int players, float u)
{
    all = rect_around(rect_centre(all), lesser(all.w, WIDEST_TABLE * u), all.h);
    const float gap = (MARGIN + FRAME / 2) * u;
    const float board = lesser(all.h * aspect, all.w - NARROWEST * u - gap);
    const float width = lesser(all.w - board - gap, WIDEST * u);
    const float left = all.x + (all.w - board - gap - width) / 2;
    const float wanted =
        HEADING + (float)players * TALLEST_PLAYER + CONTROLS + LONGEST_LOG + 2 * (GAP + PADDING);
    const float height = lesser(all.h + 2 * FRAME * u, wanted * u);
    panel p = {.board = {left, all.y, board, all.h},
               .card = {left + board + gap, all.y + (all.h - height) / 2, width, height}};
    rect rest = rect_grow(p.card, -PADDING * u);
    p.heading = rect_cut_top(&rest, HEADING * u, 0);
    const float spare = rest.h - (CONTROLS + LEAST_LOG + 2 * GAP) * u;
    /* Only above a replay's bar is room this short, and there the controls are just the dice. */
    const float lack = greater((float)players * LOWEST_PLAYER * u - spare, 0);
    p.players =
        rect_cut_top(&rest, lesser(spare + lack, (float)players * TALLEST_PLAYER * u), GAP * u);
    p.controls = rect_cut_top(&rest, CONTROLS * u - lack, GAP * u);
    p.log = rest;
    return p;
}

static panel below(rect all, float aspect, int players, float u)
{
    const float others = (MARGIN + FRAME + HEIGHT_BELOW) * u;
    const float board = lesser(all.w / aspect, all.h - others);
    rect rest = rect_around(rect_centre(all), all.w, board + others);
    panel p = {.board = rect_cut_top(&rest, board, (MARGIN + FRAME) * u)};
    p.card = rect_around(rect_centre(rest), rest.w + 2 * FRAME * u, rest.h);
    rest = rect_grow(p.card, -PADDING * u);
    const float column = (rest.w - MARGIN * u) / 2;
    p.heading = rect_cut_top(&rest, HEADING * u, 0);
    p.players = (rect){rest.x, rest.y, column, lesser(rest.h, (float)players * TALLEST_PLAYER * u)};
    rest.x += rest.w - column;
    rest.w = column;
    p.controls = rect_cut_top(&rest, CONTROLS * u, GAP * u);
    p.log = rest;
    return p;
}

panel panel_layout(const ui_context *ui, const sp_ladders_board *board, int players)
{
    const float u = ui->unit;
    const float aspect = board_aspect(board);
    const rect all = {MARGIN * u, MARGIN * u, ui->size.x - 2 * MARGIN * u,
                      ui->size.y - (MARGIN + HINTS) * u};
    const panel wide = beside(all, aspect, players, u);
    const panel tall = below(all, aspect, players, u);
    return tall.board.h * aspect > wide.board.w ? tall : wide;
}
