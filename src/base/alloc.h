/* The library's only way to the heap, so that tests can link a version that fails on demand. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>

/* Returns `count` zeroed items, or NULL. A count of zero is fine. */
void *sp_alloc(size_t count, size_t size);

/* Resizes `block` to `count` items. On failure it returns NULL and `block` is untouched. */
void *sp_resize(void *block, size_t count, size_t size);

void sp_free(void *block);

#endif
