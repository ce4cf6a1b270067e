/* Mix, the set-up screen of Snake. It changes the app's choices only when a game starts. */
#include <stdlib.h>

#include "app/player.h"
#include "base/fail.h"
#include "base/text.h"
#include "screens/level_question.h"
#include "screens/screens.h"
#include "screens/snake/mix.h"
#include "store/levels.h"
#include "store/score_rules.h"

static sp_status prepare(snake_setup *setup, sp_error *error)
{
    const sp_status status = levels_prepare(setup, error);
    return status == SP_OK ? play_check(setup, error) : status;
}

static void try_choices(mix_screen *self, const app_context *app)
{
    sp_error *problem = &self->problem;
    problem->status = SP_OK;
    snake_setup_release(&self->shown);
    self->shown = snake_choices_for_play(&self->choices.setup);
    if (self->choices.from_file && self->shown.level[0] == '\0') {
        sp_fail(problem, SP_ERR_INVALID, "Type or paste the path of a level file.");
    } else if (prepare(&self->shown, problem) == SP_OK) {
        const score_table table = score_rules_of_snake(&self->shown);
        const bool counts = score_counts(&self->shown, false, false);
        self->best = counts ? scores_best(&app->store.best, &self->shown) : 0;
        self->best_text = figure_describe(&table, self->best);
        mix_preview_start(&self->demo, &self->shown, problem);
    }
}

static screen *game_of_choices(app_context *app)
{
    const snake_setup setup = snake_choices_for_play(&app->snake);
    return snake_game_screen_create(app, &setup);
}

static const own_level *chosen_own(const mix_screen *self)
{
    return mix_choices_own(&self->choices, mix_choices_maze(&self->choices));
}

/* In Classic, a stage or a puzzle of the player's is played as one. */
static bool has_own_format(const mix_screen *self)
{
    return chosen_own(self) != NULL && mix_choices_row(&self->choices, MIX_PLAY).chosen == 0 &&
           snake_level_mode(self->shown.levels[0]) != MODE_CLASSIC;
}

/* It tries the choices once more, because a maze's file may have changed. */
static void start(mix_screen *self, app_context *app)
{
    try_choices(self, app);
    if (self->problem.status != SP_OK) {
        return;
    }
    screen *game = NULL;
    if (has_own_format(self)) {
        game = level_screen_create(app, self->choices.setup.level, &self->problem);
    }
    if (self->problem.status == SP_OK) {
        snake_setup_release(&app->snake);
        app->prefs.snake = app->snake = self->choices.setup;
        app_replace(app, game != NULL ? game : game_of_choices(app));
    }
}

static void picture_maze(mix_maze *maze, size_t index, sp_error *error)
{
    snake_setup setup = snake_setup_default();
    setup.has_seed = true;
    if (snake_setup_set(&setup, "level", sp_snake_level_name(index), error) == SP_OK &&
        levels_prepare(&setup, error) == SP_OK) {
        sp_utf8_copy(maze->title, sizeof maze->title,
                     sp_snake_level_get_info(snake_setup_maze(&setup, 0)).title);
        preview_pose(&maze->picture, &setup, "", error);
    }
    snake_setup_release(&setup);
}

static void turn_to(mix_screen *self, mix_page next, int focus)
{
    self->page = next;
    self->list.top = 0;
    self->widgets.focus = focus;
}

static void open_mazes(mix_screen *self, app_context *app)
{
    for (int i = 0; i < snake_campaign_length(); i++) {
        if (self->mazes[i].picture.game == NULL) {
            picture_maze(&self->mazes[i], (size_t)i, &app->error);
        }
        self->mazes[i].picture.view.world = self->choices.setup.world;
    }
    turn_to(self, MIX_MAZES, MIX_FIRST_CELL + mix_choices_maze(&self->choices));
}

/* Lists the player's mazes again, once another screen may have changed them. */
static void follow_own(mix_screen *self, app_context *app)
{
    mix_choices *m = &self->choices;
    const bool was_own = chosen_own(self) != NULL;
    const int newcomer = mix_own_read(&self->own, &app->store.data);
    if (newcomer >= 0 && mix_choices_forbid_maze(m, snake_campaign_length()) == NULL) {
        mix_choices_pick_maze(m, snake_campaign_length() + newcomer);
    } else if (was_own && chosen_own(self) == NULL) {
        mix_choices_pick_maze(m, m->maze);
    }
    try_choices(self, app);
    mix_preview_wake(&self->demo);
    if (self->page == MIX_MAZES) {
        self->widgets.focus = MIX_FIRST_CELL + mix_choices_maze(m);
    }
}

static void leave_for(mix_screen *self, app_context *app, screen *next)
{
    self->own.stale = true;
    app_push(app, next);
}

static void edit_own(mix_screen *self, app_context *app)
{
    screen *next = file_editor_screen_create(app, chosen_own(self)->path, &self->problem);
    if (next != NULL) {
        leave_for(self, app, next);
    }
}

static void go_back(mix_screen *self, app_context *app)
{
    if (self->page == MIX_MAIN) {
        app_replace(app, home_screen_create(app));
    } else {
        turn_to(self, MIX_MAIN, self->page == MIX_MORE ? MIX_OPEN_MORE : MIX_OPEN_MAZES);
    }
}

static bool is_row(const widget *w)
{
    return w->id >= MIX_FIRST_ROW && w->id < MIX_FIRST_DETAIL;
}

/* A click picks the name under it. Any other press picks the next, or for Left the one before. */
static void choose_name(mix_screen *self, app_context *app, const widget *w, const action *act)
{
    const mix_row_kind kind = (mix_row_kind)(w->id - MIX_FIRST_ROW);
    const mix_row row = mix_choices_row(&self->choices, kind);
    const bool backwards = act->kind == ACTION_ARROW && act->arrow == ARROW_LEFT;
    int index = (row.chosen + (backwards ? row.count - 1 : 1)) % row.count;
    for (int i = 0; action_is_pointer(act) && i < row.count; i++) {
        index = i == 0 || act->pointer.x >= mix_name_area(&row, w->area, i).x ? i : index;
    }
    mix_choices_name(&self->choices, kind, index);
    if (action_is_pointer(act) && mix_choices_row(&self->choices, kind).has_maze) {
        open_mazes(self, app);
    }
}

static void change(mix_screen *self, app_context *app, const widget *w, const action *act, int step)
{
    mix_choices *m = &self->choices;
    const option_spec *option = mix_option_of(self, w->id);
    if (is_row(w)) {
        choose_name(self, app, w, act);
    } else if (option != NULL) {
        mix_choices_step(m, option, step);
    } else if (self->page == MIX_MAIN) {
        mix_tile_press(m, w->id - MIX_FIRST_CELL, &self->rng);
    } else {
        mix_choices_pick_maze(m, w->id == MIX_PATH ? mix_choices_typed_maze(m)
                                                   : w->id - MIX_FIRST_CELL);
        self->widgets.focus = m->typing ? MIX_PATH : w->id;
    }
    try_choices(self, app);
}

/* The rows of names are drawn by this screen, so it gives them their Left and Right too. */
static form_event read_action(mix_screen *self, app_context *app, const action *act)
{
    const widget *focused = form_focused(&self->widgets);
    if (act->kind == ACTION_BACK) {
        return (form_event){.id = act->repeat ? 0 : MIX_BACK};
    }
    if (focused == NULL || scroller_handle(&self->list, &self->widgets, act)) {
        return (form_event){0};
    }
    if (act->kind == ACTION_PAUSE && act->from_pad) {
        return (form_event){.id = MIX_START};
    }
    if (is_row(focused) && act->kind == ACTION_ARROW &&
        (act->arrow == ARROW_LEFT || act->arrow == ARROW_RIGHT)) {
        cues_add(&app->sounds, SOUND_MENU);
        return (form_event){.id = focused->id};
    }
    return app_form(app, &self->widgets, act);
}

static void handle(screen *base, app_context *app, const action *act)
{
    mix_screen *self = (mix_screen *)base;
    const form_event event = read_action(self, app, act);
    const widget *focused = form_focused(&self->widgets);
    if (act->kind != ACTION_REDRAW && act->kind != ACTION_FOCUS_LOST) {
        mix_preview_wake(&self->demo);
    }
    switch (event.id) {
    case 0: break;
    case MIX_START: start(self, app); break;
    case MIX_BACK: go_back(self, app); break;
    case MIX_OPEN_MORE: turn_to(self, MIX_MORE, MIX_FIRST_CELL); break;
    case MIX_OPEN_MAZES: open_mazes(self, app); break;
    case MIX_EDIT: edit_own(self, app); break;
    case MIX_RENAME: leave_for(self, app, rename_level_screen_create(app, chosen_own(self))); break;
    case MIX_DELETE: leave_for(self, app, delete_level_screen_create(app, chosen_own(self))); break;
    case MIX_DRAW: leave_for(self, app, maze_editor_screen_create(app)); break;
    default:
        if (!focused->disabled) {
            change(self, app, focused, act, event.step);
        }
        break;
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    mix_screen *self = (mix_screen *)base;
    if (self->own.stale) {
        follow_own(self, app);
    }
    mix_arrange(self, &app->ui);
    if (self->page == MIX_MAZES) {
        const int shipped = snake_campaign_length();
        mix_own_show(&self->own, scroller_first(&self->list) - shipped,
                     scroller_end(&self->list) - shipped, self->choices.setup.world);
    }
    return self->problem.status == SP_OK && !app->ui.reduced_motion &&
           mix_preview_update(&self->demo, elapsed, &self->problem);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    mix_draw((const mix_screen *)base, &app->ui, c);
}

static void destroy(screen *base)
{
    mix_screen *self = (mix_screen *)base;
    for (size_t i = 0; i < COUNT_OF(self->mazes); i++) {
        preview_release(&self->mazes[i].picture);
    }
    mix_own_release(&self->own);
    mix_preview_release(&self->demo);
    snake_setup_release(&self->shown);
    free(self);
}

screen *snake_setup_screen_create(app_context *app)
{
    mix_screen *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL) {
        self->widgets.focus = MIX_START;
        self->rng.state = os_fresh_seed();
        mix_choices_start(&self->choices, &app->snake, app_mazes_cleared(app));
        mix_own_read(&self->own, &app->store.data);
        self->choices.own = &self->own.levels;
        mix_preview_wake(&self->demo);
        try_choices(self, app);
    }
    return (screen *)self;
}

screen *snake_start_screen_create(app_context *app)
{
    snake_setup trial;
    const bool playable =
        snake_setup_copy(&trial, &app->snake, NULL) == SP_OK && prepare(&trial, NULL) == SP_OK;
    snake_setup_release(&trial);
    return playable ? game_of_choices(app) : snake_setup_screen_create(app);
}
