#include "screens/odds/heat_map.h"

#include "base/nan.h"
#include "screens/odds/board_marks.h"
#include "screens/odds/numbers.h"

enum {
    LEGEND_STEPS = 48,
    SNAKE_PIECES = 32,
    MOST_JUMPS_DRAWN = 120 /* More would hide the colours. */
};

static const double MOST_TIMES_MEAN = 4;
static const float SMALLEST_LABELLED_CELL = 36; /* In units. */

/* Each is darker than the last, so the order shows without colour vision, and in grey. */
static const color RAMP[] = {RGB(0xFFF8D2), RGB(0xFFD766), RGB(0xFA9440), RGB(0xD8405E),
                             RGB(0x6B2490)};

bool heat_map_has_value(const heat_map *map, int square)
{
    return !is_nan(map->figures->to_go[square]);
}

heat_map heat_map_of(const sp_ladders_figures *figures, const double *values)
{
    heat_map map = {figures, values, INFINITY, 0, 0};
    double sum = 0;
    int count = 0;
    for (int square = 1; square <= figures->squares; square++) {
        if (heat_map_has_value(&map, square)) {
            sum += values[square];
            count++;
            map.low = fmin(map.low, values[square]);
            map.high = fmax(map.high, values[square]);
        }
    }
    map.darkest = fmin(map.high, MOST_TIMES_MEAN * sum / count);
    return map;
}

static color heat_color(const theme *colors, float heat)
{
    if (colors->sprites.light != 0) { /* The theme has one ink. */
        return color_mix(colors->panel, colors->text, lerp(0.12F, 1, heat));
    }
    const size_t stretches = COUNT_OF(RAMP) - 1;
    const float along = heat * (float)stretches;
    const size_t stop = MIN((size_t)along, stretches - 1);
    return color_mix(RAMP[stop], RAMP[stop + 1], along - (float)stop);
}

static color square_color(const theme *colors, const heat_map *map, int square)
{
    const double range = map->darkest - map->low;
    const double value = fmin(map->values[square], map->darkest);
    return !heat_map_has_value(map, square)
               ? colors->raised
               : heat_color(colors, range > 0 ? (float)((value - map->low) / range) : 0);
}

static bool shows_jumps(const sp_ladders_board *board)
{
    const size_t jumps = sp_ladders_board_jump_count(board);
    return jumps > 0 && jumps <= MOST_JUMPS_DRAWN;
}

static color jump_color(const theme *colors)
{
    return color_fade(colors->on_square, 0.3F);
}

/* A ladder is a straight line and a snake winds. Each begins with a dot. */
static void draw_jump(canvas *c, const ui_context *ui, const viewport *view, sp_ladders_jump jump)
{
    const float radius = clamp(0.035F * view->cell, 0.6F, 3 * ui->unit);
    const int pieces = jump.to > jump.from ? 1 : SNAKE_PIECES;
    rib behind = {0};
    for (int i = 0; i <= pieces; i++) {
        const float t = (float)i / (float)pieces;
        const vec at = grid_along_jump(&view->layout, jump, t);
        const vec along = vec_unit(vec_sub(grid_along_jump(&view->layout, jump, t + 0.01F), at));
        const rib ahead = {viewport_point(view, at), along, radius};
        if (i > 0) {
            shape_ribbon(c, behind, ahead, jump_color(ui->theme));
        } else {
            shape_disc(c, ahead.at, 3 * radius, ui->theme->muted);
        }
        behind = ahead;
    }
}

static void draw_labels(canvas *c, const ui_context *ui, const viewport *view, const heat_map *map,
                        int square)
{
    const rect area = viewport_square(view, square);
    const color ink = theme_ink_on(square_color(ui->theme, map, square));
    const text_style number = {.size = 0.25F * area.w, .paint = ink};
    const text_style value = {0.32F * area.w, ink, true, ALIGN_CENTRE, 0, 0.9F * area.w};
    text_drawf(c, (vec){area.x + 0.1F * area.w, area.y + 0.21F * area.h}, number, "%d", square);
    if (heat_map_has_value(map, square)) {
        text_draw(c, (vec){rect_centre(area).x, area.y + 0.63F * area.h}, value,
                  number_amount(map->values[square]).text);
    }
}

void heat_map_draw(canvas *c, const ui_context *ui, const viewport *view, const heat_map *map)
{
    const sp_ladders_board *board = view->layout.board;
    const int last = sp_ladders_board_squares(board);
    const bool labelled = view->cell >= SMALLEST_LABELLED_CELL * ui->unit;
    canvas_clip(c, view->field);
    for (int square = 1; square <= last; square++) {
        const rect area = viewport_square(view, square);
        const color paint = square_color(ui->theme, map, square);
        if (labelled) {
            canvas_rounded(c, rect_grow(area, -1), 0.12F * area.w, paint);
        } else {
            canvas_rect(c, area, paint);
        }
    }
    for (size_t i = 0; shows_jumps(board) && i < sp_ladders_board_jump_count(board); i++) {
        draw_jump(c, ui, view, sp_ladders_board_jump(board, i));
    }
    for (int square = 1; labelled && square <= last; square++) {
        draw_labels(c, ui, view, map, square);
    }
    canvas_unclip(c);
}

void heat_map_draw_legend(canvas *c, const ui_context *ui, rect area, const sp_ladders_board *board,
                          const heat_map *map, const char *units)
{
    const float u = ui->unit;
    const theme *colors = ui->theme;
    const rect scale = {area.x, area.y + 26 * u, area.w, 24 * u};
    text_draw(c, (vec){area.x, area.y + 10 * u}, ui_bold(ui, TEXT_BODY, colors->text, ALIGN_LEFT),
              units);
    canvas_clip_rounded(c, scale, 8 * u);
    for (int step = 0; step < LEGEND_STEPS; step++) {
        const float width = scale.w / LEGEND_STEPS;
        canvas_rect(c, (rect){scale.x + (float)step * width, scale.y, width + 1, scale.h},
                    heat_color(colors, (float)step / (LEGEND_STEPS - 1)));
    }
    canvas_unclip(c);
    for (text_align place = ALIGN_LEFT; place <= ALIGN_RIGHT; place++) {
        const float along = (float)place / ALIGN_RIGHT;
        text_drawf(c, (vec){scale.x + along * scale.w, scale.y + scale.h + 15 * u},
                   ui_plain(ui, TEXT_BODY, colors->text, place), "%s%s",
                   number_amount(map->low + (double)along * (map->darkest - map->low)).text,
                   place == ALIGN_RIGHT && map->darkest < map->high ? "+" : "");
    }
    const text_style key =
        ui_within(ui_plain(ui, TEXT_SMALL, colors->muted, ALIGN_LEFT), area.w - 32 * u);
    vec at = {area.x + 11 * u, area.y + 98 * u};
    canvas_rounded(c, rect_around(at, 22 * u, 22 * u), 4 * u, colors->raised);
    text_draw(c, (vec){at.x + 21 * u, at.y}, key, "No turn ends here");
    if (!shows_jumps(board)) {
        return;
    }
    at.y += 28 * u;
    shape_line(c, at, (vec){at.x + 11 * u, at.y - 9 * u}, 3 * u, jump_color(colors));
    shape_disc(c, at, 5 * u, colors->muted);
    text_draw(c, (vec){at.x + 21 * u, at.y}, key, "A snake or ladder starts here");
}
