/*
 * Characters as a reader counts them, which Unicode calls grapheme clusters: a letter with its
 * marks, an Indic conjunct, a flag, or emoji that are joined into one. Places are offsets in bytes.
 */
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns the code point at `*place` and moves past it: '?' for a bad byte, and 0 at the end. */
uint32_t sp_code_take(const char *text, size_t *place);

/* Returns the end of the character that starts at `place`, or `place` at the end of the text. */
size_t sp_character_after(const char *text, size_t place);

/* Returns the last place before `place` where a character starts, or 0. */
size_t sp_character_before(const char *text, size_t place);

/* Returns the length of as many whole characters as fit in `most` bytes. */
size_t sp_characters_within(const char *text, size_t most);

/* Marks with no letter before them do not count. */
size_t sp_characters_count(const char *text);

/* Returns whether the first character of `text` is meant to be shown as a coloured picture. */
bool sp_character_is_emoji(const char *text);

#endif
