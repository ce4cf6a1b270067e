/* Reading the words on a line of an asset, such as a world or a table of the wardrobe. */
#ifndef UI_WORDS_H
#define UI_WORDS_H

#include "base/lines.h"
#include "gfx/geometry.h"

enum {
    WORDS_LINE_SIZE = 192
};

/* Copies the current line, as far as any comment. Returns whether it has a word. */
bool words_take_line(const sp_lines *lines, char line[WORDS_LINE_SIZE]);

/* Copies the next word and moves past it. Fails at the end of the line, or if it is too long. */
bool words_read(const char **cursor, char *word, size_t size);

/* Reads RRGGBB, or AARRGGBB. */
bool words_read_color(const char **cursor, color *paint);

/* Returns whether only blanks are left. */
bool words_ended(const char *cursor);

#endif
