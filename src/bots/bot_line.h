/* What a bot is sent each tick: the trace's line, with bodies and with `you`. */
#ifndef BOTS_BOT_LINE_H
#define BOTS_BOT_LINE_H

#include <jansson.h>

#include "match/snake_match.h"

/* Gives `put` the line in pieces, with its newline. Returns false if memory or `put` fails. */
bool bot_line_write(const snake_match *m, size_t seat, json_dump_callback_t put, void *context);

#endif
