/* What the steps of reading a level file share: the level so far, and how to tell its author. */
#ifndef SNAKE_LEVEL_READER_H
#define SNAKE_LEVEL_READER_H

#include "base/lines.h"
#include "base/macros.h"
#include "snake/level.h"

/* Both count from 1, so a line of 0 means nowhere. */
typedef struct level_place {
    size_t line, column;
} level_place;

typedef struct level_reader {
    const char *name; /* Of the file. */
    bool strict;      /* Only the game's own form is read, which is the form that records hold. */
    bool extended;    /* So are the pieces and settings that came after 1.0.0. */
    sp_snake_level *level;
    sp_error *error; /* For refusals. A step that runs out of memory only returns that status. */
} level_reader;

/* Returns where a byte of the current line is. Columns count characters, as an editor does. */
level_place sp_level_place(const sp_lines *lines, const char *byte);

/* Records why the file cannot be read, and returns SP_ERR_INVALID. */
sp_status sp_level_refuse(const level_reader *reader, level_place at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Notes in `*first` that `what` is said at `at`, and refuses it if it has been said before. */
sp_status sp_level_claim(const level_reader *reader, level_place *first, level_place at,
                         const char *what);

/* Copies `size` bytes of the current line to `copy`, if they are printable and fit its `room`. */
sp_status sp_level_copy_text(const level_reader *reader, const sp_lines *lines, const char *text,
                             size_t size, const char *what, char *copy, size_t room);

/* Records what was assumed where the file could mean something else. */
void sp_level_warn(const level_reader *reader, level_place at, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
