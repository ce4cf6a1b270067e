#include "match/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"

enum {
    FIRST_CAPACITY = 1024
};

static bool resize(match_journal *journal, size_t capacity)
{
    uint8_t *ticks = realloc(journal->ticks, capacity);
    if (ticks == NULL) {
        return false;
    }
    journal->ticks = ticks;
    journal->capacity = capacity;
    return true;
}

bool journal_reserve(match_journal *journal)
{
    return journal->count < journal->capacity ||
           resize(journal, MAX(2 * journal->capacity, FIRST_CAPACITY));
}

bool journal_load(match_journal *journal, const uint8_t *ticks, size_t length)
{
    if (length == 0) {
        return true;
    }
    if (!resize(journal, length)) {
        return false;
    }
    memcpy(journal->ticks, ticks, length);
    journal->length = length;
    return true;
}

void journal_release(match_journal *journal)
{
    free(journal->ticks);
    *journal = (match_journal){0};
}
