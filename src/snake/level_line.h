/* What one line of a level file is, judged without its neighbours. */
#ifndef SNAKE_LEVEL_LINE_H
#define SNAKE_LEVEL_LINE_H

#include <stddef.h>

typedef enum level_line_kind {
    LEVEL_LINE_NOTE, /* A comment, or nothing. */
    LEVEL_LINE_TITLE,
    LEVEL_LINE_QUOTA,
    LEVEL_LINE_ROW /* Anything else, so it may hold characters that no picture can. */
} level_line_kind;

typedef struct level_line {
    level_line_kind kind;
    const char *text; /* The row or the setting's value, without the blanks round it. */
    size_t size;
} level_line;

level_line sp_level_line_read(const char *text, size_t size);

/* Returns the place of a letter in the alphabet, from 0 and in either case, or else -1. */
int sp_level_letter(char c);

#endif
