/* Editing one line of UTF-8: a caret, a selection, and what an input method is composing. */
#ifndef UI_LINE_EDITOR_H
#define UI_LINE_EDITOR_H

#include <stddef.h>

#include "platform/action.h"

enum {
    LINE_EDITOR_COMPOSITION_SIZE = 128
};

/* A line that its owner lets be edited. It holds `size` bytes and at most `limit` characters. */
typedef struct text_buffer {
    char *text;
    size_t size, limit;
} text_buffer;

/* Places are offsets in bytes, between characters. */
typedef struct line_editor {
    size_t caret;
    size_t anchor;                                  /* The selection runs from here to the caret. */
    char composition[LINE_EDITOR_COMPOSITION_SIZE]; /* Shown at the caret, but not yet in the text.
                                                     */
} line_editor;

/* Returns one with its caret at the end of `text`. */
line_editor line_editor_at_end(const char *text);

size_t line_editor_selection_start(const line_editor *e);
size_t line_editor_selection_end(const line_editor *e);

/* Moves the caret. Unless it is `selecting`, the selection ends. */
void line_editor_move(line_editor *e, size_t place, bool selecting);

/*
 * Applies an action, and returns whether the text changed. Control characters, and any that do not
 * fit, are left out. Of a cut it does only the erasing.
 */
bool line_editor_apply(line_editor *e, text_buffer line, const action *act);

#endif
