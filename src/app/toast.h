/* Messages that lie over whichever screen is up, one at a time. */
#ifndef APP_TOAST_H
#define APP_TOAST_H

#include "store/folder.h"
#include "ui/ui.h"

/* Start from zero. */
typedef struct toasts {
    notes queue;
    int64_t shown_at; /* When the first came up, or 0 if it has yet to. */
    bool said_unwritable;
    bool at_foot; /* A screen whose buttons are at the top sets it as it updates. */
} toasts;

/* Takes warnings, and prints them on standard error too. A failure to write is said only once. */
void toasts_warn(toasts *t, notes *warnings);

/* Shows a message that is no warning. */
void toasts_say(toasts *t, const char *format, ...) PRINTF_LIKE(2, 3);

/* Moves on from a message that has had its time. It asks for no frames, so it costs nothing. */
void toasts_update(toasts *t, int64_t now);

/* Returns how many nanoseconds the message that is up has left, or -1 if none is up. */
int64_t toasts_time_left(const toasts *t, int64_t now);

void toasts_draw(canvas *c, const ui_context *ui, const toasts *t);

#endif
