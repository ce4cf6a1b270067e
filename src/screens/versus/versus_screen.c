/*
 * The Versus screen: games to choose from, over seats that people join. The first key set and pad
 * work the menu too. The others belong to their own seats alone.
 */
#include <stdlib.h>

#include "options/snake_options.h"
#include "screens/screens.h"
#include "screens/versus/draw.h"
#include "ui/dialog.h"
#include "ui/menu.h"

enum {
    MENU_KEYS = 0
};

enum {
    BENCH = 1,
    CHOICE_RIVALS,
    CHOICE_STRENGTH,
    BUTTON_BACK,
    FIRST_GAME
};

typedef struct versus {
    screen base;
    form widgets;
    versus_layout layout;
    home_picture pictures[VERSUS_GAME_COUNT];
    lobby seated;
    bool menu_keys_left; /* So they go round the menu without joining again. */
} versus;

static screen *start(app_context *app, const lobby *seated, const versus_game *game)
{
    snake_setup setup = lobby_setup(seated, game->seats);
    const bool ready = versus_game_apply(game, &setup, &app->error) == SP_OK;
    screen *started = ready ? snake_game_screen_create(app, &setup) : NULL;
    snake_setup_release(&setup);
    return started;
}

screen *versus_start_screen_create(app_context *app)
{
    const lobby seated = lobby_default();
    return start(app, &seated, &VERSUS_GAMES[0]);
}

static void leave(versus *self, int seat)
{
    self->menu_keys_left |= self->seated.people[seat].key_set == MENU_KEYS;
    lobby_leave(&self->seated, seat);
}

static int sideways_step(const action *act)
{
    return act->kind == ACTION_ARROW ? (act->arrow == ARROW_RIGHT) - (act->arrow == ARROW_LEFT) : 0;
}

static void handle_guest(versus *self, const action *act)
{
    const int seat = lobby_seat_of(&self->seated, act->key_set);
    const bool down = act->kind == ACTION_ARROW && act->arrow == ARROW_DOWN;
    const bool going =
        act->kind == ACTION_BACK || act->kind == ACTION_ERASE || act->kind == ACTION_UNPLUGGED;
    if (seat < 0) {
        if (!going) {
            lobby_join(&self->seated, act->key_set, act->from_pad);
        }
    } else if (going || (down && !act->from_pad)) {
        leave(self, seat);
    } else if (sideways_step(act) != 0) {
        lobby_step_skin(&self->seated, seat, sideways_step(act));
    }
}

/* Returns whether the action is used up, and so is not for the menu. */
static bool handle_host(versus *self, const action *act)
{
    const int seat = lobby_seat_of(&self->seated, MENU_KEYS);
    const bool steers = act->kind == ACTION_ARROW && act->key_set == MENU_KEYS;
    const bool picks = steers && self->widgets.focus == BENCH && sideways_step(act) != 0;
    const bool presses = act->kind == ACTION_CONFIRM && act->from_pad;
    if (seat < 0 && (picks || ((steers || presses) && !self->menu_keys_left))) {
        lobby_join(&self->seated, MENU_KEYS, act->from_pad);
        return picks || presses;
    }
    if (seat >= 0 && (act->kind == ACTION_ERASE || act->kind == ACTION_UNPLUGGED)) {
        leave(self, seat);
    } else if (picks) {
        lobby_step_skin(&self->seated, seat, sideways_step(act));
    }
    return picks;
}

static void click_colour(versus *self, const ui_context *ui, int seat, vec point)
{
    const rect area = self->layout.seats[seat];
    for (int i = 0; i < THEME_SKINS; i++) {
        if (rect_contains(versus_swatch(ui, area, i), point)) {
            lobby_pick_skin(&self->seated, seat, i);
            return;
        }
    }
    lobby_step_skin(&self->seated, seat, point.x < rect_centre(area).x ? -1 : 1);
}

/* A click on a person's seat changes its colour, or on its cross empties it. */
static void click_bench(versus *self, const ui_context *ui, vec point)
{
    for (int seat = 0; seat < self->seated.count; seat++) {
        if (self->seated.count > 1 && rect_contains(self->layout.leave[seat], point)) {
            leave(self, seat);
        } else if (rect_contains(self->layout.seats[seat], point)) {
            click_colour(self, ui, seat, point);
        }
    }
}

static void handle_menu(versus *self, app_context *app, const action *act)
{
    const form_event event = app_form(app, &self->widgets, act);
    switch (act->kind == ACTION_BACK ? BUTTON_BACK : event.id) {
    case 0: break;
    case BENCH:
        if (action_is_pointer(act)) {
            click_bench(self, &app->ui, act->pointer);
        } else {
            self->widgets.focus = FIRST_GAME;
        }
        break;
    case CHOICE_RIVALS: lobby_step_rivals(&self->seated, event.step); break;
    case CHOICE_STRENGTH: lobby_step_strength(&self->seated, event.step); break;
    case BUTTON_BACK: app_replace(app, home_screen_create(app)); break;
    default: app_replace(app, start(app, &self->seated, &VERSUS_GAMES[event.id - FIRST_GAME]));
    }
}

static void handle(screen *base, app_context *app, const action *act)
{
    versus *self = (versus *)base;
    if (act->key_set > MENU_KEYS && (act->kind == ACTION_ARROW || act->from_pad)) {
        app->key_taken = true;
        if (!act->repeat) {
            handle_guest(self, act);
        }
    } else if (!handle_host(self, act)) {
        handle_menu(self, app, act);
    }
}

static void add_choices(versus *self)
{
    const int rivals = lobby_rivals(&self->seated, SP_SNAKE_MAX_SNAKES);
    widget *number =
        form_add(&self->widgets, (widget){.id = CHOICE_RIVALS,
                                          .kind = WIDGET_CHOICE,
                                          .area = self->layout.rivals,
                                          .label = "Rivals",
                                          .disabled = self->seated.count == SP_SNAKE_MAX_SNAKES});
    widget_set_value(number, "%d", rivals);
    widget *strength = form_add(&self->widgets, (widget){.id = CHOICE_STRENGTH,
                                                         .kind = WIDGET_CHOICE,
                                                         .area = self->layout.strength,
                                                         .label = "Strength",
                                                         .disabled = rivals == 0});
    widget_set_value(strength, "%s", SNAKE_STRENGTHS[self->seated.strength].title);
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    (void)elapsed;
    versus *self = (versus *)base;
    self->layout = versus_layout_of(&app->ui);
    form_clear(&self->widgets);
    for (int i = 0; i < VERSUS_GAME_COUNT; i++) {
        form_add(
            &self->widgets,
            (widget){.id = FIRST_GAME + i, .kind = WIDGET_TILE, .area = self->layout.games[i]});
    }
    form_add(
        &self->widgets,
        (widget){.id = BENCH, .kind = WIDGET_TILE, .area = self->layout.bench, .repeats = true});
    add_choices(self);
    dialog_add_button(&self->widgets, &(dialog_button){BUTTON_BACK, "Back", "Esc", 0},
                      self->layout.back, false);
    return false;
}

static const char *hints_for(const ui_context *ui, int focus)
{
    if (focus == BENCH) {
        return ui->by_pad ? "Left and Right pick your colour · X leaves your seat"
                          : "Left and Right pick your colour · Backspace leaves your seat";
    }
    return ui->by_pad ? "A joins, and then plays · X leaves your seat"
                      : "Arrows choose · Enter plays · Friends: your left and right pick a colour, "
                        "your down leaves";
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const versus *self = (const versus *)base;
    const ui_context *ui = &app->ui;
    const rect heading = self->layout.heading;
    const int focus = form_focused(&self->widgets)->id;
    menu_draw_backdrop(c, ui);
    menu_draw_title(c, ui, (vec){heading.x, rect_centre(heading).y}, "Versus");
    for (size_t i = 0; i < VERSUS_GAME_COUNT; i++) {
        versus_draw_game(c, ui, self->layout.games[i], &VERSUS_GAMES[i], &self->pictures[i]);
    }
    versus_draw_seats(c, ui, &self->layout, &self->seated,
                      focus >= FIRST_GAME ? VERSUS_GAMES[focus - FIRST_GAME].seats
                                          : SP_SNAKE_MAX_SNAKES);
    form_draw(c, ui, &self->widgets);
    ui_draw_hints(c, ui, hints_for(ui, focus));
}

static void destroy(screen *base)
{
    versus *self = (versus *)base;
    for (size_t i = 0; i < VERSUS_GAME_COUNT; i++) {
        home_picture_release(&self->pictures[i]);
    }
    free(self);
}

static void pose(home_picture *p, const versus_game *game, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    if (home_picture_pose(p, &game->scene, error) == SP_OK &&
        snake_setup_set(&setup, "world", game->world, error) == SP_OK) {
        snake_view_set_world(&p->snake.view, &setup, 0);
    }
}

screen *versus_screen_create(app_context *app)
{
    versus *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->seated = lobby_default();
        for (size_t i = 0; i < VERSUS_GAME_COUNT; i++) {
            pose(&self->pictures[i], &VERSUS_GAMES[i], &app->error);
        }
    }
    return (screen *)self;
}

screen *versus_return_screen_create(app_context *app, const snake_setup *played)
{
    versus *self = (versus *)versus_screen_create(app);
    const versus_game *game = versus_game_of(played);
    if (self != NULL && game != NULL) {
        self->seated = lobby_of_setup(played, game->seats, app->ui.by_pad);
        self->menu_keys_left = played->players > 1 && lobby_seat_of(&self->seated, MENU_KEYS) < 0;
        self->widgets.focus = FIRST_GAME + (int)(game - VERSUS_GAMES);
    }
    return (screen *)self;
}
