/* The lock-free queue, alone and between two threads. */
#include <limits.h>
#include <sched.h>

#include "base/queue.h"
#include "os/os.h"
#include "support/suite.h"

enum {
    ITEMS = 100000,
    PERIOD = 251 /* Not the capacity, so that a stale slot holds a wrong item. */
};

static void produce(void *queue)
{
    for (int i = 0; i < ITEMS; i++) {
        while (!sp_queue_push(queue, (uint8_t)(i % PERIOD))) {
            sched_yield();
        }
    }
}

START_TEST(it_fills_and_drains_in_order_as_its_counters_wrap)
{
    sp_queue queue;
    sp_queue_init(&queue);
    queue.pushed = UINT_MAX - 9;
    queue.popped = UINT_MAX - 9;
    for (int i = 0; i < SP_QUEUE_CAPACITY; i++) {
        require(sp_queue_push(&queue, (uint8_t)i));
    }
    ck_assert(!sp_queue_push(&queue, 0));
    ck_assert_uint_eq(sp_queue_length(&queue), SP_QUEUE_CAPACITY);
    uint8_t item = 0;
    for (int i = 0; i < SP_QUEUE_CAPACITY; i++) {
        require(sp_queue_peek(&queue, &item) && item == i);
        require(sp_queue_pop(&queue, &item) && item == i);
    }
    ck_assert(!sp_queue_peek(&queue, &item) && !sp_queue_pop(&queue, &item));
}
END_TEST

START_TEST(two_threads_lose_and_reorder_nothing)
{
    sp_queue queue;
    sp_queue_init(&queue);
    os_thread *producer = os_thread_start(produce, &queue);
    require(producer != NULL);
    for (int i = 0; i < ITEMS; i++) {
        uint8_t item = 0;
        while (!sp_queue_pop(&queue, &item)) {
            sched_yield();
        }
        require(item == i % PERIOD);
    }
    os_thread_join(producer);
    ck_assert_uint_eq(sp_queue_length(&queue), 0);
}
END_TEST

SUITE(it_fills_and_drains_in_order_as_its_counters_wrap, two_threads_lose_and_reorder_nothing)
