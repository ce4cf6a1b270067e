#include "base/alloc.h"

#include <stdint.h>
#include <stdlib.h>

void *sp_alloc(size_t count, size_t size)
{
    return calloc(count > 0 ? count : 1, size);
}

void *sp_resize(void *block, size_t count, size_t size)
{
    if (count > SIZE_MAX / size) {
        return NULL;
    }
    return realloc(block, (count > 0 ? count : 1) * size);
}

void sp_free(void *block)
{
    free(block);
}
