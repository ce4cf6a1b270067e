#include "gfx/fonts.h"

#include <stdlib.h>

#include <SDL_ttf.h>

#include "base/fail.h"
#include "font_files.h"
#include "gfx/hash.h"

enum {
    FACE_COUNT = 16,
    LINE_COUNT = 1024,
    LINE_BYTES = 3 << 20, /* Exceeded only by the lines of a single frame. */
    WIDTH_COUNT = 1024
};

/* Resizing a font is slow, so each size and weight in use has its own. */
typedef struct face {
    TTF_Font *font;
    int size;
    bool bold;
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

static TTF_Font *font_for(fonts *cache, int size, bool bold)
{
    face *oldest = cache->faces;
    for (face *f = cache->faces; f < cache->faces + FACE_COUNT; f++) {
        if (f->font != NULL && f->size == size && f->bold == bold) {
            f->last_used = ++cache->face_uses;
            return f->font;
        }
        oldest = f->last_used < oldest->last_used ? f : oldest;
    }
    TTF_CloseFont(oldest->font);
    const embedded_file *file = &FONT_FILES[bold];
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1, size);
    if (font != NULL) {
        TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *oldest = (face){font, size, bold, ++cache->face_uses};
    return font;
}

static uint64_t id_of(const char *text, int size, bool bold)
{
    return hash_bytes(hash_word(bold, (uint64_t)size << 1), text, strlen(text));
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

static bool render(TTF_Font *font, const char *text, lettering *line)
{
    SDL_Surface *surface = TTF_RenderUTF8_Blended(font, text, (SDL_Color){255, 255, 255, 255});
    if (surface == NULL) {
        return false;
    }
    uint8_t *coverage = malloc((size_t)surface->w * (size_t)surface->h);
    if (coverage != NULL) {
        *line = (lettering){line->id, coverage, surface->w, surface->h, TTF_FontAscent(font)};
        const uint32_t *row = surface->pixels;
        for (int y = 0; y < surface->h; y++, row += (size_t)surface->pitch / sizeof *row) {
            for (int x = 0; x < surface->w; x++) {
                *coverage++ = (uint8_t)(row[x] >> 24);
            }
        }
    }
    SDL_FreeSurface(surface);
    return coverage != NULL;
}

const lettering *fonts_render(fonts *cache, const char *text, int size, bool bold)
{
    lettering line = {.id = id_of(text, size, bold)};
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
    TTF_Font *font = font_for(cache, size, bold);
    if (vacant == NULL || font == NULL || !render(font, text, &line)) {
        return NULL;
    }
    *vacant = (cached_line){line, cache->frame};
    cache->line_bytes += (size_t)line.width * (size_t)line.height;
    return &vacant->line;
}

int fonts_measure(fonts *cache, const char *text, int size, bool bold)
{
    const uint64_t id = id_of(text, size, bold);
    cached_width *entry = &cache->widths[id % WIDTH_COUNT];
    if (entry->id != id) {
        *entry = (cached_width){.id = id};
        TTF_Font *font = font_for(cache, size, bold);
        if (font != NULL) {
            TTF_SizeUTF8(font, text, &entry->width, NULL);
        }
    }
    return entry->width;
}
