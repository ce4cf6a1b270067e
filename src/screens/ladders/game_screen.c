/* The screen on which Snakes and Ladders is played. */
#include <stdlib.h>

#include "app/late_keys.h"
#include "app/timing.h"
#include "screens/ladders/panel.h"
#include "screens/screens.h"
#include "ui/dialog.h"

enum {
    BUTTON_ROLL = 1,
    BUTTON_CHANCES,
    BUTTON_MENU,
    BUTTON_MORE,
    BUTTON_RESUME,
    BUTTON_RESTART,
    BUTTON_REPLAY,
    BUTTON_SETTINGS,
    BUTTON_HELP,
    BUTTON_SETUP,
    BUTTON_HOME,
    BUTTON_QUIT
};

typedef enum menu_page {
    MENU_CLOSED,
    MENU_FIRST,
    MENU_MORE
} menu_page;

static const dialog_button PAUSED[] = {{BUTTON_RESUME, "Resume", "Esc", 0},
                                       {BUTTON_RESTART, "Restart", "R", 'r'},
                                       {BUTTON_HOME, "Home", "H", 'h'},
                                       {BUTTON_MORE, "More", NULL, 0}};
static const dialog_button ENDED[] = {{BUTTON_RESTART, "Rematch", "Space", 'r'},
                                      {BUTTON_REPLAY, "Replay", "O", 'o'},
                                      {BUTTON_HOME, "Home", "H", 'h'},
                                      {BUTTON_MORE, "More", NULL, 0}};
static const dialog_button MORE[] = {{BUTTON_RESUME, "Back to the board", "Esc", 0},
                                     {BUTTON_SETUP, "Set-up", "U", 'u'},
                                     {BUTTON_SETTINGS, "Settings", "T", 't'},
                                     {BUTTON_HELP, "Help", "?", '/'},
                                     {BUTTON_QUIT, "Quit", "Q", 'q'}};

typedef struct game_screen {
    screen base;
    ladders_play live;
    panel places;
    rect dice;
    form controls;
    bool hides_chances;
    menu_page page;
    dialog menu;
    late_keys late;
    bool keeps_seed; /* A rematch has the same dice. */
    autosave *store;
    save_id id;
} game_screen;

static void save(game_screen *self, sp_error *error)
{
    record game = {0};
    if (self->live.changed && record_of_ladders(&game, &self->live.match, error) == SP_OK) {
        autosave_post(self->store, &game, self->id);
    }
    record_release(&game);
    self->live.changed = false;
}

static void restart(game_screen *self, app_context *app)
{
    const ladders_match *m = &self->live.match;
    ladders_setup setup = m->setup;
    if (!self->keeps_seed) {
        setup.seed = os_fresh_seed();
    }
    self->id = saves_new_id(RECORD_LADDERS);
    ladders_play_start(&self->live, &setup, sp_ladders_get_course(m->game), &app->error);
}

static void watch_replay(const game_screen *self, app_context *app)
{
    record game = {0};
    if (record_of_ladders(&game, &self->live.match, &app->error) == SP_OK) {
        app_push(app, replay_screen_create(app, &game, false));
    }
    record_release(&game);
}

static void press(game_screen *self, app_context *app, int button)
{
    if (button == BUTTON_MENU || button == BUTTON_MORE) {
        self->page = button == BUTTON_MENU ? MENU_FIRST : MENU_MORE;
    } else if (button != BUTTON_SETTINGS && button != BUTTON_HELP) {
        self->page = MENU_CLOSED;
    }
    self->controls.focus = self->menu.buttons.focus = 0;
    switch (button) {
    case BUTTON_ROLL: ladders_play_press(&self->live, &app->error); break;
    case BUTTON_CHANCES: self->hides_chances = !self->hides_chances; break;
    case BUTTON_RESTART: restart(self, app); break;
    case BUTTON_REPLAY: watch_replay(self, app); break;
    case BUTTON_SETTINGS: app_push(app, settings_screen_create(app)); break;
    case BUTTON_HELP: app_push(app, help_screen_create(app)); break;
    case BUTTON_SETUP: app_replace(app, ladders_setup_screen_create(app, false)); break;
    case BUTTON_HOME: app_replace(app, home_screen_create(app)); break;
    case BUTTON_QUIT: app_quit(app); break;
    default: break;
    }
}

/* The letter counts even if its key also steers, as Q does on a French keyboard. */
static int find_shortcut(const dialog_button *buttons, size_t count, const action *act)
{
    for (size_t i = 0; i < count; i++) {
        if (buttons[i].shortcut != 0 && buttons[i].shortcut == act->letter) {
            return buttons[i].id;
        }
    }
    return 0;
}

/* The letter of a button on either page of the menu works whether that page is in sight or not. */
static int choose_from(form *shown, app_context *app, const action *act)
{
    int button = find_shortcut(PAUSED, COUNT_OF(PAUSED), act);
    button = button != 0 ? button : find_shortcut(MORE, COUNT_OF(MORE), act);
    return button != 0 ? button : app_form(app, shown, act).id;
}

/* Returns the button that an action stands for, or 0. */
static int choose(game_screen *self, app_context *app, const action *act)
{
    const ladders_play *live = &self->live;
    if (action_is_shortcut(act, '/')) {
        return BUTTON_HELP;
    }
    if (self->page != MENU_CLOSED) {
        return act->kind == ACTION_BACK ? BUTTON_RESUME
                                        : choose_from(&self->menu.buttons, app, act);
    }
    if (act->kind == ACTION_BACK || act->kind == ACTION_PAUSE || act->kind == ACTION_UNPLUGGED) {
        return BUTTON_MENU;
    }
    if (ladders_play_has_ended(live)) {
        return act->letter == ' ' ? BUTTON_RESTART : choose_from(&self->controls, app, act);
    }
    if (act->letter == ' ') {
        return BUTTON_ROLL;
    }
    const int button = app_form(app, &self->controls, act).id;
    const bool clicked_elsewhere = act->kind == ACTION_POINTER_DOWN && self->controls.pressed == 0;
    return button == 0 && clicked_elsewhere ? BUTTON_ROLL : button;
}

static void handle(screen *base, app_context *app, const action *act)
{
    game_screen *self = (game_screen *)base;
    const bool rolls = act->kind == ACTION_CONFIRM || act->kind == ACTION_POINTER_DOWN;
    app->key_taken = late_keys_catch(&self->late, act, rolls);
    const int button = act->repeat || app->key_taken ? 0 : choose(self, app, act);
    if (button != 0) {
        press(self, app, button);
    }
}

static const char *roll_label(const ladders_play *live)
{
    if (live->untold) {
        return "Skip";
    }
    return ladders_play_is_computer(live, live->view.shown.next) ? "Hurry" : "Roll";
}

static void arrange_controls(game_screen *self, const ui_context *ui)
{
    const float u = ui->unit;
    const dialog_button playing[] = {{BUTTON_ROLL, roll_label(&self->live), "Space", 0},
                                     {BUTTON_CHANCES, "Chances", "C", 'c'},
                                     {BUTTON_MENU, "Menu", "Esc", 0}};
    const bool ended = ladders_play_has_ended(&self->live);
    const dialog_button *buttons = ended ? ENDED : playing;
    rect area = self->places.controls;
    const float dice = self->live.match.setup.rules.dice.count > 1 ? 0.32F * area.w : area.h;
    self->dice = (rect){area.x, area.y, dice, area.h};
    if (!ended) {
        area.x += dice + 10 * u;
        area.w -= dice + 10 * u;
    }
    form_clear(&self->controls);
    dialog_add_button(&self->controls, &buttons[0], (rect){area.x, area.y, area.w, 52 * u}, true);
    dialog_add_row(&self->controls, &buttons[1], ended ? 3 : 2,
                   (rect){area.x, area.y + area.h - 36 * u, area.w, 36 * u}, 10 * u);
}

static void arrange_menu(game_screen *self, const ui_context *ui)
{
    const bool more = self->page == MENU_MORE;
    snprintf(self->menu.title, sizeof self->menu.title, "Snakes and Ladders");
    snprintf(self->menu.detail, sizeof self->menu.detail, "%s",
             ladders_play_has_ended(&self->live) ? "This game is over"
                                                 : "If you leave, this game will wait for you");
    dialog_arrange(&self->menu, ui, more ? MORE : PAUSED, more ? COUNT_OF(MORE) : COUNT_OF(PAUSED),
                   0, (rect){0});
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    game_screen *self = (game_screen *)base;
    ladders_play *live = &self->live;
    bool moving = !app->shown;
    live->trophies.sink = app_trophy_sink(app);
    if (self->page != MENU_CLOSED) {
        arrange_menu(self, &app->ui);
    } else if (app->shown) {
        ladders_play_update(live, app, timing_seconds(elapsed), &moving);
        save(self, &app->error);
    }
    app->trophy_news.held = live->untold;
    app->tune = ladders_play_music(live, &app->ui);
    app->tune.paused |= self->page != MENU_CLOSED;
    moving |= late_keys_update(&self->late, ladders_play_has_ended(live), elapsed);
    self->places = panel_layout(&app->ui, live->view.layout.board, live->view.shown.players);
    arrange_controls(self, &app->ui);
    return moving;
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const game_screen *self = (const game_screen *)base;
    const ui_context *ui = &app->ui;
    const ladders_play *live = &self->live;
    panel_draw_play(c, ui, &self->places, self->dice, live, !self->hides_chances);
    form_draw(c, ui, &self->controls);
    if (self->page != MENU_CLOSED) {
        dialog_draw_veil(c, ui);
        dialog_draw(c, ui, &self->menu);
    }
    if (self->page != MENU_CLOSED || ladders_play_has_ended(live)) {
        ui_draw_menu_hints(c, ui);
    } else if (ui->by_pad) {
        ui_draw_hints(c, ui,
                      "A rolls, and skips a move · Select hides the chances · B opens the menu");
    } else {
        ui_draw_hints(c, ui,
                      "Space, Enter or a click rolls, and skips a move · C hides the chances · "
                      "Esc opens the menu");
    }
}

static void destroy(screen *base)
{
    game_screen *self = (game_screen *)base;
    save(self, NULL);
    autosave_leave(self->store);
    ladders_play_release(&self->live);
    free(self);
}

static game_screen *create(app_context *app, save_id id)
{
    game_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->store = &app->store;
        self->id = id;
    }
    return self;
}

screen *ladders_game_screen_create(app_context *app, const ladders_setup *setup,
                                   const sp_ladders_course *course)
{
    game_screen *self = create(app, saves_new_id(RECORD_LADDERS));
    if (self != NULL) {
        self->keeps_seed = setup->has_seed;
        ladders_play_start(&self->live, setup, course, &app->error);
    }
    const sp_ladders_board *board = sp_ladders_course_board(course);
    for (size_t i = 0; sp_ladders_board_warning(board, i) != NULL; i++) {
        toasts_say(&app->messages, "%s", sp_ladders_board_warning(board, i));
    }
    return (screen *)self;
}

screen *ladders_resumed_screen_create(app_context *app, const record *game, save_id id)
{
    game_screen *self = create(app, id);
    if (self != NULL) {
        ladders_play_seek(&self->live, game, record_length(game), &app->error);
    }
    return (screen *)self;
}
