/* What one line of a level file is, judged without its neighbours. */
#ifndef SNAKE_LEVEL_LINE_H
#define SNAKE_LEVEL_LINE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum level_line_kind {
    LEVEL_LINE_BLANK,
    LEVEL_LINE_NOTE,     /* A comment, or a line of a header that does not bear on the game. */
    LEVEL_LINE_DOUBTFUL, /* It begins as a comment does, but has no word and might be a row. */
    LEVEL_LINE_TITLE,
    LEVEL_LINE_QUOTA,
    LEVEL_LINE_SIZE,
    LEVEL_LINE_UNKNOWN, /* It sets something else. */
    LEVEL_LINE_ROW      /* Anything else, so it may hold characters that no picture can. */
} level_line_kind;

typedef struct level_line {
    level_line_kind kind;
    const char *text; /* The line or the setting's value, without the blanks round it. */
    size_t size;
} level_line;

/* If `strict`, the only settings are those of the game's own form. */
level_line sp_level_line_read(const char *text, size_t size, bool strict);

/*
 * Splits "key value" or "key: value", and returns the value. That has no text if the line is not of
 * this form. A key is letters and hyphens.
 */
level_line sp_level_line_split(const char *text, size_t size, bool strict, level_line *key);

/* Takes the first word off `*rest`. Blanks and commas part words. At the end it is empty. */
level_line sp_level_line_take_word(level_line *rest);

/* Returns whether the line is just `word`, in any case. */
bool sp_level_line_is(level_line line, const char *word);

/* Returns the line without any of the ASCII characters in `set` at either end. */
level_line sp_level_line_trim(level_line line, const char *set);

/* Returns whether any of the ASCII characters in `set` is in the line. */
bool sp_level_line_has(level_line line, const char *set);

/* Returns whether there is a run of three different letters that are not all for drawing. */
bool sp_level_line_has_word(level_line line);

#endif
