#include "gfx/bundled_fonts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include <SDL_ttf.h>

#include "base/fail.h"
#include "base/macros.h"
#include "font_files.h"

enum {
    FACE_COUNT = 32,
    UNHINTED_SIZE = 24 /* Hinting is slow, and from this many pixels up it does not show. */
};

/* Resizing a font is slow, so each size and weight in use has its own. */
typedef struct face {
    TTF_Font *font;
    typeface family;
    font_style style;
    uint64_t last_used;
} face;

struct bundled_fonts {
    face faces[FACE_COUNT];
    uint64_t face_uses;
};

bundled_fonts *bundled_fonts_create(sp_error *error)
{
    bundled_fonts *cache = calloc(1, sizeof *cache);
    if (cache == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    if (TTF_Init() != 0) {
        sp_fail(error, SP_ERR_SYSTEM, "cannot start the font engine: %s", TTF_GetError());
        free(cache);
        return NULL;
    }
    return cache;
}

void bundled_fonts_destroy(bundled_fonts *cache)
{
    for (size_t i = 0; i < FACE_COUNT; i++) {
        TTF_CloseFont(cache->faces[i].font);
    }
    free(cache);
    TTF_Quit();
}

static bool same_style(font_style a, font_style b)
{
    return a.size == b.size && a.outline == b.outline && a.bold == b.bold;
}

static TTF_Font *font_for(bundled_fonts *cache, typeface family, font_style style)
{
    face *oldest = cache->faces;
    for (face *f = cache->faces; f < cache->faces + FACE_COUNT; f++) {
        if (f->font != NULL && f->family == family && same_style(f->style, style)) {
            f->last_used = ++cache->face_uses;
            return f->font;
        }
        oldest = f->last_used < oldest->last_used ? f : oldest;
    }
    TTF_CloseFont(oldest->font);
    const embedded_file *file = &FONT_FILES[2 * family + style.bold];
    TTF_Font *font =
        TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, style.size);
    if (font != NULL) {
        TTF_SetFontHinting(font, style.size < UNHINTED_SIZE ? TTF_HINTING_LIGHT : TTF_HINTING_NONE);
        TTF_SetFontOutline(font, style.outline);
    }
    *oldest = (face){font, family, style, ++cache->face_uses};
    return font;
}

bool bundled_fonts_have(bundled_fonts *cache, typeface family, font_style style, uint32_t code)
{
    TTF_Font *font = font_for(cache, family, style);
    return font != NULL && TTF_GlyphIsProvided32(font, code);
}

/* Returns the distance from the top of rendered text to its baseline. */
static int ascent_of(bundled_fonts *cache, typeface family, font_style style)
{
    const TTF_Font *solid = font_for(cache, family, (font_style){style.size, 0, style.bold});
    return solid != NULL ? TTF_FontAscent(solid) + style.outline : 0;
}

lettering bundled_fonts_empty_line(bundled_fonts *cache, font_style style)
{
    const TTF_Font *nunito = font_for(cache, TYPEFACE_NUNITO, style);
    const int height = nunito != NULL ? TTF_FontHeight(nunito) + 2 * style.outline : 0;
    return (lettering){.height = height, .ascent = ascent_of(cache, TYPEFACE_NUNITO, style)};
}

static const char *terminated(bundled_text part, char copy[BUNDLED_TEXT_SIZE])
{
    assert(part.length < BUNDLED_TEXT_SIZE);
    memcpy(copy, part.text, part.length);
    copy[part.length] = '\0';
    return copy;
}

int bundled_fonts_width(bundled_fonts *cache, bundled_text part)
{
    char text[BUNDLED_TEXT_SIZE];
    TTF_Font *font = font_for(cache, part.family, part.style);
    int width = 0;
    if (font != NULL) {
        TTF_SizeUTF8(font, terminated(part, text), &width, NULL);
    }
    return MAX(width - 2 * part.style.outline, 0);
}

void bundled_fonts_paint(bundled_fonts *cache, bundled_text part, int left, lettering *line)
{
    char text[BUNDLED_TEXT_SIZE];
    const SDL_Color white = {255, 255, 255, 255};
    const int top = line->ascent - ascent_of(cache, part.family, part.style);
    TTF_Font *font = font_for(cache, part.family, part.style);
    SDL_Surface *surface =
        font != NULL ? TTF_RenderUTF8_Blended(font, terminated(part, text), white) : NULL;
    if (surface == NULL) {
        return;
    }
    const int width = MIN(surface->w, line->width - left);
    for (int y = MAX(-top, 0); y < MIN(surface->h, line->height - top); y++) {
        const uint32_t *from = surface->pixels;
        from += (size_t)y * (size_t)surface->pitch / sizeof *from;
        uint8_t *to = line->coverage + (size_t)(top + y) * (size_t)line->width;
        for (int x = 0; x < width; x++) {
            to[left + x] = MAX(to[left + x], (uint8_t)(from[x] >> 24));
        }
    }
    SDL_FreeSurface(surface);
}
