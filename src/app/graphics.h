/* Remembering that a machine's graphics card is of no use, because finding that out is slow. */
#ifndef APP_GRAPHICS_H
#define APP_GRAPHICS_H

#include "os/machine.h"
#include "platform/window.h"
#include "store/settings.h"

/*
 * Opens the window, with a graphics card unless the machine has none or the `graphics` setting
 * says so. That setting holds for one machine, and for a week at most, as a driver may be mended.
 */
window *graphics_open_window(window_shape shape, settings *prefs, const os_machine *machine,
                             int today, sp_error *error);

#endif
