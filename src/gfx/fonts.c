#include "gfx/fonts.h"

#include <stdlib.h>

#include <SDL_ttf.h>

#include "base/fail.h"
#include "base/macros.h"
#include "base/text.h"
#include "font_files.h"
#include "gfx/hash.h"

enum {
    FACE_COUNT = 32,
    LINE_COUNT = 1024,
    LINE_BYTES = 3 << 20, /* Exceeded only by the lines of a single frame. */
    WIDTH_COUNT = 1024,
    RUN_SIZE = 512,
    UNHINTED_SIZE = 24 /* Hinting is slow, and from this many pixels up it does not show. */
};

/* FONT_FILES has a plain and a bold file for each. */
typedef enum typeface {
    NUNITO,
    INTER
} typeface;

/* A stretch of a line that is all in one typeface. */
typedef struct run {
    typeface family;
    char text[RUN_SIZE];
} run;

/* Resizing a font is slow, so each size and weight in use has its own. */
typedef struct face {
    TTF_Font *font;
    typeface family;
    font_style style;
    uint64_t last_used;
} face;

typedef struct cached_line {
    lettering line;
    uint64_t last_frame; /* 0 in a vacant entry. */
} cached_line;

typedef struct cached_width {
    uint64_t id;
    int width;
} cached_width;

struct fonts {
    face faces[FACE_COUNT];
    uint64_t face_uses;
    cached_line lines[LINE_COUNT];
    size_t line_bytes;
    cached_width widths[WIDTH_COUNT];
    uint64_t frame;
};

fonts *fonts_create(sp_error *error)
{
    fonts *cache = calloc(1, sizeof *cache);
    if (cache == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    if (TTF_Init() != 0) {
        sp_fail(error, SP_ERR_SYSTEM, "cannot start the font engine: %s", TTF_GetError());
        free(cache);
        return NULL;
    }
    cache->frame = 1;
    return cache;
}

void fonts_destroy(fonts *cache)
{
    for (size_t i = 0; i < FACE_COUNT; i++) {
        TTF_CloseFont(cache->faces[i].font);
    }
    for (size_t i = 0; i < LINE_COUNT; i++) {
        free(cache->lines[i].line.coverage);
    }
    free(cache);
    TTF_Quit();
}

static uint64_t style_id(font_style style)
{
    return hash_word(style.bold, (uint64_t)style.outline << 32 | (uint64_t)style.size << 1);
}

static TTF_Font *font_for(fonts *cache, typeface family, font_style style)
{
    face *oldest = cache->faces;
    for (face *f = cache->faces; f < cache->faces + FACE_COUNT; f++) {
        if (f->font != NULL && f->family == family && style_id(f->style) == style_id(style)) {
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

static uint64_t id_of(const char *text, font_style style)
{
    return hash_bytes(style_id(style), text, strlen(text));
}

/* Takes the next run off `*text`, and returns its font. Returns NULL at the end, or on failure. */
static TTF_Font *next_run(fonts *cache, const char **text, font_style style, run *next)
{
    TTF_Font *nunito = font_for(cache, NUNITO, style);
    const size_t left = strlen(*text);
    size_t length = 0;
    while (nunito != NULL && length < left) {
        uint32_t letter = 0;
        const size_t valid = sp_utf8_decode(*text + length, left - length, &letter);
        const size_t size = MAX(valid, 1);
        const typeface family = TTF_GlyphIsProvided32(nunito, letter) ? NUNITO : INTER;
        if (length > 0 && (family != next->family || length + size >= RUN_SIZE)) {
            break;
        }
        next->family = family;
        length += size;
    }
    memcpy(next->text, *text, length);
    next->text[length] = '\0';
    *text += length;
    return length > 0 ? font_for(cache, next->family, style) : NULL;
}

static int width_of(fonts *cache, const char *text, font_style style)
{
    int total = 0;
    run part;
    for (TTF_Font *font; (font = next_run(cache, &text, style, &part)) != NULL;) {
        int width = 0;
        TTF_SizeUTF8(font, part.text, &width, NULL);
        total += width - 2 * style.outline;
    }
    return total;
}

/* Frees the least recently used line of an earlier frame, and returns its entry or NULL. */
static cached_line *evict(fonts *cache)
{
    cached_line *oldest = NULL;
    for (cached_line *entry = cache->lines; entry < cache->lines + LINE_COUNT; entry++) {
        if (entry->last_frame != 0 &&
            entry->last_frame < (oldest != NULL ? oldest->last_frame : cache->frame)) {
            oldest = entry;
        }
    }
    if (oldest != NULL) {
        cache->line_bytes -= (size_t)oldest->line.width * (size_t)oldest->line.height;
        free(oldest->line.coverage);
        *oldest = (cached_line){0};
    }
    return oldest;
}

void fonts_next_frame(fonts *cache)
{
    while (cache->line_bytes > LINE_BYTES && evict(cache) != NULL) {
    }
    cache->frame++;
}

/* Returns the distance from the top of a rendered run to its baseline. */
static int ascent_of(fonts *cache, typeface family, font_style style)
{
    const TTF_Font *solid = font_for(cache, family, (font_style){style.size, 0, style.bold});
    return solid != NULL ? TTF_FontAscent(solid) + style.outline : 0;
}

/* Adds a run to a line, with its corner at `left` and `top`. Returns its width. */
static int paint_run(TTF_Font *font, const char *text, int left, int top, lettering *line)
{
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    if (surface == NULL) {
        return 0;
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
    return MAX(width, 0);
}

static bool render(fonts *cache, const char *text, font_style style, lettering *line)
{
    const TTF_Font *nunito = font_for(cache, NUNITO, style);
    if (nunito == NULL) {
        return false;
    }
    line->height = TTF_FontHeight(nunito) + 2 * style.outline;
    line->ascent = ascent_of(cache, NUNITO, style);
    line->width = width_of(cache, text, style) + 2 * style.outline;
    line->coverage = line->width > 0 ? calloc((size_t)line->width, (size_t)line->height) : NULL;
    if (line->coverage == NULL) {
        return false;
    }
    int left = 0;
    run part;
    for (TTF_Font *font; (font = next_run(cache, &text, style, &part)) != NULL;) {
        const int top = line->ascent - ascent_of(cache, part.family, style);
        const int width = paint_run(font, part.text, left, top, line);
        left += MAX(width - 2 * style.outline, 0);
    }
    return true;
}

const lettering *fonts_render(fonts *cache, const char *text, font_style style)
{
    lettering line = {.id = id_of(text, style)};
    cached_line *vacant = NULL;
    /* Starting from the id's own entry usually finds it at once. */
    for (size_t i = 0; i < LINE_COUNT; i++) {
        cached_line *entry = &cache->lines[(line.id + i) % LINE_COUNT];
        if (entry->last_frame != 0 && entry->line.id == line.id) {
            entry->last_frame = cache->frame;
            return &entry->line;
        }
        vacant = vacant == NULL && entry->last_frame == 0 ? entry : vacant;
    }
    vacant = vacant != NULL ? vacant : evict(cache);
    if (vacant == NULL || !render(cache, text, style, &line)) {
        return NULL;
    }
    *vacant = (cached_line){line, cache->frame};
    cache->line_bytes += (size_t)line.width * (size_t)line.height;
    return &vacant->line;
}

int fonts_measure(fonts *cache, const char *text, font_style style)
{
    style.outline = 0;
    const uint64_t id = id_of(text, style);
    cached_width *entry = &cache->widths[id % WIDTH_COUNT];
    if (entry->id != id) {
        *entry = (cached_width){id, width_of(cache, text, style)};
    }
    return entry->width;
}
