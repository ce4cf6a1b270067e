/* One of the system's fonts: HarfBuzz shapes text in it, and FreeType draws the glyphs. */
#ifndef GFX_SYSTEM_FACE_H
#define GFX_SYSTEM_FACE_H

#include "gfx/font_finder.h"
#include "gfx/lettering.h"

typedef struct system_face system_face;

/*
 * The bytes from `start` to `end` of a line, in one script. Their neighbours affect their shapes.
 */
typedef struct system_text {
    system_face *face;
    font_style style;
    const char *line;
    size_t start, end;
    bool leftwards;
} system_text;

/* Returns NULL if the file cannot be read as a font. */
system_face *system_face_open(font_file file);
void system_face_close(system_face *face);

bool system_face_has(const system_face *face, uint32_t code);

/* Returns how many pixels the text before `place` takes. */
int system_face_advance(system_text part, size_t place);

/*
 * Adds to a line's coverage, from the column `left` on. Coloured glyphs go to `*rgba` instead, four
 * bytes a pixel, which is allocated for the first of them. They have no outline.
 */
void system_face_paint(system_text part, int left, lettering *line, uint8_t **rgba);

#endif
