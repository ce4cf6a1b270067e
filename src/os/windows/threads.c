#include "os/os.h"

#include <stdlib.h>

#include "os/system.h"
#include "os/windows/win32.h"

int os_core_count(void)
{
    const DWORD cores = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores > 0 ? (int)cores : 1;
}

struct os_thread {
    HANDLE handle;
    void (*run)(void *context);
    void *context;
};

static DWORD WINAPI enter_thread(void *argument)
{
    const os_thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

os_thread *os_thread_start(void (*run)(void *context), void *context)
{
    os_thread *thread = malloc(sizeof *thread);
    if (thread == NULL) {
        return NULL;
    }
    *thread = (os_thread){.run = run, .context = context};
    thread->handle = CreateThread(NULL, OS_STACK_SIZE, enter_thread, thread,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle == NULL) {
        free(thread);
        return NULL;
    }
    return thread;
}

void os_thread_join(os_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}
