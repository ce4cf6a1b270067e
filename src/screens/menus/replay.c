/* The viewer for a record of either game: pause, step, speed and a seek bar. */
#include <stdlib.h>

#include "base/fail.h"
#include "screens/replay_player.h"
#include "screens/screens.h"
#include "ui/dialog.h"

/* Speeds are in quarters, so that slow motion needs no fractions. */
enum {
    SLOWEST = 1,
    NORMAL = 4,
    FASTEST = 256,
    LAST_SECONDS = 2,
    LEAPS = 20 /* Up and Down cross the whole record in this many presses. */
};

enum {
    BUTTON_PLAY = 1,
    BUTTON_EARLIER,
    BUTTON_LATER,
    SLIDER_SEEK,
    CHOICE_SPEED,
    BUTTON_BACK
};

/* In units. */
static const float DOCK = 90;     /* The strip at the foot that holds the controls and the keys. */
static const float KEY_LINE = 36; /* What a game leaves free at its foot, which the dock covers. */
static const float CONTROL = 44;
static const float COUNTER = 120;

typedef struct viewer {
    screen base;
    record game;
    replay_player *film;
    size_t length;
    bool running;
    int speed;
    form controls;
    rect counter;
} viewer;

static void seek_by(viewer *self, app_context *app, int64_t steps)
{
    const int64_t target = (int64_t)self->film->position(self->film) + steps;
    self->film->seek(self->film, app, (size_t)CLAMP(target, 0, (int64_t)self->length));
}

/* Keys work whatever has the focus. */
static form_event shortcut(const action *act)
{
    if (act->letter == '+' || act->letter == '=' || act->letter == '-') {
        return (form_event){.id = CHOICE_SPEED, .step = act->letter == '-' ? -1 : 1};
    }
    if (!act->repeat && (act->letter == ' ' || act->letter == 'p' || act->kind == ACTION_PAUSE)) {
        return (form_event){.id = BUTTON_PLAY};
    }
    if (act->kind == ACTION_ARROW && (act->arrow == ARROW_LEFT || act->arrow == ARROW_RIGHT)) {
        return (form_event){.id = act->arrow == ARROW_LEFT ? BUTTON_EARLIER : BUTTON_LATER};
    }
    if (act->kind == ACTION_ARROW) {
        return (form_event){.id = SLIDER_SEEK, .step = act->arrow == ARROW_UP ? 1 : -1};
    }
    return (form_event){.id = act->kind == ACTION_BACK && !act->repeat ? BUTTON_BACK : 0};
}

static void handle(screen *base, app_context *app, const action *act)
{
    viewer *self = (viewer *)base;
    form_event event = shortcut(act);
    event = event.id != 0 ? event : app_form(app, &self->controls, act);
    switch (event.id) {
    case BUTTON_PLAY:
        self->running = !self->running;
        if (self->running && self->film->position(self->film) == self->length) {
            self->film->seek(self->film, app, 0);
        }
        break;
    case BUTTON_EARLIER:
    case BUTTON_LATER:
        self->running = false;
        seek_by(self, app, event.id == BUTTON_LATER ? 1 : -1);
        break;
    case SLIDER_SEEK:
        if (event.kind == FORM_SLIDE) {
            self->film->seek(self->film, app, (size_t)round(event.level * (double)self->length));
        } else {
            seek_by(self, app, event.step * (int64_t)(self->length / LEAPS + 1));
        }
        break;
    case CHOICE_SPEED:
        self->speed =
            event.step > 0 ? MIN(2 * self->speed, FASTEST) : MAX(self->speed / 2, SLOWEST);
        break;
    case BUTTON_BACK: app_pop(app); break;
    default: self->running &= act->kind != ACTION_UNPLUGGED; break;
    }
}

static widget *add_control(viewer *self, rect *rest, widget added, float width, float gap)
{
    added.area = (rect){rest->x, rest->y, width, rest->h};
    rest->x += width + gap;
    rest->w -= width + gap;
    return form_add(&self->controls, added);
}

static void add_round_button(viewer *self, rect *rest, int id, float width, float gap)
{
    const widget button = {
        .id = id, .kind = WIDGET_TILE, .corner = rest->h / 2, .repeats = id != BUTTON_PLAY};
    add_control(self, rest, button, width, gap);
}

static void arrange(viewer *self, const ui_context *ui)
{
    const float u = ui->unit;
    const float gap = 12 * u;
    const float width = lesser(ui->size.x - 48 * u, 1152 * u);
    const float done = (float)self->film->position(self->film) / (float)MAX(self->length, 1);
    rect rest = {(ui->size.x - width) / 2, ui->size.y - (DOCK - 12) * u, width, CONTROL * u};
    form_clear(&self->controls);
    add_round_button(self, &rest, BUTTON_PLAY, 2 * CONTROL * u, gap);
    add_round_button(self, &rest, BUTTON_EARLIER, CONTROL * u, gap);
    add_round_button(self, &rest, BUTTON_LATER, CONTROL * u, gap);
    add_control(self, &rest, (widget){.id = SLIDER_SEEK, .kind = WIDGET_SLIDER, .level = done},
                rest.w - (COUNTER + 238) * u - gap, COUNTER * u);
    self->counter = (rect){rest.x - COUNTER * u, rest.y, COUNTER * u, rest.h};
    widget *speed =
        add_control(self, &rest, (widget){.id = CHOICE_SPEED, .kind = WIDGET_CHOICE}, 130 * u, gap);
    widget_set_value(speed, "%g×", (double)self->speed / NORMAL);
    add_control(self, &rest, (widget){.id = BUTTON_BACK, .label = "Close"}, rest.w, 0);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    viewer *self = (viewer *)base;
    bool moving = true;
    if (app->shown) {
        moving = self->film->update(self->film, app, elapsed * self->speed / NORMAL, self->running);
        self->running &= self->film->position(self->film) < self->length;
    }
    arrange(self, &app->ui);
    return moving;
}

static void draw_round_button(canvas *c, const ui_context *ui, const widget *w, bool running)
{
    const theme *colors = ui->theme;
    const bool is_main = w->id == BUTTON_PLAY;
    const char *icon = running ? "replay/pause" : "replay/play";
    const color ink = is_main ? colors->on_primary : colors->on_button;
    const float side = floorf(0.6F * w->area.h);
    canvas_rounded(c, w->area, w->corner, is_main ? colors->primary : colors->button);
    canvas_sprite(
        c, is_main ? icon : "replay/step", rect_around(rect_centre(w->area), side, side),
        (sprite_style){.scale = 1, .mirrored = w->id == BUTTON_EARLIER, .tint = {ink, ink}});
}

static void draw_dock(canvas *c, const ui_context *ui, const viewer *self)
{
    const float u = ui->unit;
    const form *f = &self->controls;
    const text_style quiet = ui_plain(ui, TEXT_SMALL - 1, ui->theme->muted, ALIGN_CENTRE);
    canvas_rect(c, (rect){0, ui->size.y - DOCK * u, ui->size.x, DOCK * u}, ui->theme->panel);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->kind == WIDGET_TILE) {
            draw_round_button(c, ui, w, self->running);
        }
    }
    form_draw(c, ui, f);
    text_drawf(
        c, rect_centre(self->counter),
        ui_within(ui_bold(ui, TEXT_SMALL, ui->theme->text, ALIGN_CENTRE), self->counter.w - 8 * u),
        "%zu / %zu", self->film->position(self->film), self->length);
    text_draw(c, (vec){ui->size.x / 2, ui->size.y - 15 * u}, ui_within(quiet, ui->size.x - 24 * u),
              ui->by_pad ? "Start pauses · Left and Right step · Up and Down seek · "
                           "Shoulders change the speed · B closes"
                         : "Space pauses · Left and Right step · Up and Down seek · "
                           "+ and − change the speed · Esc closes");
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const viewer *self = (const viewer *)base;
    ui_context above = app->ui;
    above.size.y -= (DOCK - KEY_LINE) * above.unit;
    self->film->draw(self->film, &above, c);
    draw_dock(c, &app->ui, self);
}

static void destroy(screen *base)
{
    viewer *self = (viewer *)base;
    if (self->film != NULL) {
        self->film->destroy(self->film);
    }
    record_release(&self->game);
    free(self);
}

screen *replay_screen_create(app_context *app, record *game, bool last_seconds)
{
    viewer *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self == NULL) {
        return NULL;
    }
    self->game = *game;
    *game = (record){0};
    game = &self->game;
    self->film = game->kind == RECORD_SNAKE ? snake_replay_player(&game->replayed)
                                            : ladders_replay_player(game);
    self->length = record_length(game);
    self->running = true;
    self->speed = last_seconds ? SLOWEST : NORMAL;
    const size_t tail = MIN((size_t)(LAST_SECONDS * game->snake.speed), game->result.time);
    if (self->film != NULL) {
        self->film->seek(self->film, app, last_seconds ? self->length - tail : 0);
    } else {
        sp_fail_memory(&app->error);
    }
    return (screen *)self;
}
