/* The tests' version of the library's allocator, which counts blocks and fails on demand. */
#ifndef TESTS_SUPPORT_HEAP_H
#define TESTS_SUPPORT_HEAP_H

#include <stdbool.h>
#include <stddef.h>

/* Lets `successes` more allocations through and fails the next one, once. */
void heap_fail_after(long successes);

/* Calls off a failure. Returns whether it had already happened. */
bool heap_recover(void);

long heap_blocks(void);
size_t heap_bytes(void);

#endif
