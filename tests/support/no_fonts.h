/* A system with no fonts. It must be set up before any text is drawn. */
#ifndef TESTS_SUPPORT_NO_FONTS_H
#define TESTS_SUPPORT_NO_FONTS_H

#include "store/folder.h"

/* Hides the system's fonts from this process, until the folder is given to no_fonts_end(). */
folder no_fonts_begin(void);

/* Returns whether anything has looked for a font. */
bool no_fonts_end(const folder *f);

#endif
