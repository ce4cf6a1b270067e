/* The unfinished games, newest first, to continue or to discard. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "screens/screens.h"
#include "ui/page.h"

enum {
    PER_PAGE = 8,
    BUTTON_BACK = 1,
    BUTTON_OLDER,
    ROW_FIRST,
    BUTTON_FIRST_DISCARD = ROW_FIRST + PER_PAGE
};

typedef struct row {
    save_entry save;
    char label[256];
    char date[OS_TIME_SIZE];
    char length[32];
} row;

/* A page's files are described on another thread, because a long game's takes a while to read. */
typedef struct reading {
    job worker;
    const folder *data;
    row rows[PER_PAGE];
    int count;
    notes warnings;
} reading;

typedef struct saves_screen {
    screen base;
    page sheet;
    size_t first, total;
    row rows[PER_PAGE];
    int count;
    reading details;
    int doomed; /* The discard button that has been pressed once, or 0. */
    char title[64];
} saves_screen;

static void describe_rows(void *context)
{
    reading *r = context;
    for (row *at = r->rows; at < r->rows + r->count && !job_is_cancelled(&r->worker); at++) {
        record game = {0};
        if (saves_open(r->data, at->save.id, RECORD_AS_STATED, &game, &r->warnings)) {
            const size_t length = record_length(&game);
            record_describe(&game, at->label, sizeof at->label);
            snprintf(at->length, sizeof at->length, "%zu %s%s", length,
                     game.kind == RECORD_SNAKE ? "move" : "roll", length == 1 ? "" : "s");
        } else {
            snprintf(at->label, sizeof at->label, "This game does not open");
        }
        record_release(&game);
    }
}

static void read_page(saves_screen *self, autosave *k)
{
    job_cancel(&self->details.worker);
    autosave_flush(k);
    const save_list list = saves_list(&k->data, RECORD_KINDS);
    self->total = list.count;
    self->first = self->first < self->total ? self->first : 0;
    self->count = (int)MIN(self->total - self->first, PER_PAGE);
    for (int i = 0; i < self->count; i++) {
        row *added = &self->rows[i];
        *added = (row){.save = list.entries[self->first + (size_t)i]};
        snprintf(added->label, sizeof added->label, "%s",
                 added->save.kind == RECORD_SNAKE ? "Snake" : "Snakes and Ladders");
        os_local_time(added->save.written, added->date);
    }
    free(list.entries);
    snprintf(self->title, sizeof self->title, "Saved games");
    if (self->total > PER_PAGE) {
        sp_append(self->title, sizeof self->title, " · %zu to %zu of %zu", self->first + 1,
                  self->first + (size_t)self->count, self->total);
    }
    memcpy(self->details.rows, self->rows, sizeof self->rows);
    self->details.count = self->count;
    self->details.data = &k->data;
    job_start(&self->details.worker, describe_rows, &self->details);
}

static void resume(saves_screen *self, app_context *app, save_id id)
{
    autosave *k = &app->store;
    save_hold *hold = autosave_hold(k);
    record game = {0};
    job_cancel(&self->details.worker);
    if (saves_resume(&k->data, id, hold, &game, &k->warnings)) {
        app_replace(app, resumed_screen_create(app, &game, hold->id));
    } else {
        read_page(self, k);
    }
    record_release(&game);
}

static void handle(screen *base, app_context *app, const action *act)
{
    saves_screen *self = (saves_screen *)base;
    autosave *k = &app->store;
    const int id = app_form(app, &self->sheet.widgets, act).id;
    if (act->kind == ACTION_BACK || id == BUTTON_BACK) {
        app_replace(app, home_screen_create(app));
    } else if (id == BUTTON_OLDER) {
        self->first += PER_PAGE;
        read_page(self, k);
    } else if (id >= BUTTON_FIRST_DISCARD && id == self->doomed) {
        autosave_drop(k, self->rows[id - BUTTON_FIRST_DISCARD].save.id);
        read_page(self, k);
    } else if (id >= ROW_FIRST && id < BUTTON_FIRST_DISCARD) {
        resume(self, app, self->rows[id - ROW_FIRST].save.id);
    }
    if (id != 0 || self->sheet.widgets.focus != self->doomed) {
        self->doomed = id >= BUTTON_FIRST_DISCARD && id != self->doomed ? id : 0;
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_BACK, "Back", "Esc", 0},
                                            {BUTTON_OLDER, "More", NULL, 0}};
    (void)elapsed;
    saves_screen *self = (saves_screen *)base;
    page *p = &self->sheet;
    const float u = app->ui.unit;
    if (job_collect(&self->details.worker)) {
        memcpy(self->rows, self->details.rows, sizeof self->rows);
        notes_take(&app->store.warnings, &self->details.warnings);
    }
    page_begin_wide(p, &app->ui, PER_PAGE);
    for (int i = 0; i < self->count; i++) {
        widget *item = page_add_row(p, (widget){.id = ROW_FIRST + i,
                                                .kind = WIDGET_ITEM,
                                                .label = self->rows[i].label,
                                                .placeholder = self->rows[i].date,
                                                .hint = "Choose it to continue this game."});
        widget_set_value(item, "%s", self->rows[i].length);
        item->area.w -= 136 * u;
        const int id = BUTTON_FIRST_DISCARD + i;
        const rect area = {item->area.x + item->area.w + 12 * u, item->area.y + 4 * u, 124 * u,
                           item->area.h - 8 * u};
        dialog_add_button(
            &p->widgets,
            &(dialog_button){id, id == self->doomed ? "For good?" : "Discard", NULL, 0}, area,
            false)
            ->hint = "Press it twice to delete this game.";
    }
    page_add_buttons(p, &app->ui, BUTTONS, self->total > PER_PAGE ? 2 : 1);
    return self->details.worker.busy;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const saves_screen *self = (const saves_screen *)base;
    page_draw(c, &app->ui, &self->sheet, self->title, NULL);
    if (self->count == 0) {
        page_draw_empty(c, &app->ui, &self->sheet,
                        "Any game that you leave unfinished waits here.");
    }
}

static void destroy(screen *base)
{
    job_cancel(&((saves_screen *)base)->details.worker);
    free(base);
}

screen *saves_screen_create(app_context *app)
{
    saves_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        read_page(self, &app->store);
    }
    return (screen *)self;
}

screen *resumed_screen_create(app_context *app, record *game, save_id id)
{
    autosave_resume(&app->store, game, id);
    return game->kind == RECORD_SNAKE ? snake_resumed_screen_create(app, game, id)
                                      : ladders_resumed_screen_create(app, game, id);
}
