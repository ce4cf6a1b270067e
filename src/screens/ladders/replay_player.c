/* A record of Snakes and Ladders, played through the same path as a live game. */
#include "screens/replay_player.h"

#include <stdlib.h>

#include "app/timing.h"
#include "screens/ladders/panel.h"

typedef struct ladders_player {
    replay_player base;
    const record *game;
    ladders_play live;
} ladders_player;

static void seek(replay_player *base, app_context *app, size_t step)
{
    ladders_player *self = (ladders_player *)base;
    ladders_play_seek(&self->live, self->game, step, &app->error);
}

static size_t position(const replay_player *base)
{
    const ladders_match *m = &((const ladders_player *)base)->live.match;
    return m->count / ladders_setup_throw_size(&m->setup);
}

static bool update(replay_player *base, app_context *app, int64_t elapsed, bool running)
{
    ladders_player *self = (ladders_player *)base;
    const bool more = running && position(base) < record_length(self->game);
    bool moving = false;
    self->live.rolling = more ? ROLL_FOR_ALL : ROLL_FOR_NOBODY;
    ladders_play_update(&self->live, app, timing_seconds(elapsed), &moving);
    app->tune = ladders_play_music(&self->live, &app->ui);
    app->tune.paused |= !running;
    return moving;
}

static void draw(const replay_player *base, const ui_context *ui, canvas *c)
{
    const ladders_play *live = &((const ladders_player *)base)->live;
    const panel places = panel_layout(ui, live->view.layout.board, live->view.shown.players);
    panel_draw_play(c, ui, &places, places.controls, live);
}

static void destroy(replay_player *base)
{
    ladders_play_release(&((ladders_player *)base)->live);
    free(base);
}

replay_player *ladders_replay_player(const record *game)
{
    ladders_player *self = calloc(1, sizeof *self);
    if (self != NULL) {
        self->base = (replay_player){seek, update, position, draw, destroy};
        self->game = game;
    }
    return (replay_player *)self;
}
