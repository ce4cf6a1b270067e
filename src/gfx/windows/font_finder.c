/* Looks through the fonts that come with Windows. */
#include "gfx/font_finder.h"

#include <stdio.h>
#include <stdlib.h>

#include <hb.h>

#include "base/macros.h"

enum {
    PATH_SIZE = 320,
    NO_TASTE = TASTE_COUNT
};

/* Those that suit the taste are tried first, and then all, in this order. */
static const struct {
    const char *name;
    int taste;
} FILES[] = {
    {"segoeuib.ttf", NO_TASTE}, /* Arabic, Armenian, Georgian and Hebrew. */
    {"NirmalaB.ttf", NO_TASTE}, /* The scripts of India and Sri Lanka. */
    {"Nirmala.ttc", NO_TASTE},  /* The same, on later releases. */
    {"LeelaUIb.ttf", NO_TASTE}, /* Khmer, Lao and Thai. */
    {"msyhbd.ttc", TASTE_SIMPLIFIED_CHINESE},
    {"msjhbd.ttc", TASTE_TRADITIONAL_CHINESE},
    {"YuGothB.ttc", TASTE_JAPANESE},
    {"malgunbd.ttf", TASTE_KOREAN},
    {"ebrimabd.ttf", NO_TASTE}, /* The scripts of Africa. */
    {"gadugib.ttf", NO_TASTE},  /* Cherokee and Canadian syllabics. */
    {"mmrtextb.ttf", NO_TASTE}, /* Burmese. */
    {"himalaya.ttf", NO_TASTE}, /* Tibetan. */
    {"monbaiti.ttf", NO_TASTE}, /* Mongolian. */
    {"mvboli.ttf", NO_TASTE},   /* Thaana. */
    {"seguisym.ttf", NO_TASTE},
    {"seguiemj.ttf", TASTE_EMOJI},
    {"seguihis.ttf", NO_TASTE},
    {"arialbd.ttf", NO_TASTE},
    {"tahomabd.ttf", NO_TASTE},
    {"simsun.ttc", NO_TASTE},
    {"simsunb.ttf", NO_TASTE}, /* Rare Chinese characters. */
};

struct font_finder {
    char paths[COUNT_OF(FILES)][PATH_SIZE];
    hb_font_t *fonts[COUNT_OF(FILES)]; /* Each is opened when first needed. */
};

font_finder *font_finder_create(void)
{
    const char *windows = getenv("WINDIR");
    font_finder *finder = windows != NULL ? calloc(1, sizeof *finder) : NULL;
    for (size_t i = 0; finder != NULL && i < COUNT_OF(FILES); i++) {
        snprintf(finder->paths[i], PATH_SIZE, "%s/Fonts/%s", windows, FILES[i].name);
    }
    return finder;
}

void font_finder_destroy(font_finder *finder)
{
    for (size_t i = 0; finder != NULL && i < COUNT_OF(FILES); i++) {
        hb_font_destroy(finder->fonts[i]);
    }
    free(finder);
}

/* A file that is missing opens as a font with no letters. */
static bool has(font_finder *finder, size_t file, uint32_t code)
{
    if (finder->fonts[file] == NULL) {
        hb_blob_t *bytes = hb_blob_create_from_file(finder->paths[file]);
        hb_face_t *face = hb_face_create(bytes, 0);
        finder->fonts[file] = hb_font_create(face);
        hb_face_destroy(face);
        hb_blob_destroy(bytes);
    }
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(finder->fonts[file], code, &glyph);
}

font_file font_finder_find(font_finder *finder, uint32_t code, font_taste taste)
{
    for (int any = 0; any <= 1; any++) {
        for (size_t i = 0; i < COUNT_OF(FILES); i++) {
            if ((any || FILES[i].taste == (int)taste) && has(finder, i, code)) {
                return (font_file){finder->paths[i], 0};
            }
        }
    }
    return (font_file){0};
}
