/*
 * The widget set. A form holds only focus: a screen lists its widgets afresh from its own state at
 * each update, and applies the events that the form returns.
 */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "platform/action.h"
#include "ui/ui.h"

enum {
    FORM_MAX_WIDGETS = 40,
    WIDGET_TEXT_SIZE = 96
};

typedef enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_CHOICE, /* Steps through values. */
    WIDGET_TOGGLE,
    WIDGET_TEXT,
    WIDGET_SLIDER,
    WIDGET_ITEM /* A row of a list, which is pressed like a button. */
} widget_kind;

typedef struct widget {
    int id; /* Above zero, and the same from one update to the next. */
    widget_kind kind;
    rect area;
    const char *label;
    char value[WIDGET_TEXT_SIZE]; /* On a button, the name of its key. */
    const char *placeholder;      /* What an empty text box shows, or an item's side note. */
    const char *hint;             /* A line of explanation, for while it has the focus. */
    const char *why_not;          /* Why it is disabled, as a clause, for while it is pointed at. */
    char shortcut;
    bool primary;
    bool disabled;
    float level; /* A slider's position from 0 to 1, or 1 for a toggle that is on. */
} widget;

typedef struct form {
    widget widgets[FORM_MAX_WIDGETS];
    size_t count;
    int focus;   /* An id. If no widget has it, the first one that is enabled has the focus. */
    int pressed; /* The id under a held mouse button, or 0. */
    int pointed; /* The id under the mouse, or 0 once a key has been used. */
} form;

typedef enum form_event_kind {
    FORM_NOTHING,
    FORM_PRESS,
    FORM_STEP, /* Of a choice, toggle or slider. */
    FORM_SLIDE,
    FORM_EDIT /* Pass the action to form_edit(). */
} form_event_kind;

typedef struct form_event {
    form_event_kind kind;
    int id;   /* 0 with FORM_NOTHING. */
    int step; /* -1 or 1. */
    float level;
} form_event;

/* Removes the widgets, and keeps the focus. */
void form_clear(form *f);

widget *form_add(form *f, widget added);
void widget_set_value(widget *w, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns NULL if nothing can have the focus. */
const widget *form_focused(const form *f);

/* Returns why the widget under the mouse is disabled, or NULL. */
const char *form_why_not(const form *f);

/* Returns whether it has a value that Left and Right can change. */
bool form_has_values(const form *f);

/* Returns whether the action is a key that types into the focused widget. */
bool form_is_typing(const form *f, const action *act);

form_event form_handle(form *f, const action *act);

/* Applies typing or erasing to UTF-8 `text`, which holds `size` bytes and `limit` characters. */
void form_edit(char *text, size_t size, size_t limit, const action *act);

void form_draw(canvas *c, const ui *look, const form *f);

/* The parts of a widget that both drawing and pointing need. */
rect widget_control_area(const widget *w);

#endif
