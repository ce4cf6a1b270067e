/*
 * The widget set. A form holds only the focus and the caret: a screen lists its widgets afresh from
 * its own state at each update, and applies the events that the form returns.
 */
#ifndef UI_FORM_H
#define UI_FORM_H

#include "platform/action.h"
#include "ui/line_editor.h"
#include "ui/ui.h"

enum {
    FORM_MAX_WIDGETS = 80,
    WIDGET_TEXT_SIZE = 160,
    TEXT_BOX_SIZE = ACTION_TEXT_SIZE /* The largest buffer of a text box. */
};

typedef enum widget_kind {
    WIDGET_BUTTON,
    WIDGET_CHOICE, /* Steps through values. */
    WIDGET_TOGGLE,
    WIDGET_TEXT,
    WIDGET_SLIDER,
    WIDGET_TILE /* Pressed like a button. The screen draws it, and the form adds a focus ring. */
} widget_kind;

typedef struct widget {
    int id; /* Above zero, and the same from one update to the next. */
    widget_kind kind;
    rect area;
    const char *label;
    char value[WIDGET_TEXT_SIZE]; /* On a button, the name of its key. */
    text_buffer buffer;           /* A text box edits the screen's own text in place. */
    const char *placeholder;      /* What an empty text box shows. */
    const char *hint;             /* A line of explanation, for while it has the focus. */
    const char *why_not; /* Why it is disabled, as a clause. With one it still takes the focus. */
    char shortcut;       /* The letter that presses it, or 0. */
    bool repeats;        /* A button that both halves of a double click press. */
    bool primary;
    bool on_card; /* A button that stands on a card, and so is paler than one on the backdrop. */
    bool disabled;
    float corner; /* The radius of a tile's corners in pixels, or 0 for a card's. */
    float level;  /* A slider's position from 0 to 1, or 1 for a toggle that is on. */
} widget;

typedef struct form {
    widget widgets[FORM_MAX_WIDGETS];
    size_t count;
    int focus;   /* An id. If no widget has it, the first one that is enabled has the focus. */
    int pressed; /* The id under a held mouse button, or 0. */
    int clicked; /* The id under the latest press of the mouse button, or 0. */
    int edited;  /* The id that had the focus after the latest action. The rest belongs to it. */
    line_editor editing;
    float scroll; /* In pixels. */
} form;

typedef enum form_event_kind {
    FORM_NOTHING,
    FORM_PRESS,
    FORM_STEP, /* Of a choice, toggle or slider. */
    FORM_SLIDE,
    FORM_EDIT /* A text box's text has changed. */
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

/* Returns the widget with the focus if it is a text box, and otherwise NULL. */
const widget *form_text_box(const form *f);

/* Returns why the widget with the focus is disabled, or NULL. */
const char *form_why_not(const form *f);

/* Returns whether it has a value that Left and Right can change. */
bool form_has_values(const form *f);

/* Returns whether the action is for the text box with the focus. */
bool form_is_typing(const form *f, const action *act);

form_event form_handle(form *f, const action *act);

/* Copies the text that is selected. If there is none, `text` is left alone. */
void form_copy(const form *f, char text[TEXT_BOX_SIZE]);

void form_draw(canvas *c, const ui_context *ui, const form *f);

/* Draws a button that belongs to no form, as part of a tile. */
void form_draw_button(canvas *c, const ui_context *ui, const widget *w);

/* The parts of a widget that both drawing and pointing need. */
rect widget_control_area(const widget *w);

#endif
