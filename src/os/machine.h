/* What can be learnt of the machine's graphics at once, without loading a driver. */
#ifndef OS_MACHINE_H
#define OS_MACHINE_H

#include <stdbool.h>

typedef struct os_machine {
    bool may_have_card;  /* Without a device for one, there is surely no graphics card to use. */
    char identity[1024]; /* Changes with the host, its kernel, those devices or the display. */
} os_machine;

os_machine os_machine_describe(void);

#endif
