/* A record of Snake, played through the same path as a live game. */
#include "screens/replay_player.h"

#include <stdlib.h>

#include "screens/snake/draw.h"

static const int64_t BETWEEN_ROUNDS = 1200 * NS_PER_MS;

typedef struct snake_tape {
    reel base;
    play live;
    int64_t interval; /* How long the latest round has been over. */
} snake_tape;

static void seek(reel *base, app *host, size_t step)
{
    play *live = &((snake_tape *)base)->live;
    play_seek(live, live->tape, step, &host->error);
}

static size_t position(const reel *base)
{
    return ((const snake_tape *)base)->live.match.journal.count;
}

static bool update(reel *base, app *host, int64_t elapsed, bool running)
{
    snake_tape *self = (snake_tape *)base;
    play *live = &self->live;
    const bool more = running && position(base) < record_length(live->tape);
    self->interval = more && live->phase == PHASE_ENDED ? self->interval + elapsed : 0;
    if (self->interval >= BETWEEN_ROUNDS) {
        play_next_round(live, &host->error);
    }
    if (live->phase != PHASE_ENDED) {
        live->phase = more ? PHASE_RUNNING : PHASE_PAUSED;
    }
    bool moving = false;
    live->trace = host->trace;
    live->sounds = &host->sounds;
    play_update(live, elapsed, &moving, &host->error);
    host->in_play = more;
    return moving || more;
}

static void draw(const reel *base, const ui *look, canvas *c)
{
    const play *live = &((const snake_tape *)base)->live;
    const camera view = camera_aim(&live->view, snake_board_room(look), look->unit);
    snake_draw_score(c, look, &view, live, -1);
    snake_draw_board(c, look, view, &live->view, NULL);
    if (camera_follows(&view)) {
        snake_draw_guides(c, look, &view, &live->view);
    }
}

static void destroy(reel *base)
{
    play_release(&((snake_tape *)base)->live);
    free(base);
}

reel *snake_reel(const record *game)
{
    snake_tape *self = calloc(1, sizeof *self);
    if (self != NULL) {
        self->base = (reel){seek, update, position, draw, destroy};
        self->live.tape = game;
    }
    return (reel *)self;
}
