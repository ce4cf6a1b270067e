/* The commands of a match, over every round: a byte a tick, with two bits for each seat. */
#ifndef MATCH_JOURNAL_H
#define MATCH_JOURNAL_H

#include <serpentine/snake.h>

/* Start from zero. */
typedef struct match_journal {
    uint8_t *ticks;
    size_t count;  /* Those that have been played. */
    size_t length; /* Those that are known, which in a replay includes the ones still to come. */
    size_t capacity;
} match_journal;

enum {
    JOURNAL_COMMAND_BITS = 2
};

/* Returns one seat's bits of a tick. */
static inline uint8_t match_pack(sp_dir command, size_t seat)
{
    return (uint8_t)((unsigned)(command - SP_DIR_UP) << (JOURNAL_COMMAND_BITS * seat));
}

/* Returns one seat's command in a tick. */
static inline sp_dir match_unpack(uint8_t tick, size_t seat)
{
    const unsigned mask = (1U << JOURNAL_COMMAND_BITS) - 1;
    return (sp_dir)(SP_DIR_UP + ((unsigned)tick >> (JOURNAL_COMMAND_BITS * seat) & mask));
}

/* Makes room for one more tick. Both of these fail only for lack of memory. */
bool journal_reserve(match_journal *journal);

/* Fills an empty journal with a copy of `length` ticks, none of them played. */
bool journal_load(match_journal *journal, const uint8_t *ticks, size_t length);

void journal_release(match_journal *journal);

#endif
