/* The page for a board's title and size. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "screens/editor/board.h"
#include "ui/page.h"

/* The ids of widgets. */
enum {
    ROW_TITLE = 1,
    ROW_SIZE,
    ROW_SQUARES,
    DONE
};

enum {
    ROOM_IN_ROWS = 8
};

/* Each makes full rows. */
static const int SIZES[] = {SP_LADDERS_MIN_SQUARES,
                            9,
                            12,
                            16,
                            20,
                            24,
                            30,
                            36,
                            42,
                            49,
                            60,
                            64,
                            81,
                            100,
                            120,
                            144,
                            225,
                            400,
                            900,
                            2500,
                            SP_LADDERS_MAX_SQUARES};

typedef struct details_screen {
    screen base;
    editor *owner;
    board_document *document;
    char *unresized; /* Its text before a run of changes of size, which would lose jumps. */
    int changed;     /* The row that made the latest step of undo, or 0. */
    char title[BOARD_DRAFT_TITLE_SIZE];
    page widgets;
    sheet view;
} details_screen;

static int step_size(int squares, int step)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(SIZES) && (step > 0 ? SIZES[i] <= squares : SIZES[i + 1] < squares)) {
        i++;
    }
    return SIZES[i];
}

static void resize(details_screen *self, int squares, sp_error *error)
{
    board_document *b = self->document;
    self->unresized = self->unresized != NULL ? self->unresized : BOARD_EDITOR.write(b);
    if (self->unresized == NULL) {
        sp_fail_memory(error);
    } else if (BOARD_EDITOR.restore(b, self->unresized, error)) {
        board_draft_resize(&b->lines,
                           CLAMP(squares, SP_LADDERS_MIN_SQUARES, SP_LADDERS_MAX_SQUARES));
        board_note_change(b);
    }
}

/* A run of changes to one row is one step of undo. */
static void change(details_screen *self, app_context *app, form_event event)
{
    board_draft *d = &self->document->lines;
    if (event.id == ROW_TITLE) {
        sp_free(self->unresized);
        self->unresized = NULL;
        board_draft_set_title(d, self->title, strlen(self->title));
    } else {
        resize(self,
               event.id == ROW_SIZE ? step_size(d->squares, event.step) : d->squares + event.step,
               &app->error);
    }
    if (editor_commit(self->owner, app, event.id == self->changed)) {
        self->changed = event.id;
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    details_screen *self = (details_screen *)base;
    const form_event event = app_form(app, &self->widgets.widgets, act);
    if ((act->kind == ACTION_BACK && !act->repeat) || event.id == DONE) {
        app_pop(app);
    } else if (event.id != 0 && (event.id != ROW_TITLE || event.kind == FORM_EDIT)) {
        change(self, app, event);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTON = {DONE, "Done", "Esc", 0};
    (void)elapsed;
    details_screen *self = (details_screen *)base;
    const grid *g = &self->document->layout;
    page *p = &self->widgets;
    page_begin_on_cards(p, &app->ui, ROOM_IN_ROWS);
    page_add_row(p, (widget){.id = ROW_TITLE,
                             .kind = WIDGET_TEXT,
                             .label = "Title",
                             .buffer = {self->title, sizeof self->title, sizeof self->title},
                             .placeholder = "Untitled",
                             .hint = "When it is first saved, it gets this name in set-up."});
    widget_set_value(page_add_choice(p, ROW_SIZE, "Size", "",
                                     "Snakes and ladders that no longer fit are taken away."),
                     "%d × %d", g->columns, g->rows);
    widget_set_value(page_add_choice(p, ROW_SQUARES, "Squares", "",
                                     "Adds or takes away one square, at the finish."),
                     "%d", self->document->lines.squares);
    page_add_buttons(p, &app->ui, &BUTTON, 1);
    sheet_arrange(&self->view, p->picture, app->ui.unit, g->columns, g->rows);
    app->form_in_use = &p->widgets; /* So that the very first key types. */
    return editor_tend(self->owner, app);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const details_screen *self = (const details_screen *)base;
    const editor_verdict *verdict = &self->owner->verdict;
    page_draw_cards(c, &app->ui, &self->widgets);
    board_draw(self->document, c, &app->ui, &self->view);
    rect below = self->widgets.rows;
    below.h = self->widgets.cards[0].y + self->widgets.cards[0].h - below.y;
    board_draw_figures(self->owner, c, &app->ui, below);
    page_draw(c, &app->ui, &self->widgets, "Details",
              verdict->tone == TONE_FAULT ? verdict->text : NULL);
}

static void destroy(screen *base)
{
    sp_free(((details_screen *)base)->unresized);
    free(base);
}

screen *board_details_screen_create(editor *e, app_context *app)
{
    details_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->owner = e;
        self->document = e->document;
        e->shows_cursor = false;
        memcpy(self->title, self->document->lines.title, sizeof self->title);
    }
    return (screen *)self;
}
