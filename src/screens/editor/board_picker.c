/* Choosing what a board starts from: nothing, one that ships, a random one or the player's own. */
#include <ctype.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/text.h"
#include "draft/board_draft_text.h"
#include "screens/editor/board.h"
#include "screens/ladders/draw.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "store/own_boards.h"
#include "ui/dialog.h"

/* In units. */
static const float TILE_WIDTH = 130;
static const float TILE_PITCH = 134;
static const float TILE_TITLE = 28;

/* The ids of widgets. */
enum {
    OPEN = 1,
    BACK,
    SHUFFLE,
    FIRST_CELL
};

enum {
    MOST_IN_VIEW = 24
};

static const int RANDOM_SIZES[] = {36, 64, 100};

typedef struct offer {
    sp_ladders_board *board;
    char title[BOARD_DRAFT_TITLE_SIZE];
    char path[FOLDER_PATH_SIZE]; /* Of one of the player's own. */
} offer;

typedef struct picker_screen {
    screen base;
    editor *owner;
    offer *offers;
    int count, chosen;
    int first_random;
    showcase places;
    form widgets;
    scroller list;
} picker_screen;

static void shuffle(picker_screen *self)
{
    for (size_t i = 0; i < COUNT_OF(RANDOM_SIZES); i++) {
        offer *o = &self->offers[(size_t)self->first_random + i];
        sp_ladders_board *next = sp_ladders_board_random(RANDOM_SIZES[i], os_fresh_seed(), NULL);
        if (next != NULL) {
            sp_ladders_board_destroy(o->board);
            o->board = next;
        }
        snprintf(o->title, sizeof o->title, "Random %d", RANDOM_SIZES[i]);
    }
}

/* It takes over the board. A file that is not one is left out. */
static void add_own(picker_screen *self, own_board *own)
{
    if (own->board != NULL) {
        offer *o = &self->offers[self->count++];
        o->board = own->board;
        own->board = NULL;
        sp_utf8_copy(o->title, sizeof o->title, own->title);
        memcpy(o->path, own->path, sizeof o->path);
    }
}

static void offer_shipped(offer *o, const char *name)
{
    o->board = sp_ladders_board_named(name, NULL);
    snprintf(o->title, sizeof o->title, "%c%s", toupper((unsigned char)name[0]), name + 1);
}

/* Returns false for want of memory. */
static bool list_offers(picker_screen *self, const folder *data)
{
    size_t shipped = 0;
    while (sp_ladders_board_name(shipped) != NULL) {
        shipped++;
    }
    own_boards own = own_boards_read(data);
    self->offers = calloc(1 + shipped + COUNT_OF(RANDOM_SIZES) + own.count, sizeof *self->offers);
    bool listed = self->offers != NULL;
    if (listed) {
        self->offers[0] = (offer){sp_ladders_board_create(BOARD_BLANK_SQUARES, NULL), "Empty", ""};
        for (size_t i = 0; i < shipped; i++) {
            offer_shipped(&self->offers[1 + i], sp_ladders_board_name(i));
        }
        self->first_random = 1 + (int)shipped;
        self->count = self->first_random + (int)COUNT_OF(RANDOM_SIZES);
        shuffle(self);
    }
    for (int i = 0; listed && i < self->count; i++) {
        listed = self->offers[i].board != NULL;
    }
    for (size_t i = 0; listed && i < own.count; i++) {
        add_own(self, &own.list[i]);
    }
    own_boards_release(&own);
    return listed;
}

static void begin_from(editor *e, app_context *app, const sp_ladders_board *board)
{
    board_draft d = {0};
    char *text = board_draft_take(&d, board, "", 0) ? board_draft_text(&d) : NULL;
    if (text != NULL) {
        editor_begin(e, app, text, "board");
    } else {
        sp_fail_memory(&app->error);
    }
    sp_free(text);
    board_draft_release(&d);
}

static void handle(screen *base, app_context *app, const action *act)
{
    picker_screen *self = (picker_screen *)base;
    const bool scrolled = scroller_handle(&self->list, &self->widgets, act);
    const int id = scrolled ? 0 : app_form(app, &self->widgets, act).id;
    if (self->widgets.focus >= FIRST_CELL) {
        self->chosen = MIN(self->widgets.focus - FIRST_CELL, self->count - 1);
    }
    const offer *chosen = &self->offers[self->chosen];
    if (id == SHUFFLE) {
        shuffle(self);
    } else if (id == BACK || (act->kind == ACTION_BACK && !act->repeat)) {
        app_pop(app);
    } else if (id != 0 && chosen->path[0] != '\0') {
        editor_open(self->owner, app, chosen->path);
        app_pop(app);
    } else if (id != 0) {
        begin_from(self->owner, app, chosen->board);
        app_pop(app);
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button OPEN_BUTTON = {OPEN, "Start from this", NULL, 0};
    static const dialog_button MINOR[] = {{BACK, "Back", "Esc", 0}, {SHUFFLE, "Shuffle", "R", 'r'}};
    (void)elapsed;
    picker_screen *self = (picker_screen *)base;
    const float u = app->ui.unit;
    self->places = showcase_layout(&app->ui, true);
    const rect room = self->places.content;
    const scroller_shape shape = {self->count,  CLAMP((int)(room.w / (TILE_WIDTH * u)), 1, 6),
                                  FIRST_CELL,   1,
                                  MOST_IN_VIEW, TILE_PITCH * u};
    form_clear(&self->widgets);
    scroller_arrange(&self->list, &app->ui, room, shape, &self->widgets);
    scroller_add_tiles(&self->list, &self->widgets, 14 * u);
    dialog_add_row(&self->widgets, MINOR, COUNT_OF(MINOR), self->places.minor_buttons, 10 * u);
    dialog_add_button(&self->widgets, &OPEN_BUTTON, self->places.main_button, true);
    return editor_update_checks(self->owner, app);
}

static void draw_offer(canvas *c, const ui_context *ui, rect area, const offer *o)
{
    const viewport view = viewport_fit(o->board, rect_grow(area, -10 * ui->unit));
    ladders_draw_board(c, ui, &view);
}

static void draw_tile(canvas *c, const ui_context *ui, const widget *w, const offer *o)
{
    rect frame = w->area;
    frame.h -= (TILE_TITLE - 5) * ui->unit;
    canvas_rounded(c, w->area, w->corner, ui->theme->raised);
    draw_offer(c, ui, frame, o);
    text_draw(c, (vec){rect_centre(frame).x, w->area.y + w->area.h - TILE_TITLE / 2 * ui->unit},
              ui_within(ui_bold(ui, TEXT_BODY - 1, ui->theme->text, ALIGN_CENTRE), frame.w),
              o->title);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const picker_screen *self = (const picker_screen *)base;
    const ui_context *ui = &app->ui;
    const form *f = &self->widgets;
    const offer *chosen = &self->offers[self->chosen];
    char facts[96];
    board_describe(chosen->board, facts, sizeof facts);
    showcase_draw(c, ui, &self->places, "Start a board");
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->kind == WIDGET_TILE) {
            draw_tile(c, ui, w, &self->offers[w->id - FIRST_CELL]);
        }
    }
    scroller_draw(c, ui, &self->list);
    draw_offer(c, ui, self->places.picture, chosen);
    showcase_draw_caption(c, ui, &self->places, chosen->title, facts);
    showcase_draw_note(c, ui, &self->places,
                       chosen->path[0] != '\0'
                           ? "This opens your board itself, and Save replaces it."
                           : "You get a copy to change. Undo brings yours back.",
                       ui->theme->muted);
    form_draw(c, ui, f);
}

static void destroy(screen *base)
{
    picker_screen *self = (picker_screen *)base;
    for (int i = 0; i < self->count; i++) {
        sp_ladders_board_destroy(self->offers[i].board);
    }
    free(self->offers);
    free(self);
}

screen *board_picker_screen_create(editor *e, app_context *app)
{
    picker_screen *self =
        app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->owner = e;
        self->widgets.focus = FIRST_CELL;
        if (!list_offers(self, &app->store.data)) {
            sp_fail_memory(&app->error);
        }
    }
    return (screen *)self;
}
