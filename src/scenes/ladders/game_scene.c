/* The screen on which Snakes and Ladders is played. */
#include <stdlib.h>

#include "scenes/art.h"
#include "scenes/ladders/draw.h"
#include "scenes/ladders/panel.h"
#include "scenes/screens.h"
#include "scenes/timing.h"
#include "ui/dialog.h"

/* For this long after the win, a key was meant to hurry the game, not to start another. */
static const float LATE_KEY_SECONDS = 0.6F;

enum {
    BUTTON_ROLL = 1,
    BUTTON_CHANCES,
    BUTTON_MENU,
    BUTTON_RESUME,
    BUTTON_RESTART,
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
} game_scene;

static void restart(game_scene *self, app *host)
{
    table *live = &self->live;
    if (!live->setup.has_seed) {
        live->setup.seed = os_fresh_seed();
    }
    table_start(live, sp_ladders_get_course(live->game), &host->error);
}

static void press(game_scene *self, app *host, int button)
{
    self->in_menu = button == BUTTON_MENU;
    self->controls.focus = self->menu.buttons.focus = 0;
    switch (button) {
    case BUTTON_ROLL: table_press(&self->live); break;
    case BUTTON_CHANCES: self->hides_chances = !self->hides_chances; break;
    case BUTTON_RESTART: restart(self, host); break;
    case BUTTON_SETUP: app_replace(host, ladders_setup_scene(host, false)); break;
    case BUTTON_HOME: app_replace(host, home_scene(host)); break;
    case BUTTON_QUIT: app_quit(host); break;
    default: break;
    }
}

/* Returns the button that an action stands for, or 0. */
static int choose(game_scene *self, const action *act)
{
    const table *live = &self->live;
    if (self->in_menu) {
        return act->kind == ACTION_BACK ? BUTTON_RESUME : form_handle(&self->menu.buttons, act).id;
    }
    if (act->kind == ACTION_BACK || act->kind == ACTION_PAUSE) {
        return BUTTON_MENU;
    }
    if (table_has_ended(live)) {
        if (live->at_rest < LATE_KEY_SECONDS) {
            return 0;
        }
        return act->letter == ' ' ? BUTTON_RESTART : form_handle(&self->controls, act).id;
    }
    if (act->letter == ' ') {
        return BUTTON_ROLL;
    }
    const int button = form_handle(&self->controls, act).id;
    const bool clicked_elsewhere = act->kind == ACTION_POINTER_DOWN && self->controls.pressed == 0;
    const bool skips = live->untold && (act->kind == ACTION_LETTER || act->kind == ACTION_ARROW);
    return button == 0 && (clicked_elsewhere || skips) ? BUTTON_ROLL : button;
}

static void handle(scene *base, app *host, const action *act)
{
    game_scene *self = (game_scene *)base;
    const int button = act->repeat ? 0 : choose(self, act);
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
                                          {BUTTON_SETUP, "Set-up", "U", 'u'},
                                          {BUTTON_HOME, "Home", "H", 'h'}};
    const bool ended = table_has_ended(&self->live);
    const dialog_button *buttons = ended ? ENDED : playing;
    rect area = self->places.controls;
    const float dice = self->live.setup.rules.dice.count > 1 ? 0.32F * area.w : area.h;
    self->dice = (rect){area.x, area.y, dice, area.h};
    if (!ended) {
        area.x += dice + 16 * u;
        area.w -= dice + 16 * u;
    }
    rect small = {area.x, area.y + area.h - 32 * u, area.w / 2 - 5 * u, 32 * u};
    form_clear(&self->controls);
    dialog_add_button(&self->controls, &buttons[0], (rect){area.x, area.y, area.w, 48 * u}, true);
    dialog_add_button(&self->controls, &buttons[1], small, false);
    small.x += area.w - small.w;
    dialog_add_button(&self->controls, &buttons[2], small, false);
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    static const dialog_button MENU[] = {{BUTTON_RESUME, "Resume", "Esc", 0},
                                         {BUTTON_RESTART, "Restart", "R", 'r'},
                                         {BUTTON_SETUP, "Set-up", "U", 'u'},
                                         {BUTTON_HOME, "Home", "H", 'h'},
                                         {BUTTON_QUIT, "Quit", "Q", 'q'}};
    game_scene *self = (game_scene *)base;
    table *live = &self->live;
    bool moving = !host->shown;
    if (self->in_menu) {
        snprintf(self->menu.title, sizeof self->menu.title, "Snakes and Ladders");
        snprintf(self->menu.detail, sizeof self->menu.detail, "The game is waiting for you");
        dialog_arrange(&self->menu, &host->look, MENU, COUNT_OF(MENU), 0, (rect){0});
    } else if (host->shown) {
        live->trace = host->trace;
        table_update(live, timing_seconds(elapsed), &moving, &host->error);
    }
    self->places = panel_layout(&host->look, live->view.layout.board, live->view.shown.players);
    arrange_controls(self, &host->look);
    return moving;
}

static void draw_tokens(canvas *c, const ui *look, const viewport *view, const show *s)
{
    const int active = show_active_seat(s);
    canvas_clip(c, view->scrolls ? view->field : rect_grow(view->field, view->cell));
    for (int i = 1; i <= s->shown.players; i++) {
        const int seat = (active + i) % s->shown.players; /* The active token goes on top. */
        const pose token = show_pose(s, seat);
        const vec at = viewport_point(view, token.at);
        const float radius = token.radius * view->cell;
        if (seat == active) {
            shape_disc(c, at, 1.24F * radius, look->theme->accent);
        }
        ladders_draw_token(c, look->theme, at, radius, seat);
    }
    canvas_unclip(c);
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const game_scene *self = (const game_scene *)base;
    const ui *look = &host->look;
    const table *live = &self->live;
    const panel *places = &self->places;
    const viewport view =
        viewport_aim(live->view.layout.board, places->board, look->unit, live->view.focus);
    ladders_draw_board(c, look, &view);
    draw_tokens(c, look, &view, &live->view);
    panel_draw_heading(c, look, places->heading, live);
    panel_draw_players(c, look, places->players, live, !self->hides_chances);
    form_draw(c, look, &self->controls);
    if (table_has_ended(live)) {
        panel_draw_chart(c, look, places->log, &live->odds);
        canvas_clip(c, view.field);
        art_confetti(c, look, view.field, live->at_rest);
        canvas_unclip(c);
    } else {
        ladders_draw_dice(c, look->theme, self->dice, live->setup.rules.dice, live->view.roll.faces,
                          show_tumble(&live->view));
        panel_draw_log(c, look, places->log, live);
    }
    if (self->in_menu) {
        dialog_draw_veil(c, look);
        dialog_draw(c, look, &self->menu);
    }
    ui_draw_hints(c, look,
                  self->in_menu || table_has_ended(live)
                      ? UI_MENU_HINTS
                      : "Space, Enter or a click rolls, and skips a move · C hides the chances · "
                        "Esc opens the menu");
}

static void destroy(scene *base)
{
    game_scene *self = (game_scene *)base;
    table_release(&self->live);
    free(self);
}

scene *ladders_game_scene(app *host, const ladders_setup *setup, const sp_ladders_course *course)
{
    game_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL) {
        self->live.setup = *setup;
        table_start(&self->live, course, &host->error);
    }
    return (scene *)self;
}
