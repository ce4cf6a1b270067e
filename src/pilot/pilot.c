#include "pilot/pilot.h"

#include "base/macros.h"

bool pilot_can_fill(int32_t width, int32_t height)
{
    return MIN(width, height) >= 2 && MAX(width, height) <= PILOT_MAX_SIDE;
}
