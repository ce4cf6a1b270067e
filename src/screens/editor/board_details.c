/* The page for a board's title and size. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "screens/editor/board.h"
#include "screens/editor/details_page.h"

/* The ids of widgets. */
enum {
    ROW_SIZE = DETAILS_FIRST_ROW,
    ROW_SQUARES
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
    details_page common;
    board_document *document;
    char *unresized; /* Its text before a run of changes of size, which would lose jumps. */
    char title[BOARD_DRAFT_TITLE_SIZE];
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

static void change(details_screen *self, app_context *app, form_event event)
{
    board_draft *d = &self->document->lines;
    if (event.id == DETAILS_TITLE) {
        sp_free(self->unresized);
        self->unresized = NULL;
        board_draft_set_title(d, self->title, strlen(self->title));
    } else {
        resize(self,
               event.id == ROW_SIZE ? step_size(d->squares, event.step) : d->squares + event.step,
               &app->error);
    }
    details_page_commit(&self->common, app, event.id);
}

static void handle(screen *base, app_context *app, const action *act)
{
    details_screen *self = (details_screen *)base;
    const form_event event = details_page_handle(&self->common, app, act);
    if (event.id != 0) {
        change(self, app, event);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    details_screen *self = (details_screen *)base;
    const grid *g = &self->document->layout;
    page *p = &self->common.rows;
    details_page_begin(&self->common, &app->ui, ROOM_IN_ROWS, self->title, sizeof self->title,
                       "When it is first saved, it gets this name in set-up.");
    widget_set_value(page_add_choice(p, ROW_SIZE, "Size", "",
                                     "Snakes and ladders that no longer fit are taken away."),
                     "%d × %d", g->columns, g->rows);
    widget_set_value(page_add_choice(p, ROW_SQUARES, "Squares", "",
                                     "Adds or takes away one square, at the finish."),
                     "%d", self->document->lines.squares);
    sheet_arrange(&self->view, p->picture, app->ui.unit, g->columns, g->rows);
    return details_page_end(&self->common, app);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const details_screen *self = (const details_screen *)base;
    page_draw_cards(c, &app->ui, &self->common.rows);
    board_draw(self->document, c, &app->ui, &self->view);
    rect below = self->common.rows.rows;
    below.h = self->common.rows.cards[0].y + self->common.rows.cards[0].h - below.y;
    board_draw_figures(self->common.owner, c, &app->ui, below);
    details_page_draw(&self->common, c, &app->ui, true);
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
        self->common.owner = e;
        self->document = e->document;
        e->shows_cursor = false;
        memcpy(self->title, self->document->lines.title, sizeof self->title);
    }
    return (screen *)self;
}
