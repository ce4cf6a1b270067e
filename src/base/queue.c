#include "base/queue.h"

_Static_assert(ATOMIC_INT_LOCK_FREE == 2, "the counters must be lock-free");
_Static_assert((SP_QUEUE_CAPACITY & (SP_QUEUE_CAPACITY - 1)) == 0,
               "the counters wrap round, so the capacity must be a power of two");

void sp_queue_init(sp_queue *queue)
{
    atomic_init(&queue->pushed, 0);
    atomic_init(&queue->popped, 0);
}

bool sp_queue_push(sp_queue *queue, uint8_t item)
{
    const unsigned pushed = atomic_load_explicit(&queue->pushed, memory_order_relaxed);
    /* Acquire: the consumer has finished reading a slot before it is written again. */
    if (pushed - atomic_load_explicit(&queue->popped, memory_order_acquire) == SP_QUEUE_CAPACITY) {
        return false;
    }
    queue->items[pushed % SP_QUEUE_CAPACITY] = item;
    atomic_store_explicit(&queue->pushed, pushed + 1, memory_order_release);
    return true;
}

bool sp_queue_peek(const sp_queue *queue, uint8_t *item)
{
    const unsigned popped = atomic_load_explicit(&queue->popped, memory_order_relaxed);
    /* Acquire: the producer has finished writing a slot before it is read. */
    if (atomic_load_explicit(&queue->pushed, memory_order_acquire) == popped) {
        return false;
    }
    *item = queue->items[popped % SP_QUEUE_CAPACITY];
    return true;
}

bool sp_queue_pop(sp_queue *queue, uint8_t *item)
{
    if (!sp_queue_peek(queue, item)) {
        return false;
    }
    const unsigned popped = atomic_load_explicit(&queue->popped, memory_order_relaxed);
    atomic_store_explicit(&queue->popped, popped + 1, memory_order_release);
    return true;
}

unsigned sp_queue_length(const sp_queue *queue)
{
    const unsigned popped = atomic_load_explicit(&queue->popped, memory_order_acquire);
    return atomic_load_explicit(&queue->pushed, memory_order_acquire) - popped;
}
