#include "screens/snake/preview.h"

#include "base/fail.h"
#include "base/text.h"
#include "match/moves.h"
#include "screens/snake/layers.h"
#include "ui/art.h"

/* A picture need not be playable, so its cells may be this much smaller than a game's. */
static const float SHRINKING = 0.25F;
static const float SPARE_FLOOR = 0.06F; /* As a share of the picture's shorter side. */

/* Takes over `game`. */
static sp_status show(preview *s, sp_snake_game *game, sp_error *error)
{
    sp_snake_destroy(s->game);
    s->game = game;
    if (!snake_view_reset(&s->view, game)) {
        return sp_fail_memory(error);
    }
    s->view.since_end = CONFETTI_SECONDS;
    snake_view_animate(&s->view, 1, 1);
    return SP_OK;
}

sp_status preview_pose(preview *s, const snake_setup *setup, const char *moves, sp_error *error)
{
    sp_snake_game *game = snake_setup_start(setup, error);
    if (game == NULL) {
        return error->status;
    }
    move_reader reader = {0};
    for (sp_dir dir; *moves != '\0' && move_read(&reader, *moves, &dir, NULL) == SP_OK; moves++) {
        sp_snake_move(game, dir);
    }
    snake_view_set_world(&s->view, setup, setup->stage);
    return show(s, game, error);
}

void preview_pose_level(preview *s, sp_snake_level *level, const char *path, int scenery)
{
    snake_setup setup = snake_setup_default(); /* It only borrows the level. */
    setup.levels[setup.level_count++] = level;
    setup.world = scenery;
    sp_utf8_copy(setup.level, sizeof setup.level, path);
    if (preview_pose(s, &setup, "", &(sp_error){0}) != SP_OK) {
        preview_release(s);
        *s = (preview){0};
    }
}

sp_status preview_pose_match(preview *s, const snake_match *m, sp_error *error)
{
    sp_snake_game *game = sp_snake_copy(m->game, error);
    if (game == NULL) {
        return error->status;
    }
    snake_view_set_world(&s->view, &m->setup, m->stage);
    const sp_status status = show(s, game, error);
    for (size_t i = 0; status == SP_OK && i < s->view.count; i++) {
        if (sp_snake_get_tick(game) > 0 && m->events[i].crash != SP_CRASH_NONE) {
            s->view.snakes[i].last = m->events[i];
        }
    }
    return status;
}

void preview_release(preview *s)
{
    snake_view_release(&s->view);
    sp_snake_destroy(s->game);
}

/* Returns the thickness of an edge that is about one cell, in a picture of this size. */
static float edge_for(const ui_context *ui, rect area, const sp_snake_board *board)
{
    const float cell = lesser(area.w / ((float)sp_snake_board_width(board) + 2),
                              area.h / ((float)sp_snake_board_height(board) + 2));
    return greater(floorf(clamp(cell, 3 * ui->unit, EDGE_UNITS * ui->unit)), 1);
}

void preview_draw_view(canvas *c, const ui_context *ui, rect area, float radius,
                       preview_border border, const snake_view *s)
{
    const bool bordered = border == PREVIEW_BORDERED;
    const float spare = border == PREVIEW_ROOMY ? SPARE_FLOOR * lesser(area.w, area.h) : 0;
    const rect inner = rect_grow(area, bordered ? -0.4F * radius : -spare);
    const float edge = bordered ? edge_for(ui, inner, sp_snake_get_board(s->game)) : 0;
    const rect room = rect_grow(inner, -edge);
    camera view = camera_aim(s, room, ui->unit);
    if (camera_follows(&view)) {
        view = camera_aim(s, room, SHRINKING * ui->unit);
    }
    scene on = scene_make(c, ui, &view, s, edge);
    if (bordered) {
        canvas_rounded(c, area, radius, on.place->ground);
        layer_floor(&on, on.floor, 0);
        layer_edge(&on);
    } else {
        on.frame = area;
        layer_floor(&on, area, radius);
    }
    layer_pieces(&on, NULL);
}
