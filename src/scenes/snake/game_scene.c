/* The screen on which Snake is played. */
#include <stdlib.h>

#include "scenes/screens.h"
#include "scenes/snake/draw.h"
#include "scenes/snake/overlay.h"
#include "scenes/snake/play.h"
#include "ui/dialog.h"

/* For this long after a crash, steering and Space were meant for the game, not for the menu. */
static const float LATE_KEY_SECONDS = 0.4F;

enum {
    BUTTON_RESUME = 1,
    BUTTON_RESTART,
    BUTTON_SETUP,
    BUTTON_HOME,
    BUTTON_QUIT
};

typedef struct game_scene {
    scene base;
    snake_setup setup;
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

static void start(game_scene *self, app *host)
{
    if (self->live.game != NULL && self->live.autopilot == NULL) {
        self->best = MAX(self->best, sp_snake_get_info(self->live.game, 0).score);
    }
    if (!self->setup.has_seed) {
        self->setup.seed = os_fresh_seed();
    }
    self->in_menu = false;
    self->card.buttons.focus = 0;
    play_start(&self->live, &self->setup, &host->error);
}

static void close_menu(game_scene *self)
{
    self->in_menu = false;
    self->card.buttons.focus = 0;
    play_resume(&self->live);
}

static void handle_card(game_scene *self, app *host, const action *act)
{
    const bool late = !self->in_menu && self->live.view.since_end < LATE_KEY_SECONDS;
    if ((late && (act->kind == ACTION_ARROW || act->letter == ' ')) || act->repeat) {
        return;
    }
    if (act->letter == ' ' && !self->in_menu) {
        self->card.buttons.focus = BUTTON_RESTART; /* As its label says, wherever the focus was. */
    }
    const int way_back = self->in_menu ? BUTTON_RESUME : BUTTON_HOME;
    switch (act->kind == ACTION_BACK ? way_back : form_handle(&self->card.buttons, act).id) {
    case BUTTON_RESUME: close_menu(self); break;
    case BUTTON_RESTART: start(self, host); break;
    case BUTTON_SETUP: app_replace(host, snake_setup_scene(host)); break;
    case BUTTON_HOME: app_replace(host, home_scene(host)); break;
    case BUTTON_QUIT: app_quit(host); break;
    default: break;
    }
}

static void handle_pilot_key(game_scene *self, char letter)
{
    if (letter == 'v') {
        self->shows_plan = !self->shows_plan;
    } else if (letter == '+' || letter == '=' || letter == '-') {
        play_hurry(&self->live, letter == '-' ? -1 : 1);
    }
}

static void handle(scene *base, app *host, const action *act)
{
    game_scene *self = (game_scene *)base;
    play *live = &self->live;
    if (shows_card(self)) {
        handle_card(self, host, act);
    } else if (act->repeat) {
        return;
    } else if (act->kind == ACTION_NEXT) {
        play_swap_pilot(live, &host->error);
        self->setup.autopilot &= live->piloted;
    } else if (act->kind == ACTION_LETTER) {
        handle_pilot_key(self, act->letter);
    } else if (act->kind == ACTION_ARROW) {
        play_steer(live, (sp_dir)(SP_DIR_UP + act->arrow));
    } else if (act->kind == ACTION_BACK) {
        play_pause(live);
        self->in_menu = true;
    } else if (act->kind == ACTION_FOCUS_LOST && !live->scripted && !live->piloted) {
        play_pause(live); /* Not for a script, which may be typed in another window. */
    } else if (act->kind == ACTION_PAUSE || act->kind == ACTION_CONFIRM) {
        (live->phase == PHASE_PAUSED ? play_resume : play_pause)(live);
    }
}

static const char *cause_of_end(const play *live)
{
    switch (live->view.snake.last.crash) {
    case SP_CRASH_EDGE: return "You ran into the edge";
    case SP_CRASH_SELF: return "You ran into yourself";
    case SP_CRASH_REVERSED: return "You turned back on yourself";
    case SP_CRASH_NONE: break;
    }
    return "There is no room left for another apple";
}

static camera aim(const game_scene *self, const ui *look)
{
    return camera_aim(&self->live.view, snake_board_room(look), look->unit);
}

static void arrange_card(game_scene *self, const ui *look)
{
    static const dialog_button MENU[] = {{BUTTON_RESUME, "Resume", "Esc", 0},
                                         {BUTTON_RESTART, "Restart", "R", 'r'},
                                         {BUTTON_SETUP, "Set-up", "U", 'u'},
                                         {BUTTON_HOME, "Home", "H", 'h'},
                                         {BUTTON_QUIT, "Quit", "Q", 'q'}};
    static const dialog_button END[] = {{BUTTON_RESTART, "Play again", "Space", 'r'},
                                        {BUTTON_SETUP, "Set-up", "U", 'u'},
                                        {BUTTON_HOME, "Home", "Esc", 'h'},
                                        {BUTTON_QUIT, "Quit", "Q", 'q'}};
    const camera view = aim(self, look);
    const rect head = overlay_head_area(look, &view, &self->live.view);
    dialog *card = &self->card;
    if (self->in_menu) {
        snprintf(card->title, sizeof card->title, "Snake");
        snprintf(card->detail, sizeof card->detail, "The game is waiting for you");
        dialog_arrange(card, look, MENU, COUNT_OF(MENU), 0, head);
    } else {
        const bool won = sp_snake_get_state(self->live.game) == SP_SNAKE_WON;
        snprintf(card->title, sizeof card->title, "%s", won ? "Board filled!" : "Game over");
        snprintf(card->detail, sizeof card->detail, "%s", cause_of_end(&self->live));
        dialog_arrange(card, look, END, COUNT_OF(END), OVERLAY_RESULT_HEIGHT, head);
    }
}

static bool update(scene *base, app *host, int64_t elapsed)
{
    game_scene *self = (game_scene *)base;
    bool moving = true;
    if (host->shown) {
        self->live.trace = host->trace;
        self->live.script = self->in_menu ? NULL : host->script;
        play_update(&self->live, elapsed, &moving, &host->error);
    }
    if (shows_card(self)) {
        arrange_card(self, &host->look);
    }
    return moving;
}

static void draw_overlay(const game_scene *self, const ui *look, const camera *view, canvas *c)
{
    const play *live = &self->live;
    if (live->phase == PHASE_PAUSED || live->phase == PHASE_COUNTDOWN) {
        overlay_heading(c, look, view, &live->view);
    }
    if (shows_card(self)) {
        dialog_draw(c, look, &self->card);
        if (!self->in_menu) {
            overlay_result(c, look, self->card.extra, sp_snake_get_info(live->game, 0).score,
                           self->best, live->autopilot == NULL);
        }
    } else if (live->phase == PHASE_READY) {
        overlay_notice(c, look, view, &live->view, "Ready?", "Press a direction to start");
    } else if (live->phase == PHASE_PAUSED) {
        overlay_notice(c, look, view, &live->view, "Paused", "Press Space to go on");
    } else if (live->phase == PHASE_COUNTDOWN) {
        const char beat[] = {(char)('1' + (live->countdown - 1) / COUNTDOWN_BEAT), '\0'};
        overlay_notice(c, look, view, &live->view, beat, NULL);
    }
}

static const char *hints(const game_scene *self)
{
    if (shows_card(self)) {
        return UI_MENU_HINTS;
    }
    return self->live.piloted ? "Tab takes the controls · + and − change the speed · V shows the "
                                "plan · Space pauses · Esc opens the menu"
                              : "Steer with the arrows or WASD · Space pauses · Tab for the "
                                "autopilot · Esc opens the menu";
}

static void draw(const scene *base, const app *host, canvas *c)
{
    const game_scene *self = (const game_scene *)base;
    const ui *look = &host->look;
    const camera view = aim(self, look);
    snake_draw_score(c, look, &view, &self->live, self->best);
    snake_draw_board(c, look, view, &self->live.view);
    if (self->shows_plan && self->live.piloted && self->live.phase != PHASE_ENDED) {
        snake_draw_plan(c, look, &view, &self->live);
    }
    if (camera_follows(&view)) {
        snake_draw_guides(c, look, &view, &self->live.view);
    }
    draw_overlay(self, look, &view, c);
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
