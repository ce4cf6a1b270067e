#include "gfx/fonts.h"

#include <stdlib.h>

#include "base/fail.h"
#include "gfx/hash.h"

enum {
    LINE_COUNT = 1024,
    LINE_BYTES = 3 << 20, /* Exceeded only by the lines of a single frame. */
    WIDTH_COUNT = 1024
};

typedef struct cached_line {
    lettering line;
    uint64_t last_frame; /* 0 in a vacant entry. */
} cached_line;

typedef struct cached_width {
    uint64_t id;
    int width;
} cached_width;

struct fonts {
    typesetter *setter;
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
    cache->setter = typesetter_create(error);
    if (cache->setter == NULL) {
        free(cache);
        return NULL;
    }
    cache->frame = 1;
    return cache;
}

static size_t bytes_of(const lettering *line)
{
    const size_t depth = 1 + (line->emoji.pixels != NULL ? sizeof *line->emoji.pixels : 0);
    return (size_t)line->width * (size_t)line->height * depth;
}

static void release(lettering *line)
{
    free(line->coverage);
    bitmap_release(&line->emoji);
}

void fonts_destroy(fonts *cache)
{
    for (size_t i = 0; i < LINE_COUNT; i++) {
        release(&cache->lines[i].line);
    }
    typesetter_destroy(cache->setter);
    free(cache);
}

typesetter *fonts_typesetter(fonts *cache)
{
    return cache->setter;
}

static uint64_t style_id(font_style style)
{
    return hash_word(style.bold, (uint64_t)style.outline << 32 | (uint64_t)style.size << 1);
}

static uint64_t id_of(const char *text, font_style style)
{
    return hash_bytes(style_id(style), text, strlen(text));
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
        cache->line_bytes -= bytes_of(&oldest->line);
        release(&oldest->line);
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
    if (vacant == NULL || !typeset_render(cache->setter, text, style, &line)) {
        return NULL;
    }
    *vacant = (cached_line){line, cache->frame};
    cache->line_bytes += bytes_of(&line);
    return &vacant->line;
}

int fonts_measure(fonts *cache, const char *text, font_style style)
{
    style.outline = 0;
    const uint64_t id = id_of(text, style);
    cached_width *entry = &cache->widths[id % WIDTH_COUNT];
    if (entry->id != id) {
        *entry = (cached_width){id, typeset_width(cache->setter, text, style)};
    }
    return entry->width;
}
