#include "screens/editor/details_page.h"

form_event details_page_handle(details_page *d, app_context *app, const action *act)
{
    const form_event event = app_form(app, &d->rows.widgets, act);
    if ((act->kind == ACTION_BACK && !act->repeat) || event.id == DETAILS_DONE) {
        app_pop(app);
        return (form_event){0};
    }
    return event.id != DETAILS_TITLE || event.kind == FORM_EDIT ? event : (form_event){0};
}

void details_page_commit(details_page *d, app_context *app, int id)
{
    if (editor_commit(d->owner, app, id == d->changed)) {
        d->changed = id;
    }
}

void details_page_begin(details_page *d, const ui_context *ui, int row_count, char *title,
                        size_t size, const char *hint)
{
    page_begin_on_cards(&d->rows, ui, row_count);
    page_add_row(&d->rows, (widget){.id = DETAILS_TITLE,
                                    .kind = WIDGET_TEXT,
                                    .label = "Title",
                                    .buffer = {title, size, size},
                                    .placeholder = "Untitled",
                                    .hint = hint});
}

bool details_page_end(details_page *d, app_context *app)
{
    static const dialog_button DONE = {DETAILS_DONE, "Done", "Esc", 0};
    page_add_buttons(&d->rows, &app->ui, &DONE, 1);
    app->form_in_use = &d->rows.widgets; /* So that the very first key types. */
    return editor_update_checks(d->owner, app);
}

void details_page_draw(const details_page *d, canvas *c, const ui_context *ui, bool shows_fault)
{
    const editor_verdict *verdict = &d->owner->verdict;
    page_draw(c, ui, &d->rows, "Details",
              shows_fault && verdict->tone == TONE_FAULT ? verdict->text : NULL);
}
