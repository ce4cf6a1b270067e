#include "os/os.h"

#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "os/system.h"

int os_core_count(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}

struct os_thread {
    pthread_t id;
    void (*run)(void *context);
    void *context;
};

static void *enter_thread(void *argument)
{
    const os_thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

static bool create(os_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    const bool created = pthread_attr_setstacksize(&attributes, OS_STACK_SIZE) == 0 &&
                         pthread_create(&thread->id, &attributes, enter_thread, thread) == 0;
    pthread_attr_destroy(&attributes);
    return created;
}

os_thread *os_thread_start(void (*run)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    *thread = (os_thread){.run = run, .context = context};
    if (!create(thread)) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread)
{
    pthread_join(thread->id, NULL);
    free(thread);
}
