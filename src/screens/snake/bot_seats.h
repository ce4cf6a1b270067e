/* The programs that play seats in a window. Nothing here waits for an answer. */
#ifndef SCREENS_SNAKE_BOT_SEATS_H
#define SCREENS_SNAKE_BOT_SEATS_H

#include "app/job.h"
#include "bots/bot.h"
#include "match/controller.h"
#include "store/folder.h"

/* Start from zero. */
typedef struct bot_seats {
    bot *at[SP_SNAKE_MAX_SNAKES]; /* NULL where no program is running. */
    bool awaited;                 /* One has yet to answer the latest line. */
    int64_t waited;               /* Nanoseconds since that line. */
    job *leaving; /* Waits for them to exit, so that no frame does. It may be NULL. */
} bot_seats;

/* Sends each the match as it stands, and first starts any that is not running. */
sp_status bot_seats_send(bot_seats *s, const snake_match *m, sp_error *error);

/*
 * Reads what they have written. A seat whose program has failed, or is not known, goes to a rival,
 * with a warning. Returns whether an answer is still to come.
 */
bool bot_seats_update(bot_seats *s, snake_setup *setup, int64_t elapsed, notes *warnings);

/* Returns whether a round may begin: all have answered, or have had their time to load. */
bool bot_seats_are_ready(const bot_seats *s);

bool bot_seats_any(const bot_seats *s);

/* Returns whether a program's snake is alive, so that ticks must leave it time to answer. */
bool bot_seats_are_playing(const bot_seats *s, const sp_snake_game *game);

/* Gives the answer that has come by now, and otherwise goes straight on. */
controller bot_seats_controller(bot_seats *s);

void bot_seats_release(bot_seats *s);

#endif
