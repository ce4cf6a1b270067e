/* What the files of the editor's frame ask of each other. */
#ifndef SCREENS_EDITOR_EDITOR_PARTS_H
#define SCREENS_EDITOR_EDITOR_PARTS_H

#include "screens/editor/editor.h"

/* A button of the bar, other than a tool. */
typedef struct editor_command {
    int id;
    char letter; /* It is pressed by this, alone or with Ctrl. */
    editor_tool button;
} editor_command;

/* Returns NULL past the last. */
const editor_command *editor_command_at(size_t index);

/* Returns the label, hint and icon of a widget of the bar. */
const editor_tool *editor_button_of(const editor *e, int id);

void editor_arrange(editor *e, const ui_context *ui);
void editor_draw(const editor *e, const ui_context *ui, canvas *c);

/* Takes an action that draws or moves the cursor. Returns whether it did. */
bool editor_handle_drawing(editor *e, app_context *app, const action *act);

/* Each ends any stroke under way: the first keeps it, and the second takes it back. */
void editor_finish_stroke(editor *e, app_context *app);
void editor_cancel_stroke(editor *e, app_context *app);

/* Puts the document back as the history has it. */
void editor_restore(editor *e, app_context *app);

#endif
