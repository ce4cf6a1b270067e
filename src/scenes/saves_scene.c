/* The unfinished games, newest first, to continue or to discard. */
#include <stdlib.h>

#include "scenes/screens.h"
#include "ui/page.h"

enum {
    PER_PAGE = 8,
    BUTTON_BACK = 1,
    BUTTON_OLDER,
    ROW_FIRST,
    BUTTON_FIRST_DISCARD = ROW_FIRST + PER_PAGE
};

typedef struct entry {
    save_id id;
    record_kind kind;
    char label[256];
    char length[32];
} entry;

typedef struct saves_screen {
    scene base;
    page sheet;
    size_t first, total;
    entry entries[PER_PAGE];
    int count;
    int doomed; /* The discard button that has been pressed once, or 0. */
} saves_screen;

static void read_page(saves_screen *self, keeper *k)
{
    save_id ids[SAVES_LISTED];
    keeper_flush(k);
    self->total = saves_list(&k->data, RECORD_KINDS, ids);
    self->first = self->first < self->total ? self->first : 0;
    self->count = 0;
    for (size_t i = self->first; i < MIN(self->first + PER_PAGE, self->total); i++) {
        record game = {0};
        if (saves_open(&k->data, ids[i], &game, &k->warnings)) {
            entry *added = &self->entries[self->count++];
            *added = (entry){.id = ids[i], .kind = game.kind};
            record_describe(&game, added->label, sizeof added->label);
            snprintf(added->length, sizeof added->length, "%zu %s%s", record_length(&game),
                     game.kind == RECORD_SNAKE ? "move" : "roll",
                     record_length(&game) == 1 ? "" : "s");
        }
        record_release(&game);
    }
}

static void handle(scene *base, app *host, const action *act)
{
    saves_screen *self = (saves_screen *)base;
    keeper *k = &host->store;
    const int id = app_form(host, &self->sheet.widgets, act).id;
    record game = {0};
    if (act->kind == ACTION_BACK || id == BUTTON_BACK) {
        app_replace(host, home_scene(host));
    } else if (id == BUTTON_OLDER) {
        self->first += PER_PAGE;
        read_page(self, k);
    } else if (id >= BUTTON_FIRST_DISCARD && id == self->doomed) {
        saves_remove(&k->data, self->entries[id - BUTTON_FIRST_DISCARD].id);
        read_page(self, k);
    } else if (id >= ROW_FIRST && id < BUTTON_FIRST_DISCARD &&
               saves_open(&k->data, self->entries[id - ROW_FIRST].id, &game, &k->warnings)) {
        app_replace(host, resumed_scene(host, &game, self->entries[id - ROW_FIRST].id));
    }
    record_release(&game);
    if (id != 0 || self->sheet.widgets.focus != self->doomed) {
        self->doomed = id >= BUTTON_FIRST_DISCARD && id != self->doomed ? id : 0;
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {{BUTTON_BACK, "Back", "Esc", 0},
                                            {BUTTON_OLDER, "More", NULL, 0}};
    (void)elapsed;
    saves_screen *self = (saves_screen *)base;
    page *p = &self->sheet;
    const float u = host->look.unit;
    page_begin_wide(p, &host->look, PER_PAGE);
    for (int i = 0; i < self->count; i++) {
        widget *item = page_add_row(p, (widget){.id = ROW_FIRST + i,
                                                .kind = WIDGET_ITEM,
                                                .label = self->entries[i].label,
                                                .placeholder = self->entries[i].length,
                                                .hint = "Choose it to continue this game."});
        widget_set_value(item, "%s", self->entries[i].kind == RECORD_SNAKE ? "Snake" : "Ladders");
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
    page_add_buttons(p, &host->look, BUTTONS, self->total > PER_PAGE ? 2 : 1);
    return false;
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const saves_screen *self = (const saves_screen *)base;
    page_draw(c, &host->look, &self->sheet, "Saved games", NULL);
    if (self->count == 0) {
        page_draw_empty(c, &host->look, &self->sheet,
                        "Any game that you leave unfinished waits here.");
    }
}

static void destroy(scene *base)
{
    free(base);
}

scene *saves_scene(app *host)
{
    saves_screen *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        read_page(self, &host->store);
    }
    return (scene *)self;
}

scene *resumed_scene(app *host, const record *game, save_id id)
{
    return game->kind == RECORD_SNAKE ? snake_resumed_scene(host, game, id)
                                      : ladders_resumed_scene(host, game, id);
}
