#include "screens/snake/preview.h"

#include "base/fail.h"
#include "match/moves.h"
#include "screens/snake/draw.h"

/* A picture need not be playable, so its cells may be this much smaller than a game's. */
static const float SHRINKING = 0.25F;

sp_status preview_pose(preview *s, const snake_setup *setup, const char *moves, sp_error *error)
{
    sp_snake_game *game = snake_setup_start(setup, error);
    if (game == NULL) {
        return error->status;
    }
    sp_snake_destroy(s->game);
    s->game = game;
    move_reader reader = {0};
    for (sp_dir dir; *moves != '\0' && move_read(&reader, *moves, &dir, NULL) == SP_OK; moves++) {
        sp_snake_move(game, dir);
    }
    if (!snake_view_reset(&s->view, game)) {
        return sp_fail_memory(error);
    }
    snake_view_animate(&s->view, 1, 1);
    return SP_OK;
}

void preview_release(preview *s)
{
    snake_view_release(&s->view);
    sp_snake_destroy(s->game);
}

void preview_draw(canvas *c, const ui_context *ui, rect area, const preview *s)
{
    const rect room = rect_grow(area, -8 * ui->unit);
    camera view = camera_aim(&s->view, room, ui->unit);
    if (camera_follows(&view)) {
        view = camera_aim(&s->view, room, SHRINKING * ui->unit);
    }
    snake_draw_board(c, ui, view, &s->view, NULL);
}
