/* A draft, drawn with the game's own art. It needs no game, so it may have any faults. */
#include "screens/editor/maze.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

static const float HEAD_RADIUS = 0.43F; /* In cells, as is the next. */
static const float WALKER_SIDE = 1.25F;

static const float GROUND_CORNER = 16; /* In units. */

static camera camera_of(const sheet *on)
{
    return (camera){.field = on->field,
                    .cell = on->cell,
                    .x = {.cells = on->width,
                          .shown = on->field.w / on->cell,
                          .origin = on->origin.x,
                          .scrolls = on->field.w < on->cell * (float)on->width},
                    .y = {.cells = on->height,
                          .shown = on->field.h / on->cell,
                          .origin = on->origin.y,
                          .scrolls = on->field.h < on->cell * (float)on->height}};
}

static void draw_start(const scene *on, vec at, size_t seat)
{
    const theme *colors = on->ui->theme;
    const float cell = on->view->cell;
    const color paint = colors->skins[seat].head;
    const face head = {.at = at,
                       .facing = {0, 1},
                       .gaze = {0, 1},
                       .radius = HEAD_RADIUS * cell,
                       .portrait = true,
                       .paint = paint,
                       .outline = scene_outline(on, paint)};
    art_snake_head(on->c, colors, &head);
    if (seat > 0) {
        const vec badge = {at.x + 0.32F * cell, at.y + 0.3F * cell};
        const text_style style = {
            .size = 0.36F * cell, .paint = colors->pupil, .bold = true, .align = ALIGN_CENTRE};
        shape_disc(on->c, badge, 0.22F * cell, colors->eye);
        text_drawf(on->c, badge, style, "%zu", seat + 1);
    }
}

static void draw_tile(const scene *on, draft_tile tile, rect square)
{
    const ui_context *ui = on->ui;
    const vec at = rect_centre(square);
    if (tile == SP_PIECE_WALL && scene_has_blocks(on)) {
        scene_draw_block(on, "wall", square, 1);
    } else if (tile == SP_PIECE_WALL) {
        canvas_rounded(on->c, square, 0.15F * square.w, on->place->wall);
    } else if (draft_is_portal(tile)) {
        scene_draw_portal(on, at, (size_t)(tile - DRAFT_PORTAL));
    } else if (draft_is_start(tile)) {
        draw_start(on, at, (size_t)(tile - DRAFT_START));
    } else if (tile == SP_PIECE_APPLE) {
        art_fruit(on->c, ui->theme, ui->outfit, at, square.w, 1);
    } else if (tile == SP_PIECE_HEDGEHOG_DOWN) {
        const float side = WALKER_SIDE * square.w;
        canvas_sprite(on->c, "items/hedgehog", rect_around(at, side, side),
                      (sprite_style){.scale = 1, .angle = PI / 2, .tint = ui->theme->sprites});
    } else if (tile != SP_PIECE_FLOOR) {
        art_item(on->c, ui->theme, sp_piece_name((sp_piece)tile), at, square.w, 1);
    }
}

void maze_draw_draft(const draft *d, canvas *c, const ui_context *ui, const sheet *on)
{
    const camera view = camera_of(on);
    const snake_view empty = {.world = maze_world(&d->settings)};
    const scene board = scene_make(c, ui, &view, &empty, on->edge);
    canvas_rounded(c, on->room, GROUND_CORNER * ui->unit, board.place->ground);
    layer_floor(&board, board.floor, 0);
    scene_draw_edge(&board, d->settings.wrap);
    canvas_clip(c, camera_follows(&view) ? board.floor : board.frame);
    const sp_cell first = sheet_cell_at(on, (vec){-INFINITY, -INFINITY});
    const sp_cell last = sheet_cell_at(on, (vec){INFINITY, INFINITY});
    for (int32_t row = MAX(first.row - 1, 0); row <= MIN(last.row + 1, d->height - 1); row++) {
        for (int32_t col = MAX(first.col - 1, 0); col <= MIN(last.col + 1, d->width - 1); col++) {
            const sp_cell cell = {row, col};
            draw_tile(&board, draft_at(d, cell), sheet_square(on, cell));
        }
    }
    canvas_unclip(c);
}

void maze_draw(const void *document, canvas *c, const ui_context *ui, const sheet *on)
{
    maze_draw_draft(((const maze_document *)document)->cells, c, ui, on);
}

/* Each stands on a square of the floor, which it was drawn to be seen against. */
void maze_draw_swatch(const void *document, canvas *c, const ui_context *ui, int index, rect area)
{
    const draft *d = ((const maze_document *)document)->cells;
    const rect square = rect_grow(area, -roundf(0.1F * area.w));
    const camera view = {.field = square, .cell = greater(square.w, 1)};
    const snake_view empty = {.world = maze_world(&d->settings)};
    const scene on = scene_make(c, ui, &view, &empty, 0);
    canvas_rounded(c, area, 0.22F * area.w, on.place->floor[0]);
    canvas_outline(c, area, 0.22F * area.w, ui->unit, color_fade(on.place->wall, 0.3F));
    draw_tile(&on, maze_swatch_tile(index), square);
}
