#include "screens/snake/preview.h"

#include "base/fail.h"
#include "match/moves.h"
#include "screens/snake/draw.h"

/* A picture need not be playable, so its cells may be this much smaller than a game's. */
static const float SHRINKING = 0.25F;

static const float USUAL_RADIUS = 14; /* In units. */

/* Takes over `game`. */
static sp_status show(preview *s, sp_snake_game *game, sp_error *error)
{
    sp_snake_destroy(s->game);
    s->game = game;
    if (!snake_view_reset(&s->view, game)) {
        return sp_fail_memory(error);
    }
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

void preview_draw_view(canvas *c, const ui_context *ui, rect area, float radius,
                       preview_border border, const snake_view *s)
{
    const world *place = snake_view_world(ui, s);
    const rect room = rect_grow(area, border == PREVIEW_BORDERED ? -8 * ui->unit : 0);
    camera view = camera_aim(s, room, ui->unit);
    if (camera_follows(&view)) {
        view = camera_aim(s, room, SHRINKING * ui->unit);
    }
    canvas_rounded(c, area, radius, place->ground);
    snake_draw_board(c, ui, view, s, NULL);
}

void preview_draw(canvas *c, const ui_context *ui, rect area, const preview *s)
{
    preview_draw_view(c, ui, area, USUAL_RADIUS * ui->unit, PREVIEW_BORDERED, &s->view);
}
