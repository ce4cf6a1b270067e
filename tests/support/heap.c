#include "support/heap.h"

#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

typedef union header {
    size_t bytes;
    max_align_t alignment;
} header;

static atomic_long until_failure = -1;
static atomic_long blocks;
static atomic_size_t bytes;

void heap_fail_after(long successes)
{
    until_failure = successes;
}

bool heap_recover(void)
{
    return atomic_exchange(&until_failure, -1) < 0;
}

long heap_blocks(void)
{
    return blocks;
}

size_t heap_bytes(void)
{
    return bytes;
}

void *sp_alloc(size_t count, size_t size)
{
    if (until_failure-- == 0 || count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    header *block = calloc(1, sizeof *block + count * size);
    if (block == NULL) {
        return NULL;
    }
    block->bytes = count * size;
    blocks++;
    bytes += block->bytes;
    return block + 1;
}

/* It always moves the block, to expose any pointer that was kept into the old one. */
void *sp_resize(void *block, size_t count, size_t size)
{
    void *moved = sp_alloc(count, size);
    if (moved != NULL && block != NULL) {
        const size_t old = ((header *)block - 1)->bytes;
        memcpy(moved, block, old < count * size ? old : count * size);
        sp_free(block);
    }
    return moved;
}

void sp_free(void *block)
{
    if (block != NULL) {
        header *start = (header *)block - 1;
        blocks--;
        bytes -= start->bytes;
        free(start);
    }
}
