#include "screens/puzzles/bar.h"

#include <stdio.h>

#include "screens/puzzles/standing.h"
#include "screens/snake/hud_gauges.h"
#include "ui/art.h"

/* In units. */
static const float COUNT_WIDTH = 270;
static const float METER_HEIGHT = 10;

static void draw_title(canvas *c, const ui_context *ui, const play *live, rect area)
{
    const world *place = snake_view_world(ui, &live->view);
    const int puzzle = snake_setup_shipped_puzzle(&live->match.setup);
    const char *title = sp_snake_level_get_info(match_level(&live->match)).title;
    const float y = rect_centre(area).y;
    char series[WORLD_NAME_SIZE * 2] = "Your puzzle";
    if (puzzle >= 0) {
        snprintf(series, sizeof series, "Puzzle %d · %s", puzzle + 1, standing_set_title(puzzle));
    }
    text_draw(c, (vec){area.x, y - 15 * ui->unit},
              ui_within(ui_bold(ui, TEXT_SMALL, place->muted_on_bar, ALIGN_LEFT), area.w), series);
    text_draw(c, (vec){area.x, y + 11 * ui->unit},
              ui_within(ui_bold(ui, TEXT_LARGE + 5, place->on_bar, ALIGN_LEFT), area.w),
              title[0] != '\0' ? title : "Untitled");
}

/* The crown loses its colour once it is out of reach. */
static void draw_count(canvas *c, const ui_context *ui, const play *live, int par, rect area)
{
    const world *place = snake_view_world(ui, &live->view);
    const float u = ui->unit;
    const int moves = (int)live->match.journal.count;
    const bool in_reach = moves + (live->match.state != MATCH_WON) <= par;
    const color ink = in_reach ? place->gold : place->muted_on_bar;
    const tint faded = {place->muted_on_bar, place->bar};
    const float y = rect_centre(area).y - 8 * u;
    const float left = area.x + text_drawf(c, (vec){area.x, y},
                                           ui_bold(ui, 34, place->on_bar, ALIGN_LEFT), "%d", moves);
    text_draw(c, (vec){left + 7 * u, y + 5 * u},
              ui_bold(ui, TEXT_BODY + 1, place->muted_on_bar, ALIGN_LEFT),
              moves == 1 ? "move" : "moves");
    const vec end = {area.x + area.w, y + 3 * u};
    const text_style style = ui_bold(ui, TEXT_LARGE + 2, ink, ALIGN_RIGHT);
    const float width =
        par > 0 ? text_drawf(c, end, style, "Par %d", par) : text_draw(c, end, style, "Par ?");
    canvas_sprite(c, standing_sprite(PUZZLE_CROWNED),
                  rect_around((vec){end.x - width - 22 * u, y + 2 * u}, 34 * u, 34 * u),
                  (sprite_style){.scale = 1, .tint = in_reach ? ui->theme->sprites : faded});
    hud_draw_meter(c, place, (rect){area.x, y + 22 * u, area.w, METER_HEIGHT * u},
                   par > 0 ? lesser((float)moves / (float)par, 1) : 0);
}

void puzzle_bar_draw(canvas *c, const ui_context *ui, const play *live, int par, rect row)
{
    const float u = ui->unit;
    const float width = COUNT_WIDTH * u;
    const rect count = {row.x + row.w - width, row.y, width, row.h};
    const rect gauges = {count.x - 110 * u, rect_centre(row).y - 14 * u, 94 * u, 28 * u};
    const bool has_gauges =
        hud_draw_gauges(c, ui, snake_view_world(ui, &live->view), gauges, live->match.game, 0);
    row.w = (has_gauges ? gauges.x : count.x) - 16 * u - row.x;
    draw_title(c, ui, live, row);
    draw_count(c, ui, live, par, count);
}
