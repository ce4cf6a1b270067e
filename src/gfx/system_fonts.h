/* The system's fonts that are in use. Nothing is read until the first letter is asked for. */
#ifndef GFX_SYSTEM_FONTS_H
#define GFX_SYSTEM_FONTS_H

#include "gfx/system_face.h"

typedef struct system_fonts system_fonts;

/* Returns NULL without memory. */
system_fonts *system_fonts_create(void);
void system_fonts_destroy(system_fonts *cache);

/*
 * Returns what suits the Chinese characters of a line: by its other letters, or else by the locale.
 */
font_taste system_fonts_taste(const char *line);

/* Returns a face that has a code point and lasts as long as the cache, or NULL if there is none. */
system_face *system_fonts_find(system_fonts *cache, uint32_t code, font_taste taste);

#endif
