#include "gfx/sprites.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include <SDL_image.h>

#include "base/fail.h"
#include "gfx/hash.h"
#include "sprite_files.h"

typedef struct cached_bitmap {
    bitmap image;
    uint64_t last_frame; /* 0 in a vacant entry. */
} cached_bitmap;

/* A bitmap that has its size, and is yet to be drawn. */
typedef struct order {
    const embedded_file *file;
    bitmap *image;
} order;

struct sprites {
    cached_bitmap entries[SPRITE_CACHE_COUNT];
    order orders[SPRITE_CACHE_COUNT];
    size_t order_count;
    atomic_size_t next_order;
    size_t bytes;
    uint64_t frame;
};

static const embedded_file *find_file(const char *name)
{
    for (size_t i = 0; i < SPRITE_FILES_COUNT; i++) {
        if (strcmp(SPRITE_FILES[i].name, name) == 0) {
            return &SPRITE_FILES[i];
        }
    }
    return NULL;
}

bool sprite_exists(const char *name)
{
    return find_file(name) != NULL;
}

sprites *sprites_create(sp_error *error)
{
    sprites *cache = calloc(1, sizeof *cache);
    if (cache == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    cache->frame = 1;
    return cache;
}

void sprites_destroy(sprites *cache)
{
    for (size_t i = 0; cache != NULL && i < SPRITE_CACHE_COUNT; i++) {
        bitmap_release(&cache->entries[i].image);
    }
    free(cache);
}

size_t sprites_size(const sprites *cache)
{
    return cache->bytes;
}

static size_t size_of(const bitmap *image)
{
    return (size_t)image->width * (size_t)image->height * sizeof *image->pixels;
}

/* Frees the least recently used bitmap of an earlier frame, and returns its entry or NULL. */
static cached_bitmap *evict(sprites *cache)
{
    cached_bitmap *oldest = NULL;
    uint64_t oldest_frame = cache->frame;
    for (size_t i = 0; i < SPRITE_CACHE_COUNT; i++) {
        if (cache->entries[i].last_frame != 0 && cache->entries[i].last_frame < oldest_frame) {
            oldest = &cache->entries[i];
            oldest_frame = oldest->last_frame;
        }
    }
    if (oldest != NULL) {
        cache->bytes -= size_of(&oldest->image);
        bitmap_release(&oldest->image);
        oldest->last_frame = 0;
    }
    return oldest;
}

void sprites_next_frame(sprites *cache)
{
    sprites_draw_ordered(cache); /* In case the last frame was never finished. */
    cache->order_count = 0;
    cache->next_order = 0;
    while (cache->bytes > SPRITE_CACHE_BYTES && evict(cache) != NULL) {
    }
    cache->frame++;
}

/*
 * SDL2_image before 2.6 takes the size only from the file. So the size is written at the end of the
 * root tag, where it overrides any other.
 */
static SDL_Surface *draw_svg(const embedded_file *file, int width, int height)
{
    const char *source = (const char *)file->bytes;
    const char *root = strstr(source, "<svg");
    const char *rest = root != NULL ? strchr(root, '>') : NULL;

    const size_t capacity = file->size + 80;
    char *text = rest != NULL ? malloc(capacity) : NULL;
    if (text == NULL) {
        return NULL;
    }
    const int length =
        snprintf(text, capacity, "%.*s width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\"%s",
                 (int)(rest - source), source, width, height, rest);
    SDL_Surface *drawn = IMG_LoadTyped_RW(SDL_RWFromConstMem(text, length), 1, "SVG");
    free(text);
    return drawn;
}

static void render(const embedded_file *file, bitmap *image)
{
    SDL_Surface *drawn = draw_svg(file, image->width, image->height);
    if (drawn != NULL && drawn->w == image->width && drawn->h == image->height) {
        bitmap_load(image, drawn->pixels, (size_t)drawn->pitch);
    }
    SDL_FreeSurface(drawn);
}

size_t sprites_ordered(const sprites *cache)
{
    return cache->order_count - cache->next_order;
}

void sprites_draw_ordered(sprites *cache)
{
    size_t taken = cache->next_order;
    while (taken < cache->order_count) {
        if (atomic_compare_exchange_weak(&cache->next_order, &taken, taken + 1)) {
            render(cache->orders[taken].file, cache->orders[taken].image);
            taken++;
        }
    }
}

const bitmap *sprites_order(sprites *cache, const char *name, int width, int height)
{
    assert(width > 0 && width <= SPRITE_MAX_SIDE && height > 0 && height <= SPRITE_MAX_SIDE);
    const uint64_t size = hash_word(0, (uint64_t)width << 32 | (uint64_t)height);
    bitmap image = {.id = hash_bytes(size, name, strlen(name)), .width = width, .height = height};
    cached_bitmap *vacant = NULL;
    /* Starting from the id's own entry usually finds it at once. */
    for (size_t i = 0; i < SPRITE_CACHE_COUNT; i++) {
        cached_bitmap *entry = &cache->entries[(image.id + i) % SPRITE_CACHE_COUNT];
        if (entry->last_frame != 0 && entry->image.id == image.id) {
            entry->last_frame = cache->frame;
            return &entry->image;
        }
        vacant = vacant == NULL && entry->last_frame == 0 ? entry : vacant;
    }
    const embedded_file *file = find_file(name);
    vacant = vacant == NULL && file != NULL ? evict(cache) : vacant;
    if (file == NULL || vacant == NULL) {
        return NULL;
    }
    *vacant = (cached_bitmap){image, cache->frame};
    cache->bytes += size_of(&image);
    cache->orders[cache->order_count++] = (order){file, &vacant->image};
    return &vacant->image;
}

const bitmap *sprites_render(sprites *cache, const char *name, int width, int height)
{
    const bitmap *image = sprites_order(cache, name, width, height);
    sprites_draw_ordered(cache);
    return image != NULL && image->pixels != NULL ? image : NULL;
}
