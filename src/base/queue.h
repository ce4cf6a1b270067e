/*
 * A bounded, lock-free queue of bytes for one producer and one consumer, which may be different
 * threads. Each side writes only its own counter, so no operation ever waits or retries.
 */
#ifndef BASE_QUEUE_H
#define BASE_QUEUE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    SP_QUEUE_CAPACITY = 256
};

typedef struct sp_queue {
    /* The items lie between the counters to keep those on different cache lines. */
    atomic_uint pushed;
    uint8_t items[SP_QUEUE_CAPACITY];
    atomic_uint popped;
} sp_queue;

void sp_queue_init(sp_queue *queue);

/* For the producer. Returns false if the queue is full. */
bool sp_queue_push(sp_queue *queue, uint8_t item);

/* For the consumer. Both return false if the queue is empty. */
bool sp_queue_peek(const sp_queue *queue, uint8_t *item);
bool sp_queue_pop(sp_queue *queue, uint8_t *item);

/* For either side. The other side may change it at once. */
unsigned sp_queue_length(const sp_queue *queue);

#endif
