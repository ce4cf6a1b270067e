/* A record of Snake, played through the same path as a live game. */
#include "screens/replay_player.h"

#include <stdlib.h>

#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "screens/snake/play_sound.h"

static const int64_t BETWEEN_ROUNDS = 1200 * NS_PER_MS;

typedef struct snake_player {
    replay_player base;
    play live;
    int64_t interval; /* How long the latest round has been over. */
} snake_player;

static void seek(replay_player *base, app_context *app, size_t step)
{
    play *live = &((snake_player *)base)->live;
    play_seek(live, step, &app->error);
}

static size_t position(const replay_player *base)
{
    return ((const snake_player *)base)->live.match.journal.count;
}

static bool update(replay_player *base, app_context *app, int64_t elapsed, bool running)
{
    snake_player *self = (snake_player *)base;
    play *live = &self->live;
    const bool more = running && position(base) < live->match.journal.length;
    self->interval = more && live->phase == PHASE_ENDED ? self->interval + elapsed : 0;
    if (self->interval >= BETWEEN_ROUNDS) {
        play_next_round(live, &app->error);
    }
    if (live->phase != PHASE_ENDED) {
        live->phase = more ? PHASE_RUNNING : PHASE_PAUSED;
    }
    bool moving = false;
    live->trace = app->trace;
    live->trace_bodies = app->trace_bodies;
    live->sounds = &app->sounds;
    play_update(live, elapsed, &moving, &app->error);
    app->in_play = more;
    app->tune = play_sound_music(live, snake_view_world(&app->ui, &live->view)->tune);
    return moving || more;
}

static void draw(const replay_player *base, const ui_context *ui, canvas *c)
{
    const play *live = &((const snake_player *)base)->live;
    const camera view = camera_aim(&live->view, hud_board_room(ui), ui->unit);
    hud_draw_scenery(c, ui, &live->view);
    snake_draw_board(c, ui, view, &live->view, NULL);
    if (camera_follows(&view)) {
        snake_draw_guides(c, ui, &view, &live->view);
    }
    hud_draw(c, ui, live, NULL, NULL);
}

static void destroy(replay_player *base)
{
    play_release(&((snake_player *)base)->live);
    free(base);
}

replay_player *snake_replay_player(snake_match *played)
{
    snake_player *self = calloc(1, sizeof *self);
    if (self != NULL) {
        self->base = (replay_player){seek, update, position, draw, destroy};
        play_take_replay(&self->live, played);
    }
    return (replay_player *)self;
}
