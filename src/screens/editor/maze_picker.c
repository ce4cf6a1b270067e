/* Choosing what a level starts from: nothing, a level that ships, or one of the player's own. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "draft/text.h"
#include "options/adventure.h"
#include "options/puzzles.h"
#include "screens/editor/maze.h"
#include "screens/level_question.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "store/own_levels.h"
#include "ui/dialog.h"

/* In units. */
static const float TABS = 42;
static const float GAP = 10;
static const float TILE_WIDTH = 150;
static const float TILE_PITCH = 122;
static const float TILE_TITLE = 28;

static const float SMALL_PICTURE = 0.3F; /* A tile's unit, as a share of the window's. */

/* The ids of widgets. */
enum {
    OPEN = 1,
    BACK,
    RENAME,
    DELETE,
    FIRST_TAB,
    FIRST_CELL = FIRST_TAB + 10
};

enum {
    MOST_IN_VIEW = 40
};

static int maze_count(void)
{
    return 1 + snake_campaign_length();
}

static draft *draft_of(sp_snake_level *level)
{
    draft *d = level != NULL ? draft_from_level(level) : NULL;
    sp_snake_level_destroy(level);
    return d;
}

static draft *load_maze(int index)
{
    return index == 0
               ? maze_blank()
               : draft_of(sp_snake_level_named(sp_snake_level_name((size_t)index - 1), NULL));
}

static draft *load_stage(int index)
{
    return draft_of(adventure_stage_load(index, NULL));
}

static draft *load_puzzle(int index)
{
    return draft_of(puzzle_load(index, NULL));
}

static const struct {
    const char *title;
    int (*count)(void);
    draft *(*load)(int index);
} TABS_OF_LEVELS[] = {{"Mazes", maze_count, load_maze},
                      {"Stages", adventure_stage_count, load_stage},
                      {"Puzzles", puzzle_count, load_puzzle},
                      {"Yours", NULL, NULL}};

typedef struct picker_screen {
    screen base;
    editor *owner;
    int tab;
    draft **levels; /* Those of the tab. */
    int count;
    int chosen;
    own_levels own; /* The last tab shows them. */
    bool asked;     /* A question about one of them is up, so they must be read again. */
    showcase places;
    form widgets;
    scroller list;
} picker_screen;

static void drop_levels(picker_screen *self)
{
    for (; self->count > 0; self->count--) {
        draft_destroy(self->levels[self->count - 1]);
    }
    free((void *)self->levels);
}

static bool shows_own(const picker_screen *self)
{
    return TABS_OF_LEVELS[self->tab].load == NULL;
}

/* A file that cannot be read has the picture of an empty level. */
static draft *load_level(const picker_screen *self, int index)
{
    if (!shows_own(self)) {
        return TABS_OF_LEVELS[self->tab].load(index);
    }
    const own_level *own = &self->own.list[index];
    if (own->unfinished != NULL) {
        char *text = draft_text(own->unfinished);
        draft *copy = text != NULL ? draft_restore(text, NULL) : NULL;
        sp_free(text);
        return copy;
    }
    draft *d = own->level != NULL ? draft_from_level(own->level) : maze_blank();
    if (d != NULL) {
        draft_set_title(d, own->title);
    }
    return d;
}

static void open_tab(picker_screen *self, app_context *app, int tab)
{
    drop_levels(self);
    self->tab = tab;
    const int count = shows_own(self) ? (int)self->own.count : TABS_OF_LEVELS[tab].count();
    self->chosen = self->list.top = 0;
    self->levels = (draft **)calloc((size_t)count, sizeof(draft *));
    for (; self->count < count; self->count++) {
        draft *level = self->levels != NULL ? load_level(self, self->count) : NULL;
        if (level == NULL) {
            sp_fail_memory(&app->error);
            return;
        }
        self->levels[self->count] = level;
    }
}

static void open_chosen(picker_screen *self, app_context *app)
{
    if (shows_own(self)) {
        editor_open(self->owner, app, self->own.list[self->chosen].path);
        app_pop(app);
        return;
    }
    char *text = draft_text(self->levels[self->chosen]);
    if (text == NULL) {
        sp_fail_memory(&app->error);
        return;
    }
    editor_begin(self->owner, app, text, "level");
    sp_free(text);
    app_pop(app);
}

static void ask(picker_screen *self, app_context *app, int id)
{
    const own_level *own = &self->own.list[self->chosen];
    self->asked = true;
    editor_files_flush(&self->owner->files, &app->store.warnings);
    app_push(app,
             (id == RENAME ? rename_level_screen_create : delete_level_screen_create)(app, own));
}

/* Returns the place of a path in the list, or -1. */
static int find_own(const own_levels *own, const char *path)
{
    int place = (int)own->count - 1;
    while (place >= 0 && strcmp(own->list[place].path, path) != 0) {
        place--;
    }
    return place;
}

/* A level that was renamed stays chosen. */
static void read_own_again(picker_screen *self, app_context *app)
{
    own_levels before = self->own;
    self->own = own_levels_read(&app->store.data);
    int chosen = MIN(self->chosen, (int)self->own.count - 1);
    for (int i = 0; i < (int)self->own.count; i++) {
        chosen = find_own(&before, self->own.list[i].path) < 0 ? i : chosen;
    }
    own_levels_release(&before);
    open_tab(self, app, chosen >= 0 ? self->tab : 0);
    self->chosen = MAX(chosen, 0);
    self->widgets.focus = FIRST_CELL + self->chosen;
    self->asked = false;
}

/*
 * A level of the player's is chosen by one press and opened by the next, so that it stays chosen on
 * the way to Rename and Delete.
 */
static void handle(screen *base, app_context *app, const action *act)
{
    picker_screen *self = (picker_screen *)base;
    const bool scrolled = scroller_handle(&self->list, &self->widgets, act);
    const int id = scrolled ? 0 : app_form(app, &self->widgets, act).id;
    if (self->widgets.focus >= FIRST_CELL && !shows_own(self)) {
        self->chosen = MIN(self->widgets.focus - FIRST_CELL, self->count - 1);
    }
    if (id == BACK || (act->kind == ACTION_BACK && !act->repeat)) {
        app_pop(app);
    } else if (id == RENAME || id == DELETE) {
        ask(self, app, id);
    } else if (id >= FIRST_CELL && shows_own(self) && id != FIRST_CELL + self->chosen) {
        self->chosen = id - FIRST_CELL;
    } else if (id == OPEN || id >= FIRST_CELL) {
        open_chosen(self, app);
    } else if (id >= FIRST_TAB) {
        open_tab(self, app, id - FIRST_TAB);
    }
}

static void add_own_buttons(picker_screen *self, rect row, float gap)
{
    static const dialog_button BUTTONS[] = {{RENAME, "Rename", NULL, 0},
                                            {DELETE, "Delete", NULL, 0}};
    const own_level *own = &self->own.list[self->chosen];
    widget *added = dialog_add_row(&self->widgets, BUTTONS, COUNT_OF(BUTTONS), row, gap);
    added[0].on_card = added[1].on_card = true;
    if (strcmp(own->path, self->owner->files.file.path) == 0) {
        added[0].why_not = "This level is open in the editor. Change its title in Details.";
    } else if (!own_level_opens(own)) {
        added[0].why_not = own->problem.message;
    }
    added[0].disabled = added[0].why_not != NULL;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button OPEN_BUTTON = {OPEN, "Start from this", NULL, 0};
    static const dialog_button EDIT_BUTTON = {OPEN, "Edit", NULL, 0};
    static const dialog_button BACK_BUTTON = {BACK, "Back", "Esc", 0};
    (void)elapsed;
    picker_screen *self = (picker_screen *)base;
    if (self->asked) {
        read_own_again(self, app);
    }
    const float u = app->ui.unit;
    const int tabs = (int)COUNT_OF(TABS_OF_LEVELS) - (self->own.count == 0);
    self->places = showcase_layout(&app->ui, true);
    rect rest = self->places.content;
    form_clear(&self->widgets);
    for (int i = 0; i < tabs; i++) {
        const float pitch = (rest.w + GAP * u) / (float)tabs;
        form_add(&self->widgets,
                 (widget){.id = FIRST_TAB + i,
                          .kind = WIDGET_TILE,
                          .area = {rest.x + (float)i * pitch, rest.y, pitch - GAP * u, TABS * u},
                          .label = TABS_OF_LEVELS[i].title,
                          .corner = TABS / 2 * u});
    }
    rest.y += (TABS + GAP) * u;
    rest.h -= (TABS + GAP) * u * (shows_own(self) ? 2.0F : 1.0F);
    const scroller_shape shape = {self->count,  CLAMP((int)(rest.w / (TILE_WIDTH * u)), 1, 8),
                                  FIRST_CELL,   1,
                                  MOST_IN_VIEW, TILE_PITCH * u};
    scroller_arrange(&self->list, &app->ui, rest, shape, &self->widgets);
    scroller_add_tiles(&self->list, &self->widgets, 14 * u);
    if (shows_own(self)) {
        add_own_buttons(self, (rect){rest.x, rest.y + rest.h + GAP * u, rest.w, TABS * u}, GAP * u);
    }
    dialog_add_button(&self->widgets, &BACK_BUTTON, self->places.minor_buttons, false);
    dialog_add_button(&self->widgets, shows_own(self) ? &EDIT_BUTTON : &OPEN_BUTTON,
                      self->places.main_button, true);
    return editor_update_checks(self->owner, app);
}

static const char *title_of(const draft *level)
{
    return level->title[0] != '\0' ? level->title : "Empty";
}

static void draw_level(canvas *c, const ui_context *ui, rect area, const draft *level, float scale)
{
    sheet on = {0};
    sheet_arrange(&on, area, scale * ui->unit, level->width, level->height);
    maze_draw_draft(level, c, ui, &on);
}

static void draw_tile(const picker_screen *self, const ui_context *ui, canvas *c, const widget *w)
{
    const theme *colors = ui->theme;
    text_style style = ui_within(ui_bold(ui, TEXT_BODY - 1, colors->text, ALIGN_CENTRE),
                                 w->area.w - GAP * ui->unit);
    if (w->id < FIRST_CELL) {
        const bool open = w->id - FIRST_TAB == self->tab;
        canvas_rounded(c, w->area, w->corner, open ? colors->accent : colors->raised);
        text_draw(c, rect_centre(w->area),
                  ui_bold(ui, TEXT_BODY, open ? colors->on_accent : colors->text, ALIGN_CENTRE),
                  w->label);
        return;
    }
    const draft *level = self->levels[w->id - FIRST_CELL];
    rect frame = rect_grow(w->area, -5 * ui->unit);
    frame.h -= (TILE_TITLE - 5) * ui->unit;
    const bool marked = shows_own(self) && w->id - FIRST_CELL == self->chosen;
    style.paint = marked ? colors->on_accent : colors->text;
    canvas_rounded(c, w->area, w->corner, marked ? colors->accent : colors->raised);
    draw_level(c, ui, frame, level, SMALL_PICTURE);
    text_draw(c, (vec){rect_centre(frame).x, frame.y + frame.h + TILE_TITLE / 2 * ui->unit}, style,
              title_of(level));
}

static const char *note_of(const picker_screen *self)
{
    if (form_why_not(&self->widgets) != NULL) {
        return form_why_not(&self->widgets);
    }
    return shows_own(self) ? "Edit opens the level itself, and Save replaces it."
                           : "You get a copy to change. Undo brings yours back.";
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const picker_screen *self = (const picker_screen *)base;
    const ui_context *ui = &app->ui;
    const form *f = &self->widgets;
    const draft *level = self->levels[self->chosen];
    char size[32];
    snprintf(size, sizeof size, "%d × %d", (int)level->width, (int)level->height);
    showcase_draw(c, ui, &self->places, "Start a level");
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->kind == WIDGET_TILE) {
            draw_tile(self, ui, c, w);
        }
    }
    scroller_draw(c, ui, &self->list);
    draw_level(c, ui, self->places.picture, level, 1);
    showcase_draw_caption(c, ui, &self->places, title_of(level), size);
    showcase_draw_note(c, ui, &self->places, note_of(self), ui->theme->muted);
    form_draw(c, ui, f);
}

static void destroy(screen *base)
{
    picker_screen *self = (picker_screen *)base;
    drop_levels(self);
    own_levels_release(&self->own);
    free(self);
}

screen *maze_picker_screen_create(editor *e, app_context *app)
{
    picker_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->owner = e;
        self->widgets.focus = FIRST_CELL;
        self->own = own_levels_read(&app->store.data);
        open_tab(self, app, 0);
    }
    return (screen *)self;
}
