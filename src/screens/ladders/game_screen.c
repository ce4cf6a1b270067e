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
    BUTTON_RESUME,
    BUTTON_RESTART,
    BUTTON_REPLAY,
    BUTTON_SETTINGS,
    BUTTON_HELP,
    BUTTON_SETUP,
    BUTTON_HOME,
    BUTTON_QUIT
};

typedef struct game_scene {
    scene base;
    table live;
    panel places;
    rect dice;
    form controls;
    bool hides_chances;
    bool in_menu;
    dialog menu;
    late_keys late;
    bool keeps_seed; /* A rematch has the same dice. */
    keeper *store;
    save_id id;
} game_scene;

static void save(game_scene *self, sp_error *error)
{
    record game = {0};
    if (self->live.changed && record_of_ladders(&game, &self->live.match, error) == SP_OK) {
        keeper_post(self->store, &game, self->id);
    }
    record_release(&game);
    self->live.changed = false;
}

static void restart(game_scene *self, app *host)
{
    const ladders_match *m = &self->live.match;
    ladders_setup setup = m->setup;
    if (!self->keeps_seed) {
        setup.seed = os_fresh_seed();
    }
    self->id = saves_new_id(RECORD_LADDERS);
    table_start(&self->live, &setup, sp_ladders_get_course(m->game), &host->error);
}

static void watch_replay(const game_scene *self, app *host)
{
    record game = {0};
    if (record_of_ladders(&game, &self->live.match, &host->error) == SP_OK) {
        app_push(host, replay_scene(host, &game, false));
    }
    record_release(&game);
}

static void press(game_scene *self, app *host, int button)
{
    const bool comes_back = button == BUTTON_SETTINGS || button == BUTTON_HELP;
    self->in_menu = button == BUTTON_MENU || (self->in_menu && comes_back);
    self->controls.focus = self->menu.buttons.focus = 0;
    switch (button) {
    case BUTTON_ROLL: table_press(&self->live, &host->error); break;
    case BUTTON_CHANCES: self->hides_chances = !self->hides_chances; break;
    case BUTTON_RESTART: restart(self, host); break;
    case BUTTON_REPLAY: watch_replay(self, host); break;
    case BUTTON_SETTINGS: app_push(host, settings_scene(host)); break;
    case BUTTON_HELP: app_push(host, help_scene(host)); break;
    case BUTTON_SETUP: app_replace(host, ladders_setup_scene(host, false)); break;
    case BUTTON_HOME: app_replace(host, home_scene(host)); break;
    case BUTTON_QUIT: app_quit(host); break;
    default: break;
    }
}

/* Returns the button that an action stands for, or 0. */
static int choose(game_scene *self, app *host, const action *act)
{
    const table *live = &self->live;
    if (action_is_shortcut(act, '/')) {
        return BUTTON_HELP;
    }
    if (self->in_menu) {
        return act->kind == ACTION_BACK ? BUTTON_RESUME
                                        : app_form(host, &self->menu.buttons, act).id;
    }
    if (act->kind == ACTION_BACK || act->kind == ACTION_PAUSE || act->kind == ACTION_UNPLUGGED) {
        return BUTTON_MENU;
    }
    if (table_has_ended(live)) {
        return act->letter == ' ' ? BUTTON_RESTART : app_form(host, &self->controls, act).id;
    }
    if (act->letter == ' ') {
        return BUTTON_ROLL;
    }
    const int button = app_form(host, &self->controls, act).id;
    const bool clicked_elsewhere = act->kind == ACTION_POINTER_DOWN && self->controls.pressed == 0;
    return button == 0 && clicked_elsewhere ? BUTTON_ROLL : button;
}

static void handle(scene *base, app *host, const action *act)
{
    game_scene *self = (game_scene *)base;
    const bool rolls = act->kind == ACTION_CONFIRM || act->kind == ACTION_POINTER_DOWN;
    host->key_taken = late_keys_catch(&self->late, act, rolls);
    const int button = act->repeat || host->key_taken ? 0 : choose(self, host, act);
    if (button != 0) {
        press(self, host, button);
    }
}

static const char *roll_label(const table *live)
{
    if (live->untold) {
        return "Skip";
    }
    return table_is_computer(live, live->view.shown.next) ? "Hurry" : "Roll";
}

static void arrange_controls(game_scene *self, const ui *look)
{
    const float u = look->unit;
    const dialog_button playing[] = {{BUTTON_ROLL, roll_label(&self->live), "Space", 0},
                                     {BUTTON_CHANCES, "Chances", "C", 'c'},
                                     {BUTTON_MENU, "Menu", "Esc", 0}};
    static const dialog_button ENDED[] = {{BUTTON_RESTART, "Rematch", "Space", 'r'},
                                          {BUTTON_REPLAY, "Replay", "O", 'o'},
                                          {BUTTON_SETUP, "Set-up", "U", 'u'},
                                          {BUTTON_HOME, "Home", "H", 'h'}};
    const bool ended = table_has_ended(&self->live);
    const dialog_button *buttons = ended ? ENDED : playing;
    rect area = self->places.controls;
    const float dice = self->live.match.setup.rules.dice.count > 1 ? 0.32F * area.w : area.h;
    self->dice = (rect){area.x, area.y, dice, area.h};
    if (!ended) {
        area.x += dice + 16 * u;
        area.w -= dice + 16 * u;
    }
    form_clear(&self->controls);
    dialog_add_button(&self->controls, &buttons[0], (rect){area.x, area.y, area.w, 48 * u}, true);
    dialog_add_row(&self->controls, &buttons[1], ended ? 3 : 2,
                   (rect){area.x, area.y + area.h - 32 * u, area.w, 32 * u}, 10 * u);
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button MENU[] = {
        {BUTTON_RESUME, "Resume", "Esc", 0},     {BUTTON_RESTART, "Restart", "R", 'r'},
        {BUTTON_SETTINGS, "Settings", "T", 't'}, {BUTTON_HELP, "Help", "?", '/'},
        {BUTTON_SETUP, "Set-up", "U", 'u'},      {BUTTON_HOME, "Home", "H", 'h'},
        {BUTTON_QUIT, "Quit", "Q", 'q'}};
    game_scene *self = (game_scene *)base;
    table *live = &self->live;
    bool moving = !host->shown;
    if (self->in_menu) {
        snprintf(self->menu.title, sizeof self->menu.title, "Snakes and Ladders");
        snprintf(self->menu.detail, sizeof self->menu.detail,
                 "If you leave, this game will wait for you");
        dialog_arrange(&self->menu, &host->look, MENU, COUNT_OF(MENU), 0, (rect){0});
    } else if (host->shown) {
        table_update(live, host, timing_seconds(elapsed), &moving);
        save(self, &host->error);
    }
    moving |= late_keys_update(&self->late, table_has_ended(live), elapsed);
    self->places = panel_layout(&host->look, live->view.layout.board, live->view.shown.players);
    arrange_controls(self, &host->look);
    return moving;
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const game_scene *self = (const game_scene *)base;
    const ui *look = &host->look;
    const table *live = &self->live;
    panel_draw_table(c, look, &self->places, self->dice, live, !self->hides_chances);
    form_draw(c, look, &self->controls);
    if (self->in_menu) {
        dialog_draw_veil(c, look);
        dialog_draw(c, look, &self->menu);
    }
    if (self->in_menu || table_has_ended(live)) {
        ui_draw_menu_hints(c, look);
    } else if (look->by_pad) {
        ui_draw_hints(c, look,
                      "A rolls, and skips a move · Select hides the chances · B opens the menu");
    } else {
        ui_draw_hints(c, look,
                      "Space, Enter or a click rolls, and skips a move · C hides the chances · "
                      "Esc opens the menu");
    }
}

static void destroy(scene *base)
{
    game_scene *self = (game_scene *)base;
    save(self, NULL);
    keeper_leave(self->store);
    table_release(&self->live);
    free(self);
}

static game_scene *create(app *host, save_id id)
{
    game_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->store = &host->store;
        self->id = id;
    }
    return self;
}

scene *ladders_game_scene(app *host, const ladders_setup *setup, const sp_ladders_course *course)
{
    game_scene *self = create(host, saves_new_id(RECORD_LADDERS));
    if (self != NULL) {
        self->keeps_seed = setup->has_seed;
        table_start(&self->live, setup, course, &host->error);
    }
    const sp_ladders_board *board = sp_ladders_course_board(course);
    for (size_t i = 0; sp_ladders_board_warning(board, i) != NULL; i++) {
        toasts_say(&host->messages, "%s", sp_ladders_board_warning(board, i));
    }
    return (scene *)self;
}

scene *ladders_resumed_scene(app *host, const record *game, save_id id)
{
    game_scene *self = create(host, id);
    if (self != NULL) {
        table_seek(&self->live, game, record_length(game), &host->error);
    }
    return (scene *)self;
}
