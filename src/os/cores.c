#include "os/os.h"

#include "base/macros.h"

enum {
    MOST_EXTRA_THREADS = 3
};

void os_run_on_cores(void (*run)(void *context), void *context)
{
    os_thread *others[MOST_EXTRA_THREADS];
    const int count = MIN(os_core_count() - 1, MOST_EXTRA_THREADS);
    for (int i = 0; i < count; i++) {
        others[i] = os_thread_start(run, context);
    }
    run(context);
    for (int i = 0; i < count; i++) {
        if (others[i] != NULL) {
            os_thread_join(others[i]);
        }
    }
}
