/* Asks fontconfig. */
#include "gfx/font_finder.h"

#include <stdlib.h>
#include <string.h>

#include <fontconfig/fontconfig.h>

static const char *const PATTERNS[TASTE_COUNT] = {
    [TASTE_SIMPLIFIED_CHINESE] = "sans-serif:bold:lang=zh-cn",
    [TASTE_TRADITIONAL_CHINESE] = "sans-serif:bold:lang=zh-tw",
    [TASTE_JAPANESE] = "sans-serif:bold:lang=ja",
    [TASTE_KOREAN] = "sans-serif:bold:lang=ko",
    [TASTE_EMOJI] = "emoji:color=true:lang=und-zsye"};

struct font_finder {
    FcConfig *config;
    FcFontSet *ranked[TASTE_COUNT]; /* Each is made when first needed. */
};

font_finder *font_finder_create(void)
{
    font_finder *finder = calloc(1, sizeof *finder);
    if (finder != NULL && (finder->config = FcInitLoadConfigAndFonts()) == NULL) {
        free(finder);
        return NULL;
    }
    return finder;
}

void font_finder_destroy(font_finder *finder)
{
    if (finder == NULL) {
        return;
    }
    for (size_t i = 0; i < TASTE_COUNT; i++) {
        if (finder->ranked[i] != NULL) {
            FcFontSetDestroy(finder->ranked[i]);
        }
    }
    FcConfigDestroy(finder->config);
    free(finder);
}

static FcFontSet *rank(FcConfig *config, font_taste taste)
{
    FcPattern *pattern = FcNameParse((const FcChar8 *)PATTERNS[taste]);
    if (pattern == NULL) {
        return NULL;
    }
    FcConfigSubstitute(config, pattern, FcMatchPattern);
    FcDefaultSubstitute(pattern);
    FcResult result = FcResultNoMatch;
    FcFontSet *ranked = FcFontSort(config, pattern, FcFalse, NULL, &result);
    FcPatternDestroy(pattern);
    return ranked;
}

static const char *text_of(const FcPattern *font, const char *property)
{
    FcChar8 *text = NULL;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch ? (const char *)text : "";
}

/* HarfBuzz reads only OpenType, in its two formats. */
static bool can_draw(const FcPattern *font, uint32_t code)
{
    FcCharSet *letters = NULL;
    return FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
           FcCharSetHasChar(letters, code) &&
           (strcmp(text_of(font, FC_FONTFORMAT), "TrueType") == 0 ||
            strcmp(text_of(font, FC_FONTFORMAT), "CFF") == 0);
}

font_file font_finder_find(font_finder *finder, uint32_t code, font_taste taste)
{
    if (finder->ranked[taste] == NULL) {
        finder->ranked[taste] = rank(finder->config, taste);
    }
    const FcFontSet *ranked = finder->ranked[taste];
    for (int i = 0; ranked != NULL && i < ranked->nfont; i++) {
        if (can_draw(ranked->fonts[i], code)) {
            font_file file = {text_of(ranked->fonts[i], FC_FILE), 0};
            FcPatternGetInteger(ranked->fonts[i], FC_INDEX, 0, &file.index);
            return file;
        }
    }
    return (font_file){0};
}
