#include "os/machine.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "base/macros.h"

/* Those of Linux and the BSDs, of NVIDIA's own drivers, and of Linux under Windows. */
static const char *const CARD_DEVICES[] = {"/dev/dri/*", "/dev/nvidia*", "/dev/nvmap", "/dev/dxg"};

static void add_to_identity(os_machine *machine, const char *fact)
{
    const size_t used = strlen(machine->identity);
    snprintf(machine->identity + used, sizeof machine->identity - used, "%s\n", fact);
}

os_machine os_machine_describe(void)
{
    os_machine machine = {0};
    struct utsname system;
    if (uname(&system) >= 0) {
        add_to_identity(&machine, system.nodename);
        add_to_identity(&machine, system.release);
    }
    const char *display = getenv("DISPLAY");
    add_to_identity(&machine, display != NULL ? display : "");
    for (size_t i = 0; i < COUNT_OF(CARD_DEVICES); i++) {
        glob_t found = {0};
        machine.may_have_card |= glob(CARD_DEVICES[i], 0, NULL, &found) == 0;
        for (size_t j = 0; j < found.gl_pathc; j++) {
            add_to_identity(&machine, found.gl_pathv[j]);
        }
        globfree(&found);
    }
    return machine;
}
