/* Fresh seeds. This is a file of its own so that a test can link a repeatable version. */
#include <stdatomic.h>

#include "base/rng.h"
#include "os/os.h"
#include "os/system.h"

uint64_t os_fresh_seed(void)
{
    static atomic_uint_fast64_t calls; /* Two may come within one step of the clock. */
    const uint64_t moment = (uint64_t)os_wall_clock() + atomic_fetch_add(&calls, 1);
    sp_rng rng = {moment ^ os_process_id() << 40};
    return sp_rng_next(&rng);
}
