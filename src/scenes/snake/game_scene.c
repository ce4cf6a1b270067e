/* The screen on which Snake is played. */
#include <stdlib.h>

#include "scenes/screens.h"
#include "scenes/snake/draw.h"
#include "scenes/snake/overlay.h"
#include "scenes/snake/result.h"
#include "store/levels.h"

/* For this long after a crash, steering and Space were meant for the game, not for the menu. */
static const float LATE_KEY_SECONDS = 0.4F;

enum {
    BUTTON_RESUME = 1,
    BUTTON_NEXT_ROUND,
    BUTTON_RESTART,
    BUTTON_SETUP,
    BUTTON_HOME,
    BUTTON_QUIT
};

typedef struct game_scene {
    scene base;
    snake_setup setup; /* As it was chosen, for starting again. */
    play live;
    int64_t best; /* Of the games before this one. */
    bool in_menu;
    bool shows_plan;
    dialog card;
} game_scene;

static bool shows_card(const game_scene *self)
{
    return self->in_menu || self->live.phase == PHASE_ENDED;
}

static bool has_next_round(const game_scene *self)
{
    return self->live.match.state == MATCH_BETWEEN_ROUNDS;
}

static void start(game_scene *self, app *host)
{
    if (self->live.match.game != NULL && result_beats(&self->live, self->best)) {
        self->best = result_figure(&self->live.match);
    }
    if (levels_prepare(&self->setup, &host->error) == SP_OK) {
        play_start(&self->live, &self->setup, &host->error);
    }
}

static void press(game_scene *self, app *host, int button)
{
    self->in_menu = false;
    self->card.buttons.focus = 0;
    switch (button) {
    case BUTTON_RESUME: play_resume(&self->live); break;
    case BUTTON_NEXT_ROUND: play_next_round(&self->live, &host->error); break;
    case BUTTON_RESTART: start(self, host); break;
    case BUTTON_SETUP: app_replace(host, snake_setup_scene(host)); break;
    case BUTTON_HOME: app_replace(host, home_scene(host)); break;
    default: app_quit(host); break;
    }
}

/* Returns the card's button that an action stands for, or 0. */
static int choose(game_scene *self, const action *act)
{
    const bool late = !self->in_menu && self->live.view.since_end < LATE_KEY_SECONDS;
    if ((late && (act->kind == ACTION_ARROW || act->letter == ' ')) || act->repeat) {
        return 0;
    }
    if (act->kind == ACTION_BACK) {
        return self->in_menu ? BUTTON_RESUME : BUTTON_HOME;
    }
    if (act->letter == ' ' && !self->in_menu) { /* As its label says, wherever the focus is. */
        return has_next_round(self) ? BUTTON_NEXT_ROUND : BUTTON_RESTART;
    }
    return form_handle(&self->card.buttons, act).id;
}

static void handle_play(game_scene *self, const action *act)
{
    play *live = &self->live;
    if (act->kind == ACTION_ARROW) {
        play_steer(live, act->key_set, (sp_dir)(SP_DIR_UP + act->arrow));
    } else if (act->kind == ACTION_NEXT) {
        play_swap_pilot(live);
        self->setup.autopilot &= live->piloted;
    } else if (act->letter == 'v') {
        self->shows_plan = !self->shows_plan;
    } else if (act->letter == '+' || act->letter == '=' || act->letter == '-') {
        play_hurry(live, act->letter == '-' ? -1 : 1);
    } else if (act->kind == ACTION_BACK) {
        play_pause(live);
        self->in_menu = true;
    } else if (act->kind == ACTION_FOCUS_LOST && !live->scripted && !live->piloted) {
        play_pause(live); /* Not for a script, which may be typed in another window. */
    } else if (act->kind == ACTION_PAUSE || act->kind == ACTION_CONFIRM) {
        (live->phase == PHASE_PAUSED ? play_resume : play_pause)(live);
    }
}

static void handle(scene *base, app *host, const action *act)
{
    game_scene *self = (game_scene *)base;
    if (shows_card(self)) {
        const int button = choose(self, act);
        if (button != 0) {
            press(self, host, button);
        }
    } else if (act->kind == ACTION_ERASE || (act->kind == ACTION_LETTER && act->letter == 'z')) {
        play_rewind(&self->live, &host->error);
    } else if (!act->repeat) {
        handle_play(self, act);
    }
}

static camera aim(const game_scene *self, const ui *look)
{
    return camera_aim(&self->live.view, snake_board_room(look), look->unit);
}

static void arrange_card(game_scene *self, const ui *look)
{
    dialog_button buttons[] = {{BUTTON_RESUME, "Resume", "Esc", 0},
                               {BUTTON_RESTART, "Restart", "R", 'r'},
                               {BUTTON_SETUP, "Set-up", "U", 'u'},
                               {BUTTON_HOME, "Home", "H", 'h'},
                               {BUTTON_QUIT, "Quit", "Q", 'q'}};
    const camera view = aim(self, look);
    const rect head = overlay_head_area(look, &view, &self->live.view);
    dialog *card = &self->card;
    if (self->in_menu) {
        snprintf(card->title, sizeof card->title, "Snake");
        snprintf(card->detail, sizeof card->detail, "The game is waiting for you");
        dialog_arrange(card, look, buttons, COUNT_OF(buttons), 0, head);
        return;
    }
    buttons[1] = has_next_round(self) ? (dialog_button){BUTTON_NEXT_ROUND, "Go on", "Space", 0}
                                      : (dialog_button){BUTTON_RESTART, "Play again", "Space", 'r'};
    dialog_arrange(card, look, buttons + 1, COUNT_OF(buttons) - 1,
                   result_describe(card, &self->live), head);
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    game_scene *self = (game_scene *)base;
    bool moving = true;
    if (host->shown) {
        self->live.trace = host->trace;
        self->live.script = host->script;
        moving = false;
        if (!self->in_menu || self->live.phase == PHASE_PAUSED) {
            play_update(&self->live, elapsed, &moving, &host->error);
        }
    }
    if (shows_card(self)) {
        arrange_card(self, &host->look);
    }
    return moving;
}

static const char *hints(const game_scene *self)
{
    const snake_setup *setup = &self->live.match.setup;
    if (shows_card(self)) {
        return UI_MENU_HINTS;
    }
    if (self->live.piloted) {
        return "Tab takes the controls · + and − change the speed · V shows the plan · "
               "Space pauses · Esc opens the menu";
    }
    if (snake_setup_mode(setup)->peaceful) {
        return "Steer with the arrows or WASD · Z or Backspace rewinds · Space pauses · "
               "Esc opens the menu";
    }
    return setup->players == 1 ? "Steer with the arrows or WASD · Space pauses · "
                                 "Tab for the autopilot · Esc opens the menu"
                               : "Space pauses · Esc opens the menu";
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const game_scene *self = (const game_scene *)base;
    const play *live = &self->live;
    const ui *look = &host->look;
    const camera view = aim(self, look);
    snake_draw_score(c, look, &view, live, self->best);
    snake_draw_board(c, look, view, &live->view);
    if (self->shows_plan && live->piloted && live->autopilot != NULL && !shows_card(self)) {
        snake_draw_plan(c, look, &view, live);
    }
    if (camera_follows(&view)) {
        snake_draw_guides(c, look, &view, &live->view);
    }
    overlay_draw(c, look, &view, live, !shows_card(self));
    if (shows_card(self)) {
        dialog_draw(c, look, &self->card);
    }
    if (live->phase == PHASE_ENDED) {
        result_draw(c, look, self->card.extra, live, self->best);
    }
    ui_draw_hints(c, look, hints(self));
}

static void destroy(scene *base)
{
    game_scene *self = (game_scene *)base;
    play_release(&self->live);
    snake_setup_release(&self->setup);
    free(self);
}

scene *snake_game_scene(app *host, const snake_setup *setup)
{
    game_scene *self = app_new_scene(host, sizeof *self, (scene){handle, update, draw, destroy});
    if (self != NULL && snake_setup_copy(&self->setup, setup, &host->error) == SP_OK) {
        start(self, host);
    }
    return (scene *)self;
}
