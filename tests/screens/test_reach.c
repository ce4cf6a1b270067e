/*
 * In a small, a tall and a very large window, each widget of a menu is in view, clear of the
 * others, and within reach of a gamepad's cross. The pad is SDL's virtual one.
 */
#include "platform/pads.h"
#include "screens/ladders/setup.h"
#include "screens/screens.h"
#include "store/shelf.h"
#include "support/headless.h"
#include "support/scratch.h"

static const int SIZES[][2] = {{640, 480}, {600, 1000}, {3840, 2160}};

static screen *ladders_set_up(app_context *app)
{
    return ladders_setup_screen_create(app, false);
}

static screen *ladders_game(app_context *app)
{
    return ladders_setup_screen_create(app, true);
}

static screen *best_scores(app_context *app)
{
    return scores_screen_create(app, NULL);
}

typedef struct route {
    const char *name;
    screen *(*create)(app_context *app);
    const char *keys;  /* Pressed next, */
    const char *label; /* and then the widget with this label is clicked, */
    int id;            /* or the one with this id. */
} route;

static const route ROUTES[] = {
    {"Mix", snake_setup_screen_create, "", NULL, 0},
    {"Mix's options", snake_setup_screen_create, "", "More options", 0},
    {"Ladders' set-up", ladders_set_up, "", NULL, 0},
    {"the house rules", ladders_set_up, "", "House rules", 0},
    {"a seat", ladders_set_up, "", NULL, SETUP_ADD},
    {"the player's boards", ladders_set_up, "", NULL, SETUP_OPEN_BOARDS},
    {"the worlds", ladders_set_up, "", NULL, SETUP_OPEN_WORLDS},
    {"the odds", ladders_set_up, "o", NULL, 0},
    {"the experiment", ladders_set_up, "o2", NULL, 0},
    {"the jumps", ladders_set_up, "o6", NULL, 0},
    {"Ladders", ladders_game, "", NULL, 0},
    {"Ladders' menu", ladders_game, "\033", NULL, 0},
    {"a level's details", maze_editor_screen_create, "t", NULL, 0},
    {"the levels", maze_editor_screen_create, "n", NULL, 0},
    {"the player's levels", maze_editor_screen_create, "n", "Yours", 0},
    {"a board's details", board_editor_screen_create, "t", NULL, 0},
    {"the boards", board_editor_screen_create, "n", NULL, 0},
    {"the settings", settings_screen_create, "", NULL, 0},
    {"the help", help_screen_create, "", NULL, 0},
    {"the scores", best_scores, "", NULL, 0},
    {"the saves", saves_screen_create, "", NULL, 0},
    {"the profiles", profiles_screen_create, "", NULL, 0},
    {"a profile's name", profiles_screen_create, "", "Rename", 0},
    {"the trophies", trophies_screen_create, "", NULL, 0},
    {"the wardrobe", wardrobe_screen_create, "", NULL, 0},
};

typedef struct visit {
    const route *way;
    headless *h;
    pads all;
    SDL_Joystick *pad;
} visit;

static void drain(visit *v)
{
    SDL_Event event;
    action act;
    while (SDL_PollEvent(&event)) {
        if (pads_translate(&v->all, &event, 0, &act)) {
            headless_send(v->h, act);
        }
    }
}

static void plug(visit *v)
{
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000");
    pads_start(&v->all);
    v->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    require(v->pad != NULL);
}

static void tap(visit *v, int button)
{
    SDL_JoystickSetVirtualButton(v->pad, button, SDL_PRESSED);
    drain(v);
    SDL_JoystickSetVirtualButton(v->pad, button, SDL_RELEASED);
    drain(v);
}

/* A screen makes its form known when it passes an action on. */
static form *form_of(visit *v)
{
    headless_send(v->h, (action){.kind = ACTION_POINTER_MOVE});
    ck_assert_msg(v->h->app.form_in_use != NULL, "%s has no form", v->way->name);
    const union {
        const form *known;
        form *own; /* The walk puts the focus back on what it has reached. */
    } in_use = {v->h->app.form_in_use};
    return in_use.own;
}

/* The screens of Snakes and Ladders check their board on another thread. Some others never rest. */
static void finish_work(visit *v)
{
    if (v->way->create == ladders_set_up || v->way->create == ladders_game) {
        headless_finish_work(v->h);
    }
}

static void arrive(visit *v)
{
    headless_show(v->h, home_screen_create(&v->h->app));
    headless_show(v->h, v->way->create(&v->h->app));
    for (const char *key = v->way->keys; *key != '\0'; key++) {
        finish_work(v);
        headless_keys(v->h, (char[]){*key, '\0'});
    }
    finish_work(v);
    const form *f = form_of(v);
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        if (w->id == v->way->id ||
            (w->label != NULL && v->way->label != NULL && strcmp(w->label, v->way->label) == 0)) {
            headless_click(v->h, rect_centre(w->area));
            return;
        }
    }
    ck_assert_msg(v->way->label == NULL && v->way->id == 0, "nothing leads to %s", v->way->name);
}

static void check_places(const visit *v, const form *f)
{
    const vec size = v->h->app.ui.size;
    for (const widget *w = f->widgets; w < f->widgets + f->count; w++) {
        const rect a = w->area;
        ck_assert_msg(a.x >= 0 && a.y >= 0 && a.x + a.w <= size.x && a.y + a.h <= size.y,
                      "widget %d of %s is out of view", w->id, v->way->name);
        for (const widget *other = f->widgets; other < w; other++) {
            ck_assert_msg(!rect_contains(other->area, rect_centre(a)),
                          "widget %d of %s is under %d", w->id, v->way->name, other->id);
        }
    }
}

typedef struct trail {
    widget reached[4 * FORM_MAX_WIDGETS]; /* A list that scrolls has more than its form. */
    size_t count;
} trail;

static bool has_reached(const trail *t, int id)
{
    size_t left = t->count;
    while (left > 0 && t->reached[left - 1].id != id) {
        left--;
    }
    return left > 0;
}

/*
 * Presses each arm of the cross on each widget that is reached. It does not go sideways where that
 * would change a value, nor along the row at the height `spared`.
 */
static void walk(visit *v, form *live, trail *t, float spared)
{
    for (const widget *from = t->reached; from < t->reached + t->count; from++) {
        const bool sideways = (from->kind == WIDGET_BUTTON || from->kind == WIDGET_TILE) &&
                              fabsf(from->area.y - spared) >= 1;
        const int last =
            sideways ? SDL_CONTROLLER_BUTTON_DPAD_RIGHT : SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        for (int arm = SDL_CONTROLLER_BUTTON_DPAD_UP; arm <= last; arm++) {
            live->focus = from->id;
            headless_frame(v->h, 0);
            tap(v, arm);
            if (!has_reached(t, form_focused(live)->id)) {
                require(t->count < COUNT_OF(t->reached));
                t->reached[t->count++] = *form_focused(live);
            }
        }
    }
}

/* The first row is left until last, because if it holds tabs they replace what is under them. */
static void check_reach(visit *v, form *live)
{
    static trail t;
    const form first = *live;
    t.reached[0] = *form_focused(live);
    t.count = 1;
    walk(v, live, &t, first.widgets[0].area.y);
    walk(v, live, &t, -1);
    for (const widget *w = first.widgets; w < first.widgets + first.count; w++) {
        ck_assert_msg(w->disabled || has_reached(&t, w->id),
                      "a pad cannot reach widget %d of %s, %.0f pixels wide", w->id, v->way->name,
                      (double)v->h->app.ui.size.x);
    }
}

START_TEST(every_widget_is_in_view_and_within_reach_of_a_pad)
{
    const folder data = scratch_folder();
    require(shelf_save(&data, &LEVEL_SHELF, &(shelf_file){0}, "", "1...\n....\n", NULL) == SP_OK);
    visit v = {0};
    plug(&v);
    for (v.way = ROUTES; v.way < ROUTES + COUNT_OF(ROUTES); v.way++) {
        for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
            v.h = headless_create();
            app_load(&v.h->app, data);
            headless_resize(v.h, SIZES[size][0], SIZES[size][1]);
            drain(&v);
            arrive(&v);
            form *f = form_of(&v);
            check_places(&v, f);
            check_reach(&v, f);
            headless_destroy(v.h);
        }
    }
    pads_close(&v.all);
    SDL_Quit();
    scratch_remove(&data);
}

SUITE(every_widget_is_in_view_and_within_reach_of_a_pad)
