#include "app/graphics.h"

#include <inttypes.h>
#include <stdio.h>

#include "gfx/hash.h"

enum {
    DAYS_REMEMBERED = 7
};

window *graphics_open_window(window_shape shape, settings *prefs, const os_machine *machine,
                             int today, sp_error *error)
{
    const uint64_t period = hash_word(0, (uint64_t)(today / DAYS_REMEMBERED));
    char no_card[sizeof prefs->graphics] = "";
    snprintf(no_card, sizeof no_card, "software-%08" PRIx32,
             (uint32_t)hash_bytes(period, machine->identity, strlen(machine->identity)));
    const bool expect_card = machine->may_have_card && strcmp(prefs->graphics, no_card) != 0;
    window *w = window_open(shape, expect_card, error);
    if (w != NULL && window_found_no_card(w)) {
        memcpy(prefs->graphics, no_card, sizeof no_card);
    }
    return w;
}
