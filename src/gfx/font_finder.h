/* Which of the system's font files has a letter. Each system has its own font_finder.c. */
#ifndef GFX_FONT_FINDER_H
#define GFX_FONT_FINDER_H

#include <stdbool.h>
#include <stdint.h>

/*
 * Which font is best when several have a letter. Each region draws Chinese characters its own way.
 */
typedef enum font_taste {
    TASTE_SIMPLIFIED_CHINESE,
    TASTE_TRADITIONAL_CHINESE,
    TASTE_JAPANESE,
    TASTE_KOREAN,
    TASTE_EMOJI,
    TASTE_COUNT
} font_taste;

typedef struct font_file {
    const char *path; /* It lasts as long as the finder. NULL if no font has the letter. */
    int index;        /* Of the face within the file, as FreeType takes it. */
} font_file;

typedef struct font_finder font_finder;

/* This may be slow. Returns NULL on failure. Finders share nothing, so each thread may have one. */
font_finder *font_finder_create(void);
void font_finder_destroy(font_finder *finder);

/* Prefers bold faces without serifs, which suit the bundled ones. */
font_file font_finder_find(font_finder *finder, uint32_t code, font_taste taste);

#endif
