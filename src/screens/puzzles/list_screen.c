/* The list of puzzles: the sets that ship, and then the player's own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "base/fail.h"
#include "options/puzzles.h"
#include "screens/puzzles/list.h"
#include "screens/puzzles/standing.h"
#include "screens/screens.h"
#include "store/levels.h"
#include "ui/dialog.h"

enum {
    BUTTON_PLAY = 1,
    BUTTON_HOME,
    FIRST_TILE
};

/* In units. */
static const float PITCH = 92;
static const float TALL_PITCH = 120;
static const float TILE_CORNER = 14;

static snake_setup setup_of(const puzzle_list *self, int index)
{
    const own_level *own = self->entries[index].own;
    snake_setup setup = standing_setup(own == NULL ? index : 0);
    snprintf(setup.level, sizeof setup.level, "%s", own != NULL ? own->path : "");
    return setup;
}

static void read_entry(puzzle_list *self, int index)
{
    puzzle_entry *entry = &self->entries[index];
    if (entry->read) {
        return;
    }
    snake_setup setup = setup_of(self, index);
    sp_error problem = {0};
    entry->read = true;
    if (levels_prepare(&setup, &problem) == SP_OK &&
        preview_pose(&entry->picture, &setup, "", &problem) == SP_OK) {
        const sp_snake_level *level = snake_setup_puzzle(&setup);
        const char *title = sp_snake_level_get_info(level).title;
        snprintf(entry->title, sizeof entry->title, "%s",
                 entry->own != NULL ? entry->own->title : title);
        entry->par = sp_snake_level_get_settings(level)->par;
    }
    snake_setup_release(&setup);
}

bool puzzle_list_is_open(const puzzle_list *self, const app_context *app, int index)
{
    return self->entries[index].own != NULL || standing_is_open(app_profile(app), index);
}

/* A player's file may have changed since it was listed. */
static void play_entry(const puzzle_list *self, app_context *app, int index)
{
    snake_setup setup = setup_of(self, index);
    sp_error problem = {0};
    if (!puzzle_list_is_open(self, app, index)) {
        cues_add_named(&app->sounds, "locked");
    } else if (levels_prepare(&setup, &problem) != SP_OK) {
        toasts_say(&app->messages, "%s", problem.message);
    } else {
        app_replace(app, continued_screen_create(app, &setup));
    }
    snake_setup_release(&setup);
}

static void handle(screen *base, app_context *app, const action *act)
{
    puzzle_list *self = (puzzle_list *)base;
    if (scroller_handle(&self->grid, &self->widgets, act)) {
        return;
    }
    const int id = app_form(app, &self->widgets, act).id;
    if (id == BUTTON_HOME || (act->kind == ACTION_BACK && !act->repeat)) {
        app_replace(app, home_screen_create(app));
    } else if (id != 0) {
        play_entry(self, app, id == BUTTON_PLAY ? self->chosen : id - FIRST_TILE);
    }
}

rect puzzle_list_tile(const puzzle_list *self, const ui_context *ui, int index)
{
    rect tile = scroller_cell(&self->grid, index);
    tile.y += PUZZLE_LIST_HEADING * ui->unit;
    tile.h -= PUZZLE_LIST_HEADING * ui->unit;
    return tile;
}

static void arrange(puzzle_list *self, const ui_context *ui)
{
    self->places = showcase_layout(ui, true);
    const bool tall = self->places.card.y < self->places.panel.y;
    const scroller_shape shape = {.count = self->count,
                                  .columns = PUZZLE_SET_SIZE,
                                  .first_id = FIRST_TILE,
                                  .ids = 1,
                                  .most_cells = FORM_MAX_WIDGETS - FIRST_TILE,
                                  .pitch = (tall ? TALL_PITCH : PITCH) * ui->unit};
    rect room = rect_grow(self->places.panel, -20 * ui->unit);
    room.y -= 6 * ui->unit;
    room.h += 8 * ui->unit;
    scroller_arrange(&self->grid, ui, room, shape, &self->widgets);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button HOME = {BUTTON_HOME, "Home", "Esc", 'h'};
    (void)elapsed;
    puzzle_list *self = (puzzle_list *)base;
    arrange(self, &app->ui);
    form_clear(&self->widgets);
    for (int i = scroller_first(&self->grid); i < scroller_end(&self->grid); i++) {
        read_entry(self, i);
        form_add(&self->widgets, (widget){.id = FIRST_TILE + i,
                                          .kind = WIDGET_TILE,
                                          .area = puzzle_list_tile(self, &app->ui, i),
                                          .label = self->entries[i].title,
                                          .corner = TILE_CORNER * app->ui.unit});
    }
    const int focused = scroller_index(&self->grid, self->widgets.focus);
    self->chosen = focused >= 0 ? focused : self->chosen;
    dialog_add_button(&self->widgets, &HOME, self->places.minor_buttons, false);
    const bool open = puzzle_list_is_open(self, app, self->chosen);
    const dialog_button start = {BUTTON_PLAY, open ? "Play" : "Locked", NULL, 0};
    dialog_add_button(&self->widgets, &start, self->places.main_button, true)->disabled = !open;
    return false;
}

static void destroy(screen *base)
{
    puzzle_list *self = (puzzle_list *)base;
    for (int i = 0; i < self->count; i++) {
        preview_release(&self->entries[i].picture);
    }
    own_levels_release(&self->own);
    free(self->entries);
    free(self);
}

static bool list_puzzles(puzzle_list *self, app_context *app)
{
    self->own = own_levels_read_puzzles(&app->store.data);
    const int count = puzzle_count() + (int)self->own.count;
    self->entries = calloc((size_t)count, sizeof *self->entries);
    if (self->entries == NULL) {
        return false;
    }
    self->count = count;
    for (int i = puzzle_count(); i < self->count; i++) {
        self->entries[i].own = &self->own.list[i - puzzle_count()];
    }
    return true;
}

/* Returns the entry for a set-up, or else the next puzzle to solve. */
static int find(const puzzle_list *self, const app_context *app, const snake_setup *setup)
{
    for (int i = puzzle_count(); setup != NULL && i < self->count; i++) {
        if (strcmp(self->entries[i].own->path, setup->level) == 0) {
            return i;
        }
    }
    const int shipped = setup != NULL ? snake_setup_shipped_puzzle(setup) : -1;
    return shipped >= 0 ? shipped : MAX(standing_next(app_profile(app), -1), 0);
}

screen *puzzles_return_screen_create(app_context *app, const snake_setup *left)
{
    puzzle_list *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, puzzle_list_draw, destroy});
    if (self != NULL && !list_puzzles(self, app)) {
        sp_fail_memory(&app->error);
    } else if (self != NULL) {
        self->chosen = find(self, app, left);
        self->widgets.focus = FIRST_TILE + self->chosen;
    }
    return (screen *)self;
}

screen *puzzles_screen_create(app_context *app)
{
    return puzzles_return_screen_create(app, NULL);
}
