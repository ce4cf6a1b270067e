/* The unfinished games, newest first, to continue or to discard. */
#include <stdlib.h>

#include "base/text.h"
#include "screens/game_list.h"
#include "screens/screens.h"

typedef struct saves_screen {
    screen base;
    game_list list;
    save_list saves;
    int to_discard; /* The discard button that has been pressed once, or 0. */
} saves_screen;

static bool open_as_stated(const folder *f, const char *name, record *game, notes *n)
{
    save_id id;
    snprintf(id.name, sizeof id.name, "%s", name);
    return saves_open(f, id, RECORD_AS_STATED, game, n);
}

static void read_list(saves_screen *self, autosave *store)
{
    autosave_flush(store);
    free(self->saves.entries);
    self->saves = saves_list(&store->data, RECORD_KINDS);
}

static void resume(saves_screen *self, app_context *app, save_id id)
{
    autosave *store = &app->store;
    save_hold *hold = autosave_hold(store);
    record game = {0};
    gallery_stop(&self->list.pictures, &store->warnings);
    if (saves_resume(&store->data, id, hold, &game, &store->warnings)) {
        app_replace(app, resumed_screen_create(app, &game, hold->id));
    } else {
        read_list(self, store);
    }
    record_release(&game);
}

static void discard(saves_screen *self, autosave *store, save_id id)
{
    gallery_stop(&self->list.pictures, &store->warnings);
    autosave_drop(store, id);
    read_list(self, store);
}

static void handle(screen *base, app_context *app, const action *act)
{
    saves_screen *self = (saves_screen *)base;
    game_list *list = &self->list;
    const bool scrolled = scroller_handle(&list->scroll, &list->widgets, act);
    const int id = scrolled ? 0 : app_form(app, &list->widgets, act).id;
    const int index = scroller_index(&list->scroll, id);
    if (act->kind == ACTION_BACK || id == GAME_LIST_BACK) {
        app_replace(app, home_screen_create(app));
    } else if (index >= 0 && id == self->to_discard) {
        discard(self, &app->store, self->saves.entries[index].id);
    } else if (index >= 0 && !game_list_is_button(id)) {
        resume(self, app, self->saves.entries[index].id);
    }
    if (id != 0 || list->widgets.focus != self->to_discard) {
        self->to_discard = game_list_is_button(id) && id != self->to_discard ? id : 0;
    }
}

static void describe(const void *context, int index, game_row *row)
{
    const saves_screen *self = context;
    const save_entry *save = &self->saves.entries[index];
    const thumbnail *made = gallery_find(&self->list.pictures, save->id.name);
    const bool is_snake = save->kind == RECORD_SNAKE;
    const bool confirming = scroller_index(&self->list.scroll, self->to_discard) == index;
    *row = (game_row){.name = save->id.name,
                      .hint = "Choose it to continue this game.",
                      .button = confirming ? "For good?" : "Discard",
                      .button_hint = "Press it twice to delete this game."};
    const char *heading = is_snake ? "Snake" : "Snakes and Ladders";
    os_local_time(save->written, row->detail);
    if (made != NULL && made->label[0] == '\0') {
        heading = "This game does not open";
    } else if (made != NULL) {
        heading = made->label;
        sp_append(row->detail, sizeof row->detail, " · %zu %s%s", made->length,
                  is_snake ? "move" : "roll", made->length == 1 ? "" : "s");
    }
    snprintf(row->heading, sizeof row->heading, "%s", heading);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    saves_screen *self = (saves_screen *)base;
    return game_list_update(&self->list, &app->ui, NULL, (int)self->saves.count, describe, self,
                            &app->store.warnings);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    static const game_absence NONE = {
        "trophies/book", "No saved games",
        "Games save themselves. Leave one halfway, and it will wait for you here."};
    game_list_draw(c, &app->ui, &((const saves_screen *)base)->list, "Saved games", NULL, &NONE);
}

static void destroy(screen *base)
{
    saves_screen *self = (saves_screen *)base;
    gallery_release(&self->list.pictures);
    free(self->saves.entries);
    free(self);
}

screen *saves_screen_create(app_context *app)
{
    saves_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->list.pictures.data = &app->store.data;
        self->list.pictures.open = open_as_stated;
        read_list(self, &app->store);
    }
    return (screen *)self;
}
