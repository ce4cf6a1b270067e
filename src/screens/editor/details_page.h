/* What the details pages of both editors share: the title's row, Done, and their steps of undo. */
#ifndef SCREENS_EDITOR_DETAILS_PAGE_H
#define SCREENS_EDITOR_DETAILS_PAGE_H

#include "screens/editor/editor.h"
#include "ui/page.h"

/* The ids of widgets. */
enum {
    DETAILS_TITLE = 1,
    DETAILS_DONE,
    DETAILS_FIRST_ROW /* An editor's own rows begin here. */
};

typedef struct details_page {
    editor *owner;
    int changed; /* The widget that made the latest step of undo, or 0. */
    page rows;
} details_page;

/*
 * Returns the change that an action asks for, which has an id of 0 if there is none. Done and Back
 * pop the screen.
 */
form_event details_page_handle(details_page *d, app_context *app, const action *act);

/*
 * Call it once the change that widget `id` asked for is made. A run of its changes is one step of
 * undo.
 */
void details_page_commit(details_page *d, app_context *app, int id);

/* Lays out room for `row_count` rows, and adds the first, which edits `title`. */
void details_page_begin(details_page *d, const ui_context *ui, int row_count, char *title,
                        size_t size, const char *hint);

/* Adds Done after the last row. Returns whether the editor has work under way. */
bool details_page_end(details_page *d, app_context *app);

/* Draws the rows over the cards, with any fault of the document if `shows_fault`. */
void details_page_draw(const details_page *d, canvas *c, const ui_context *ui, bool shows_fault);

#endif
