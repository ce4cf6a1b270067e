/* The adventure's map as a screen: choosing a stage, and scrolling. */
#include "screens/adventure/map_screen.h"

#include <stdlib.h>

#include "app/player.h"
#include "os/os.h"
#include "screens/adventure/stars.h"
#include "screens/screens.h"
#include "ui/dialog.h"
#include "ui/menu.h"

/* In units. */
static const float WHEEL_STEP = 140;
static const float LEAST_DRAG = 8; /* A press that moves less is a click. */

static const float GLIDE = 8; /* The view's speed, in distances to its goal a second. */

/* The mark that holds how many stages the map has shown to be open. */
static const char SEEN_STAGES[] = "map-stages";

enum {
    BUTTON_PLAY = 1,
    BUTTON_HOME
};

static void choose(map_screen *self, app_context *app, int stage)
{
    stage = CLAMP(stage, 0, MIN(adventure_stage_count(), JOURNEY_STAGES) - 1);
    self->follows = true;
    if (stage != self->view.chosen) {
        self->view.chosen = stage;
        stage_card_fill(&self->card, &self->view.progress, stage, &app->error);
        cues_add(&app->sounds, SOUND_MENU);
    }
}

static void play(const map_screen *self, app_context *app)
{
    if (self->card.locked) {
        cues_add_named(&app->sounds, "locked");
        return;
    }
    const snake_setup setup = journey_setup(self->view.chosen);
    app_replace(app, continued_screen_create(app, &setup));
}

static void scroll_to(map_screen *self, float goal)
{
    self->follows = false;
    self->scroll_goal = clamp(goal, 0, self->view.layout.most_scroll);
}

/* Along the road an arrow goes a stage, and across it a world. Up and Right go forward. */
static int arrow_stride(const map_layout *l, arrow way)
{
    const bool along = l->tall == (way == ARROW_UP || way == ARROW_DOWN);
    return (way == ARROW_UP || way == ARROW_RIGHT ? 1 : -1) * (along ? 1 : ADVENTURE_WORLD_STAGES);
}

/* A click chooses a stage and leaves the view still, so that a second click can play it. */
static void click_map(map_screen *self, app_context *app, vec point)
{
    const int stage = map_stage_at(&self->view.layout, point);
    if (stage == self->view.chosen) {
        play(self, app);
    } else if (stage >= 0) {
        choose(self, app, stage);
        scroll_to(self, self->scroll);
    }
}

/* Returns whether the action was a press on the map itself, or part of one. */
static bool handle_drag(map_screen *self, app_context *app, const action *act)
{
    const map_layout *l = &self->view.layout;
    drag *d = &self->pointer;
    if (act->kind == ACTION_POINTER_DOWN) {
        const bool covered =
            rect_contains(l->card, act->pointer) || rect_contains(l->back, act->pointer);
        /* Half of a double click that began on another screen must not start a stage. */
        const bool stray = act->repeat && vec_length(d->from) == 0;
        *d = (drag){!covered && !stray, false, act->pointer, self->scroll};
        return d->held;
    }
    if (!d->held) {
        return false;
    }
    const vec moved = vec_scale(vec_sub(act->pointer, d->from), 1 / l->unit);
    d->moved = d->moved || vec_length(moved) > LEAST_DRAG;
    d->held = act->kind != ACTION_POINTER_UP;
    if (d->moved) {
        scroll_to(self, d->scroll - vec_dot(moved, l->forward));
        self->scroll = self->scroll_goal;
    } else if (!d->held) {
        click_map(self, app, act->pointer);
    }
    return true;
}

static void handle_pointer(map_screen *self, app_context *app, const action *act)
{
    const int id = handle_drag(self, app, act) ? 0 : app_form(app, &self->buttons, act).id;
    if (id == BUTTON_PLAY) {
        play(self, app);
    } else if (id == BUTTON_HOME) {
        app_replace(app, home_screen_create(app));
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    map_screen *self = (map_screen *)base;
    const map_layout *l = &self->view.layout;
    const int chosen = self->view.chosen;
    if (action_is_pointer(act)) {
        handle_pointer(self, app, act);
        return;
    }
    self->buttons.focus = BUTTON_PLAY;
    if (act->kind == ACTION_ARROW) {
        choose(self, app, chosen + arrow_stride(l, act->arrow));
    } else if (act->kind == ACTION_NEXT || act->kind == ACTION_PREVIOUS) {
        choose(self, app, chosen + (act->kind == ACTION_NEXT ? 1 : -1));
    } else if (act->kind == ACTION_WHEEL) {
        const bool forward = (act->arrow == ARROW_UP) == l->tall;
        scroll_to(self, self->scroll_goal + (forward ? WHEEL_STEP : -WHEEL_STEP));
    } else if (act->kind == ACTION_CONFIRM && !act->repeat) {
        play(self, app);
    } else if (act->kind == ACTION_BACK && !act->repeat) {
        app_replace(app, home_screen_create(app));
    } else if (act->kind == ACTION_FOCUS_LOST) {
        self->pointer.held = false;
    }
}

/* Returns whether the view has still to reach its goal. */
static bool glide(map_screen *self, const ui_context *ui, float seconds)
{
    const map_layout l = map_layout_of(ui, 0);
    self->scroll_goal = self->follows ? map_scroll_to(&l, self->view.chosen)
                                      : lesser(self->scroll_goal, l.most_scroll);
    self->scroll = lerp(self->scroll_goal, self->scroll, expf(-GLIDE * seconds));
    const bool arrived = ui->reduced_motion || fabsf(self->scroll - self->scroll_goal) < 1;
    self->scroll = arrived ? self->scroll_goal : self->scroll;
    self->view.layout = map_layout_of(ui, self->scroll);
    return !arrived;
}

/* Returns whether anything on the map moves. Each lock that falls is heard. */
static bool advance(map *m, app_context *app, float seconds)
{
    const map before = *m;
    if (app->ui.reduced_motion) {
        map_stop_moving(m);
    }
    const bool moving = map_advance(m, seconds);
    for (int stage = before.known; stage < m->progress.open; stage++) {
        if (map_unlocking(&before, stage) <= 0 && map_unlocking(m, stage) > 0) {
            cues_add_named(&app->sounds,
                           stage % ADVENTURE_WORLD_STAGES == 0 ? "world-opened" : "stage-opened");
        }
    }
    return moving;
}

static void add_buttons(map_screen *self)
{
    const map_layout *l = &self->view.layout;
    const dialog_button play_button = {BUTTON_PLAY, self->card.locked ? "Locked" : "Play", NULL, 0};
    form_clear(&self->buttons);
    widget *w = dialog_add_button(&self->buttons, &play_button, stage_card_button(l), true);
    w->disabled = self->card.locked;
    w->why_not = self->card.locked ? self->card.idea : NULL;
    dialog_add_button(&self->buttons, &(dialog_button){BUTTON_HOME, "Home", "Esc", 0}, l->back,
                      false);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    map_screen *self = (map_screen *)base;
    const float seconds = (float)elapsed / NS_PER_SECOND;
    const bool gliding = glide(self, &app->ui, seconds);
    const bool moving = advance(&self->view, app, seconds);
    add_buttons(self);
    app->tune = (music){map_world(&app->ui, journey_world_of(self->view.chosen))->tune, 0, false};
    return gliding || moving;
}

static const char *hints(const ui_context *ui)
{
    return ui->by_pad ? "D-pad or stick chooses · A plays · B goes home"
                      : "Arrows choose · Enter plays · Drag or scroll to look around";
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const map_screen *self = (const map_screen *)base;
    const ui_context *ui = &app->ui;
    const map_layout *l = &self->view.layout;
    const float y = rect_centre(l->heading).y;
    map_draw(c, ui, &self->view);
    menu_draw_title(c, ui, (vec){l->back.x + l->back.w + 24 * ui->unit, y}, "Adventure");
    stars_draw_count(c, ui, (vec){l->heading.x + l->heading.w, y}, &self->view.progress);
    if (!ui->theme->scenic) { /* Its line of keys has no ground of its own. */
        const float top = l->card.y + l->card.h + 8 * ui->unit;
        canvas_rect(c, (rect){0, top, ui->size.x, ui->size.y - top}, ui->theme->background);
    }
    stage_card_draw(c, ui, l, &self->card);
    form_draw(c, ui, &self->buttons);
    ui_draw_hints(c, ui, hints(ui));
}

static void destroy(screen *base)
{
    stage_card_release(&((map_screen *)base)->card);
    free(base);
}

screen *map_screen_create(app_context *app, int left)
{
    map_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self == NULL) {
        return NULL;
    }
    map *m = &self->view;
    m->progress = journey_of(app_profile(app));
    const int open = m->progress.open;
    const int next = journey_next(&m->progress);
    const int64_t seen = app_mark(app, PROGRESS_SEEN, SEEN_STAGES);
    const int known = (int)MIN(MAX(seen, open - 2 * JOURNEY_OPEN_AHEAD), open);

    /* The snake sets off from the stage that was left, if clearing that has opened the way. */
    m->chosen = left >= 0 && left < open ? left : next;
    map_stop_moving(m);
    m->known = MAX(known, MIN(JOURNEY_OPEN_AHEAD, open));
    m->chosen = m->known < open ? next : m->chosen;
    app_earn(app, PROGRESS_SEEN, SEEN_STAGES, open);

    const map_layout l = map_layout_of(&app->ui, 0);
    self->scroll = map_scroll_to(&l, map_snake_stage(m));
    self->follows = true;
    stage_card_fill(&self->card, &m->progress, m->chosen, &app->error);
    return (screen *)self;
}

screen *adventure_screen_create(app_context *app)
{
    if (journey_of(app_profile(app)).cleared > 0 || app_mark(app, PROGRESS_SEEN, SEEN_STAGES) > 0) {
        return map_screen_create(app, -1);
    }
    const snake_setup first = journey_setup(0);
    return continued_screen_create(app, &first);
}
