/* The screen on which Snakes and Ladders is played. */
#include <stdlib.h>

#include "app/late_keys.h"
#include "app/timing.h"
#include "screens/ladders/controls.h"
#include "screens/screens.h"

enum {
    BUTTON_UNDO = CONTROL_OTHERS,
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

/* Clicks that are closer together than this are one gesture, which plays one roll at most. */
static const int64_t CLICK_RUN = 500 * NS_PER_MS;

typedef enum menu_page {
    MENU_CLOSED,
    MENU_FIRST,
    MENU_MORE
} menu_page;

static const dialog_button PAUSED[] = {{BUTTON_RESUME, "Resume", "Esc", 0},
                                       {BUTTON_RESTART, "Restart", "R", 'r'},
                                       {BUTTON_HOME, "Home", "H", 'h'},
                                       {BUTTON_MORE, "More", NULL, 0}};
static const dialog_button PLAYING[CONTROLS_IN_ROW] = {{BUTTON_UNDO, "Undo", NULL, 0},
                                                       {BUTTON_CHANCES, "Chances", NULL, 'c'},
                                                       {BUTTON_MENU, "Menu", NULL, 0}};
static const dialog_button ENDED[CONTROLS_IN_ROW] = {{BUTTON_REPLAY, "Replay", "O", 'o'},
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
    controls input;
    ladders_ask asked;   /* At the latest update. */
    int64_t click_wait;  /* Nanoseconds until a click is no longer part of the last. */
    bool click_is_hasty; /* The latest came before that. */
    menu_page page;
    dialog menu;
    late_keys late;
    bool keeps_seed; /* A rematch has the same dice. */
    autosave *store;
    save_id id;
    bool score_is_filed; /* In a game for places, ahead of its end. */
} game_screen;

/* The winner's score does not wait for the others to come home, since they may never. */
static void file_winners_score(game_screen *self, sp_error *error)
{
    const ladders_match *m = &self->live.match;
    const bool won = sp_ladders_get_places(m->game).count > 0 && !sp_ladders_is_over(m->game);
    record game = {0};
    if (won && !self->score_is_filed && record_of_ladders(&game, m, error) == SP_OK) {
        game.credit = autosave_credit(self->store);
        autosave_score(self->store, &game);
    }
    self->score_is_filed = won;
    record_release(&game);
}

static void save(game_screen *self, sp_error *error)
{
    record game = {0};
    if (self->live.changed && record_of_ladders(&game, &self->live.match, error) == SP_OK) {
        autosave_post(self->store, &game, self->id);
        file_winners_score(self, error);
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
    if (ladders_play_has_ended(&self->live)) {
        setup.first = (setup.first + 1) % self->live.view.shown.players;
    }
    self->id = saves_new_id(RECORD_LADDERS);
    ladders_play_start(&self->live, &setup, sp_ladders_get_course(m->game), &app->error);
}

/* A game that is back at its start is not worth a row among the saves. */
static void undo(game_screen *self, app_context *app)
{
    ladders_play_undo(&self->live, &app->error);
    if (self->live.match.count == 0) {
        autosave_drop(self->store, self->id);
    }
}

static void watch_replay(const game_screen *self, app_context *app)
{
    record game = {0};
    if (record_of_ladders(&game, &self->live.match, &app->error) == SP_OK) {
        app_push(app, replay_screen_create(app, &game, false));
    }
    record_release(&game);
}

static void go(game_screen *self, app_context *app)
{
    if (ladders_play_has_ended(&self->live)) {
        restart(self, app);
    } else {
        ladders_play_press(&self->live, &app->error);
    }
}

static void press_control(game_screen *self, app_context *app, int control)
{
    if (control > CONTROL_FACE) {
        ladders_play_tell_face(&self->live, control - CONTROL_FACE, &app->error);
    } else if (control >= CONTROL_CHOICE) {
        ladders_play_choose(&self->live, control - CONTROL_CHOICE, &app->error);
    } else if (control == CONTROL_MORE_FACES) {
        self->input.face_page++;
    } else {
        go(self, app);
    }
}

static void press(game_screen *self, app_context *app, int button)
{
    if (button == BUTTON_MENU || button == BUTTON_MORE) {
        self->page = button == BUTTON_MENU ? MENU_FIRST : MENU_MORE;
    } else if (button != BUTTON_SETTINGS && button != BUTTON_HELP) {
        self->page = MENU_CLOSED;
    }
    self->input.buttons.focus = self->menu.buttons.focus = 0;
    switch (button) {
    case BUTTON_UNDO: undo(self, app); break;
    case BUTTON_CHANCES: ladders_play_toggle_chances(&self->live); break;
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

static bool asks_to_undo(const action *act)
{
    return act->kind == ACTION_ERASE || act->chord == 'z' || action_is_shortcut(act, 'z');
}

static int choose_control(game_screen *self, app_context *app, const action *act)
{
    const ladders_play *live = &self->live;
    const ladders_ask asked = ladders_play_asks(live);
    if (asks_to_undo(act)) {
        return BUTTON_UNDO;
    }
    if (controls_point_at_board(&self->input, app, &self->places, &self->live, act)) {
        return 0;
    }
    if (act->letter == ' ' && asked != ASK_FACE && asked != ASK_CHOICE) {
        return CONTROL_GO;
    }
    const int control = app_form(app, &self->input.buttons, act).id;
    const bool goes_on =
        control == CONTROL_MORE_FACES || (asked == ASK_FACE && live->told_count > 0);
    const bool hasty = action_is_pointer(act) && self->click_is_hasty && !goes_on;
    return hasty && control < CONTROL_OTHERS ? 0 : control;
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
        return act->letter == ' ' ? BUTTON_RESTART : choose_from(&self->input.buttons, app, act);
    }
    return choose_control(self, app, act);
}

static void handle(screen *base, app_context *app, const action *act)
{
    game_screen *self = (game_screen *)base;
    const bool clicks = act->kind == ACTION_POINTER_DOWN;
    if (clicks) {
        self->click_is_hasty = self->click_wait > 0;
        self->click_wait = CLICK_RUN;
    }
    app->key_taken = late_keys_catch(&self->late, act, clicks || act->kind == ACTION_CONFIRM);
    const bool is_held = act->repeat && !clicks && act->kind != ACTION_ARROW;
    const int button = is_held || app->key_taken ? 0 : choose(self, app, act);
    if (button >= CONTROL_OTHERS) {
        press(self, app, button);
    } else if (button != 0) {
        press_control(self, app, button);
    }
}

static void arrange_controls(game_screen *self, const ui_context *ui)
{
    const ladders_play *live = &self->live;
    const bool ended = ladders_play_has_ended(live);
    if (self->asked != ladders_play_asks(live)) {
        self->asked = ladders_play_asks(live);
        self->input.buttons.focus = self->input.face_page = 0;
    }
    widget *row = controls_arrange(&self->input, ui, &self->places, live, ended ? ENDED : PLAYING);
    row->disabled = !ended && !ladders_play_can_undo(live);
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
    self->click_wait = MAX(self->click_wait - elapsed, 0);
    moving |= self->click_wait > 0;
    self->places = panel_layout(&app->ui, live->view.layout.board, live->view.shown.players);
    arrange_controls(self, &app->ui);
    return moving;
}

static void draw_hints(canvas *c, const ui_context *ui, ladders_ask asked)
{
    static const char *const HINTS[][2] = {
        [ASK_NOTHING] = {"Space hurries a move", "A hurries a move"},
        [ASK_ROLL] = {"Tap the die or press Space to roll", "A rolls"},
        [ASK_FACE] = {"Tap or type what came up", "Pick what came up, and press A"},
        [ASK_CHOICE] = {"Tap a square, or use the arrows and Enter", "Pick a die, and press A"},
        [ASK_SQUARE] = {"Tap the square, or use the arrows and Enter",
                        "Go to the square, and press A"}};
    char line[2 * WIDGET_TEXT_SIZE];
    snprintf(line, sizeof line,
             "%s · %s takes back a turn · %s for the chances · %s opens the menu",
             HINTS[asked][ui->by_pad], ui->by_pad ? "X" : "Backspace", ui->by_pad ? "Select" : "C",
             ui_key_name(ui, "Esc"));
    ui_draw_hints(c, ui, line);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const game_screen *self = (const game_screen *)base;
    const ui_context *ui = &app->ui;
    const ladders_play *live = &self->live;
    panel_draw_play(c, ui, &self->places, self->input.dice, live);
    controls_draw(c, ui, &self->input, live);
    if (self->page != MENU_CLOSED) {
        dialog_draw_veil(c, ui);
        dialog_draw(c, ui, &self->menu);
    }
    if (self->page != MENU_CLOSED || ladders_play_has_ended(live)) {
        ui_draw_menu_hints(c, ui);
    } else {
        draw_hints(c, ui, ladders_play_asks(live));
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
