/* A record being shown. Each game has its own kind, and the replay screen works either. */
#ifndef SCREENS_REPLAY_PLAYER_H
#define SCREENS_REPLAY_PLAYER_H

#include "app/app.h"

typedef struct reel reel;

/* A kind's struct begins with one of these. Failures are left in the host. */
struct reel {
    void (*seek)(reel *self, app *host, size_t step);
    /* Lets time pass. Only while `running` does it take new steps. Returns whether anything moves.
     */
    bool (*update)(reel *self, app *host, int64_t elapsed, bool running);
    /* Returns how many steps have been taken. */
    size_t (*position)(const reel *self);
    void (*draw)(const reel *self, const ui *look, canvas *c);
    void (*destroy)(reel *self);
};

/* Each borrows its record, and must be sought before use. NULL means that memory ran out. */
reel *snake_reel(const record *game);
reel *ladders_reel(const record *game);

#endif
