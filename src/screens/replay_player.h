/* A record being shown. Each game has its own kind of player, for the one replay screen. */
#ifndef SCREENS_REPLAY_PLAYER_H
#define SCREENS_REPLAY_PLAYER_H

#include "app/app.h"

typedef struct replay_player replay_player;

/* A kind's struct begins with one of these. Failures are left in the app. */
struct replay_player {
    void (*seek)(replay_player *self, app_context *app, size_t step);
    /*
     * Lets time pass. Only while `running` does it take new steps. Returns whether anything moves.
     */
    bool (*update)(replay_player *self, app_context *app, int64_t elapsed, bool running);
    /* Returns how many steps have been taken. */
    size_t (*position)(const replay_player *self);
    void (*draw)(const replay_player *self, const ui_context *ui, canvas *c);
    void (*destroy)(replay_player *self);
};

/*
 * The first takes over a match, and the second borrows a record. Each must be sought before use.
 * NULL means that memory ran out.
 */
replay_player *snake_replay_player(snake_match *played);
replay_player *ladders_replay_player(const record *game);

#endif
