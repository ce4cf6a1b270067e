/*
 * Which way the parts of a line read. The line itself is English and reads rightwards, but a name
 * within it may not.
 */
#ifndef GFX_DIRECTION_H
#define GFX_DIRECTION_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Returns, for the caller to free, a level at each byte of `text` where a code point starts. Odd
 * levels read leftwards, and higher ones lie within lower ones. Returns NULL if all read
 * rightwards, or without memory.
 */
uint8_t *direction_levels(const char *text);

/* Returns whether `text` has letters, and all of them read leftwards. */
bool direction_is_leftwards(const char *text);

#endif
