/* Editing one line of UTF-8: a caret, a selection, and what an input method is composing. */
#ifndef UI_LINE_EDITOR_H
#define UI_LINE_EDITOR_H

#include <stddef.h>

#include "platform/action.h"

enum {
    EDITOR_COMPOSITION_SIZE = 128
};

/* A line that its owner lets be edited. It holds `size` bytes and at most `limit` characters. */
typedef struct text_buffer {
    char *text;
    size_t size, limit;
} text_buffer;

/* Places are offsets in bytes, between characters. */
typedef struct editor {
    size_t caret;
    size_t anchor;                             /* The selection runs from here to the caret. */
    char composition[EDITOR_COMPOSITION_SIZE]; /* Shown at the caret, but not yet in the text. */
} editor;

/* Returns one with its caret at the end of `text`. */
editor editor_at_end(const char *text);

size_t editor_selection_start(const editor *e);
size_t editor_selection_end(const editor *e);

/* Each returns the place one character away, or `place` at that end of the text. */
size_t editor_before(const char *text, size_t place);
size_t editor_after(const char *text, size_t place);

/* Moves the caret. Unless it is `selecting`, the selection ends. */
void editor_move(editor *e, size_t place, bool selecting);

/*
 * Applies an action, and returns whether the text changed. Control characters, and any that do not
 * fit, are left out. Of a cut it does only the erasing.
 */
bool editor_apply(editor *e, text_buffer line, const action *act);

#endif
