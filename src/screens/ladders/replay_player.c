/* A record of Snakes and Ladders, played through the same path as a live game. */
#include "screens/replay_player.h"

#include <stdlib.h>

#include "app/timing.h"
#include "screens/ladders/panel.h"

typedef struct ladders_tape {
    reel base;
    const record *game;
    table live;
} ladders_tape;

static void seek(reel *base, app *host, size_t step)
{
    ladders_tape *self = (ladders_tape *)base;
    table_seek(&self->live, self->game, step, &host->error);
}

static size_t position(const reel *base)
{
    const ladders_match *m = &((const ladders_tape *)base)->live.match;
    return m->count / (size_t)m->setup.rules.dice.count;
}

static bool update(reel *base, app *host, int64_t elapsed, bool running)
{
    ladders_tape *self = (ladders_tape *)base;
    const bool more = running && position(base) < record_length(self->game);
    bool moving = false;
    self->live.rolling = more ? ROLL_FOR_ALL : ROLL_FOR_NOBODY;
    table_update(&self->live, host, timing_seconds(elapsed), &moving);
    return moving;
}

static void draw(const reel *base, const ui *look, canvas *c)
{
    const table *live = &((const ladders_tape *)base)->live;
    const panel places = panel_layout(look, live->view.layout.board, live->view.shown.players);
    panel_draw_table(c, look, &places, places.controls, live, true);
}

static void destroy(reel *base)
{
    table_release(&((ladders_tape *)base)->live);
    free(base);
}

reel *ladders_reel(const record *game)
{
    ladders_tape *self = calloc(1, sizeof *self);
    if (self != NULL) {
        self->base = (reel){seek, update, position, draw, destroy};
        self->game = game;
    }
    return (reel *)self;
}
