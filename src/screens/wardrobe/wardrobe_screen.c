/* The wardrobe: a tab for each kind, a tile for each thing, and a snake that tries them on. */
#include "screens/wardrobe/wardrobe_screen.h"

#include <stdlib.h>

#include "app/player.h"
#include "app/wardrobe.h"
#include "screens/screens.h"
#include "ui/dialog.h"

/* In units. */
static const float TAB_HEIGHT = 44;
static const float GAP = 10;
static const float TILE_CORNER = 14;

static const float TILE_SHAPE = 1.2F; /* Its height over its width, at best. */

enum {
    DEMO_WIDTH = 6,
    DEMO_HEIGHT = 6,
    DEMO_LENGTH = 6,
    DEMO_LONGEST = 13,
    DEMO_SPEED = 4
};

static bool is_tab(int id)
{
    return id >= WARDROBE_FIRST_TAB && id < WARDROBE_FIRST_TILE;
}

/* What a tab shows has been seen, though it keeps its mark until the screen is left. */
static void open_tab(wardrobe_screen *self, app_context *app, cosmetic_kind tab)
{
    const cosmetic_list *all = cosmetics_all();
    self->tab = tab;
    for (const cosmetic *thing = all->at; thing < all->at + all->count; thing++) {
        if (thing->kind == tab && wardrobe_is_new(app_profile(app), thing)) {
            app_earn(app, PROGRESS_SEEN, thing->id, 1);
        }
    }
}

static void put_on(wardrobe_screen *self, app_context *app, int id)
{
    const cosmetic *thing = wardrobe_thing(id);
    if (wardrobe_is_unlocked(app_profile(app), thing)) {
        app_set_look(app, (look_part)thing->kind, cosmetic_is_usual(thing) ? "" : thing->id);
        self->fresh[id - WARDROBE_FIRST_TILE] = false;
        cues_add(&app->sounds, SOUND_EAT);
    }
}

/* An arrow that comes to the tabs stops on the open one. One that goes along them opens each. */
static void follow_arrow(wardrobe_screen *self, app_context *app, int from)
{
    form *f = &self->widgets;
    if (is_tab(f->focus) && is_tab(from)) {
        open_tab(self, app, (cosmetic_kind)(f->focus - WARDROBE_FIRST_TAB));
    } else if (is_tab(f->focus)) {
        f->focus = WARDROBE_FIRST_TAB + (int)self->tab;
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    wardrobe_screen *self = (wardrobe_screen *)base;
    const int from = self->widgets.focus;
    const int id = app_form(app, &self->widgets, act).id;
    if (act->kind != ACTION_REDRAW && act->kind != ACTION_FOCUS_LOST) {
        mix_preview_wake(&self->demo);
    }
    if (id == WARDROBE_DONE || act->kind == ACTION_BACK) {
        app_pop(app);
    } else if (is_tab(id)) {
        open_tab(self, app, (cosmetic_kind)(id - WARDROBE_FIRST_TAB));
    } else if (id != 0) {
        put_on(self, app, id);
    } else if (act->kind == ACTION_ARROW) {
        follow_arrow(self, app, from);
    }
}

static void add_tabs(form *f, rect row, float gap)
{
    const float pitch = (row.w + gap) / COSMETIC_KINDS;
    for (int i = 0; i < COSMETIC_KINDS; i++) {
        form_add(f, (widget){.id = WARDROBE_FIRST_TAB + i,
                             .kind = WIDGET_TILE,
                             .area = {row.x + (float)i * pitch, row.y, pitch - gap, row.h},
                             .corner = row.h / 2,
                             .shortcut = (char)('1' + i)});
    }
}

static vec pitch_of(rect room, int count, int columns)
{
    const int rows = (count + columns - 1) / columns;
    return (vec){room.w / (float)columns, room.h / (float)rows};
}

/* Returns the number of columns that makes the pictures largest. */
static int best_columns(rect room, int count)
{
    int best = 1;
    float largest = 0;
    for (int columns = 1; columns <= count; columns++) {
        const vec pitch = pitch_of(room, count, columns);
        const float size = lesser(pitch.x, pitch.y / TILE_SHAPE);
        if (size > largest) {
            largest = size;
            best = columns;
        }
    }
    return best;
}

static void add_tiles(wardrobe_screen *self, rect room, float u)
{
    const cosmetic_list *all = cosmetics_all();
    int ids[COSMETICS_MAX];
    int count = 0;
    for (size_t i = 0; i < all->count; i++) {
        if (all->at[i].kind == self->tab) {
            ids[count++] = WARDROBE_FIRST_TILE + (int)i;
        }
    }
    room = rect_grow(room, GAP * u / 2);
    const int columns = best_columns(room, count);
    for (int i = 0; i < count; i++) {
        const vec pitch = pitch_of(room, count, columns);
        const int row = i / columns;
        const rect cell = {room.x + (float)(i % columns) * pitch.x, room.y + (float)row * pitch.y,
                           pitch.x, pitch.y};
        form_add(&self->widgets, (widget){.id = ids[i],
                                          .kind = WIDGET_TILE,
                                          .area = rect_grow(cell, -GAP * u / 2),
                                          .corner = TILE_CORNER * u});
    }
}

/* The snake is here to be admired: it starts again before it gets crowded, and never frets. */
static bool update_demo(mix_preview *demo, int64_t elapsed, sp_error *error)
{
    const bool moving = mix_preview_update(demo, elapsed, error);
    if (snake_view_length(&demo->live.view, 0) > DEMO_LONGEST) {
        mix_preview_play_again(demo, error);
    }
    demo->live.view.snakes[0].worried = false;
    demo->live.view.snakes[0].since_points = POINTS_SECONDS; /* They would cover its hat. */
    return moving;
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    wardrobe_screen *self = (wardrobe_screen *)base;
    const float u = app->ui.unit;
    self->places = showcase_layout(&app->ui, false);
    const rect all = self->places.content;
    const float above = (TAB_HEIGHT + 1.6F * GAP) * u;
    form_clear(&self->widgets);
    add_tabs(&self->widgets, (rect){all.x, all.y, all.w, TAB_HEIGHT * u}, GAP * u);
    add_tiles(self, (rect){all.x, all.y + above, all.w, all.h - above}, u);
    dialog_add_button(&self->widgets, &(dialog_button){WARDROBE_DONE, "Done", "Esc", 0},
                      self->places.main_button, true);
    const bool still = app->ui.reduced_motion;
    return update_demo(&self->demo, still ? 0 : elapsed, &app->error) && !still;
}

static void destroy(screen *base)
{
    mix_preview_release(&((wardrobe_screen *)base)->demo);
    free(base);
}

static void start_demo(mix_preview *demo, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    setup.rules.width = DEMO_WIDTH;
    setup.rules.height = DEMO_HEIGHT;
    setup.rules.length = DEMO_LENGTH;
    setup.speed = DEMO_SPEED;
    setup.has_seed = true;
    mix_preview_start(demo, &setup, error);
    mix_preview_wake(demo);
    snake_setup_release(&setup);
}

/* It opens on the first thing that is new, or else on the skin that is on. */
screen *wardrobe_screen_create(app_context *app)
{
    wardrobe_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, wardrobe_draw, destroy});
    if (self == NULL) {
        return NULL;
    }
    const cosmetic_list *all = cosmetics_all();
    const cosmetic *hide = wardrobe_outfit(app_profile(app)).worn[COSMETIC_SKIN];
    size_t first = hide != NULL ? (size_t)(hide - all->at) : 0;
    for (size_t i = all->count; i-- > 0;) {
        self->fresh[i] = wardrobe_is_new(app_profile(app), &all->at[i]);
        first = self->fresh[i] ? i : first;
    }
    self->widgets.focus = WARDROBE_FIRST_TILE + (int)first;
    open_tab(self, app, all->at[first].kind);
    start_demo(&self->demo, &app->error);
    return &self->base;
}
