/*
 * A program that plays a seat: it reads the trace, and answers with a letter a line. Each tick,
 * call bot_send(), then bot_wait() as often as suits, then bot_take(). Only bot_wait() waits for
 * it.
 */
#ifndef BOTS_BOT_H
#define BOTS_BOT_H

#include "match/snake_match.h"
#include "os/os.h"

/* How long a game waits for a bot that is starting. */
#define BOT_TIME_TO_LOAD (2 * NS_PER_SECOND)

enum {
    BOT_MOST_BEHIND = 8 /* A bot that owes this many answers has failed. */
};

typedef struct bot bot;

/* Starts `command`, which must outlive the bot. It returns NULL only for lack of memory. */
bot *bot_create(const char *command, sp_error *error);

/* Ends its input, gives it a moment to exit, and kills it. It takes NULL. */
void bot_destroy(bot *b);

/* Starts the command afresh, and forgets its fault and the answers that it owed. */
void bot_restart(bot *b);

/* Sends the match's line. That asks for an answer if the game is on and the seat's snake alive. */
sp_status bot_send(bot *b, const snake_match *m, size_t seat, sp_error *error);

/*
 * Moves bytes both ways until os_now() reaches `deadline`, so 0 never waits. Returns true as soon
 * as there is nothing to wait for: the latest line is answered or needs no answer, or it has
 * failed.
 */
bool bot_wait(bot *b, int64_t deadline);

/* Returns the latest line's answer. Without one it is SP_DIR_NONE, and a timeout if one is owed. */
sp_dir bot_take(bot *b);

/* Returns whether it has yet to read or answer its first line, and so may still be loading. */
bool bot_is_starting(const bot *b);

/* Returns the count since it was created. */
uint64_t bot_timeouts(const bot *b);

/*
 * Returns why it has failed, in words to follow its name, such as "exited with status 3"; or NULL.
 * A bot that has failed is no longer running, and goes straight on until it is restarted.
 */
const char *bot_fault(const bot *b);

/* Returns whether the fault is that its command cannot be run at all. */
bool bot_cannot_start(const bot *b);

#endif
