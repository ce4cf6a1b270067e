#include "os/machine.h"

#include <stdio.h>
#include <string.h>

#include "os/windows/win32.h"

/* Windows has a display adapter even where it draws in software, so only trying one can tell. */
os_machine os_machine_describe(void)
{
    os_machine machine = {.may_have_card = true};
    DISPLAY_DEVICEA adapter = {.cb = sizeof adapter};
    for (DWORD i = 0; EnumDisplayDevicesA(NULL, i, &adapter, 0); i++) {
        const size_t used = strlen(machine.identity);
        snprintf(machine.identity + used, sizeof machine.identity - used, "%s\n",
                 adapter.DeviceString);
    }
    return machine;
}
