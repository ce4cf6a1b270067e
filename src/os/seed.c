/* Fresh seeds. This is a file of its own so that a test can link a repeatable version. */
#include <time.h>
#include <unistd.h>

#include "base/rng.h"
#include "os/os.h"

uint64_t os_fresh_seed(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_REALTIME, &time);
    sp_rng rng = {(uint64_t)(time.tv_sec * NS_PER_SECOND + time.tv_nsec) ^ (uint64_t)getpid()
                                                                               << 40};
    return sp_rng_next(&rng);
}
