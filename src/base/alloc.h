/* The library's only way to the heap, so that tests can link a version that fails on demand. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>
#include <string.h>

/* Returns `count` zeroed items, or NULL. A count of zero is fine. */
void *sp_alloc(size_t count, size_t size);

/* Resizes `block` to `count` items. On failure it returns NULL and `block` is untouched. */
void *sp_resize(void *block, size_t count, size_t size);

void sp_free(void *block);

/* Returns a copy of `count` items, or NULL. With a count of zero `items` may be NULL. */
static inline void *sp_duplicate(const void *items, size_t count, size_t size)
{
    void *copy = sp_alloc(count, size);
    return copy != NULL && count > 0 ? memcpy(copy, items, count * size) : copy;
}

/*
 * Returns room for `capacity` items, which begins with a copy of `count` and is not cleared. It is
 * NULL if `items` is, or on failure.
 */
static inline void *sp_duplicate_part(const void *items, size_t count, size_t capacity, size_t size)
{
    void *copy = items != NULL ? sp_resize(NULL, capacity, size) : NULL;
    return copy != NULL ? memcpy(copy, items, count * size) : NULL;
}

#endif
