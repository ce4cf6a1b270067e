/* The home screen: a card for each game. */
#include <stdlib.h>

#include "screens/ladders/draw.h"
#include "screens/screens.h"
#include "screens/snake/backdrop.h"
#include "screens/snake/preview.h"
#include "ui/dialog.h"

/* In units. */
static const vec CARD = {388, 414};
static const float GAP = 26;
static const float PADDING = 22;
static const float TITLE = 92;
static const float FOOT = 58;
static const float PICTURE_HEIGHT = 232;

enum {
    BUTTON_SNAKE = 1,
    BUTTON_SNAKE_SETUP,
    BUTTON_SNAKE_CONTINUE,
    BUTTON_LADDERS,
    BUTTON_LADDERS_SETUP,
    BUTTON_LADDERS_CONTINUE,
    BUTTON_SCORES,
    BUTTON_SAVES,
    BUTTON_SETTINGS,
    BUTTON_HELP,
    BUTTON_QUIT
};

typedef struct home {
    screen base;
    form buttons;
    rect cards[RECORD_KINDS];
    bool has_save[RECORD_KINDS];
    unsigned deliveries; /* The autosave's, when the saves were last looked for. */
    backdrop behind;
    preview snake;
    sp_ladders_board *board;
} home;

static void look_for_saves(home *self, const autosave *k)
{
    for (record_kind kind = 0; kind < RECORD_KINDS; kind++) {
        self->has_save[kind] = saves_count(&k->data, kind) > 0;
    }
    self->deliveries = k->deliveries;
}

static void resume(home *self, app_context *app, record_kind kind)
{
    autosave *k = &app->store;
    record game = {0};
    save_hold *hold = autosave_hold(k);
    if (saves_resume_latest(&k->data, kind, hold, &game, &k->warnings)) {
        app_replace(app, resumed_screen_create(app, &game, hold->id));
    }
    record_release(&game);
    look_for_saves(self, k);
}

static void handle(screen *base, app_context *app, const action *act)
{
    home *self = (home *)base;
    if (act->kind != ACTION_REDRAW && act->kind != ACTION_FOCUS_LOST) {
        backdrop_wake(&self->behind);
    }
    if (act->kind == ACTION_BACK) {
        self->buttons.focus = BUTTON_QUIT;
    }
    switch (app_form(app, &self->buttons, act).id) {
    case BUTTON_SNAKE: app_replace(app, snake_start_screen_create(app)); break;
    case BUTTON_SNAKE_SETUP: app_replace(app, snake_setup_screen_create(app)); break;
    case BUTTON_LADDERS: app_replace(app, ladders_setup_screen_create(app, true)); break;
    case BUTTON_LADDERS_SETUP: app_replace(app, ladders_setup_screen_create(app, false)); break;
    case BUTTON_SNAKE_CONTINUE: resume(self, app, RECORD_SNAKE); break;
    case BUTTON_LADDERS_CONTINUE: resume(self, app, RECORD_LADDERS); break;
    case BUTTON_SCORES: app_push(app, scores_screen_create(app, NULL)); break;
    case BUTTON_SAVES: app_replace(app, saves_screen_create(app)); break;
    case BUTTON_SETTINGS: app_push(app, settings_screen_create(app)); break;
    case BUTTON_HELP: app_push(app, help_screen_create(app)); break;
    case BUTTON_QUIT: app_quit(app); break;
    default: break;
    }
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button GAMES[RECORD_KINDS][3] = {
        {{BUTTON_SNAKE, "Play", "1", '1'},
         {BUTTON_SNAKE_SETUP, "Set-up", NULL, 0},
         {BUTTON_SNAKE_CONTINUE, "Continue", NULL, 0}},
        {{BUTTON_LADDERS, "Play", "2", '2'},
         {BUTTON_LADDERS_SETUP, "Set-up", NULL, 0},
         {BUTTON_LADDERS_CONTINUE, "Continue", NULL, 0}}};
    static const dialog_button OTHERS[] = {{BUTTON_SCORES, "Scores", "B", 'b'},
                                           {BUTTON_SAVES, "Saved games", NULL, 0},
                                           {BUTTON_SETTINGS, "Settings", "T", 't'},
                                           {BUTTON_HELP, "Help", "?", '/'},
                                           {BUTTON_QUIT, "Quit", "Q", 'q'}};
    home *self = (home *)base;
    const float u = app->ui.unit;
    const rect all = rect_around((vec){app->ui.size.x / 2, app->ui.size.y / 2 - 16 * u},
                                 (2 * CARD.x + GAP) * u, (TITLE + CARD.y + FOOT) * u);
    if (self->deliveries != app->store.deliveries) {
        look_for_saves(self, &app->store);
    }
    form_clear(&self->buttons);
    for (int game = 0; game < RECORD_KINDS; game++) {
        self->cards[game] = (rect){all.x + (float)game * (CARD.x + GAP) * u, all.y + TITLE * u,
                                   CARD.x * u, CARD.y * u};
        const rect inner = rect_grow(self->cards[game], -PADDING * u);
        dialog_add_row(&self->buttons, GAMES[game], self->has_save[game] ? 3 : 2,
                       (rect){inner.x, inner.y + inner.h - 46 * u, inner.w, 46 * u}, 10 * u)
            ->primary = true;
    }
    dialog_add_row(&self->buttons, OTHERS, COUNT_OF(OTHERS),
                   (rect){all.x, all.y + all.h - 38 * u, all.w, 38 * u}, 12 * u);
    return !app->ui.reduced_motion && backdrop_update(&self->behind, elapsed, &app->error);
}

static void draw_card(canvas *c, const ui_context *ui, const home *self, int game)
{
    static const char *const WORDS[RECORD_KINDS][2] = {
        {"Snake", "Eat, grow, and keep out of your own way"},
        {"Snakes and Ladders", "A race for up to six, with live odds"}};
    const float u = ui->unit;
    const rect inner = rect_grow(self->cards[game], -PADDING * u);
    const rect art = {inner.x, inner.y, inner.w, PICTURE_HEIGHT * u};
    dialog_draw_card(c, ui, self->cards[game]);
    if (game == RECORD_SNAKE) {
        preview_draw(c, ui, art, &self->snake);
    } else {
        const viewport view = viewport_fit(self->board, rect_grow(art, -8 * u));
        ladders_draw_board(c, ui, &view);
        for (int seat = 0; seat < 2; seat++) {
            const vec at = viewport_point(&view, grid_spot(&view.layout, 8 + 6 * seat));
            ladders_draw_token(c, ui->theme, at, 0.27F * view.cell, seat);
        }
    }
    const float y = art.y + art.h;
    text_draw(c, (vec){inner.x, y + 30 * u},
              ui_bold(ui, TEXT_LARGE + 3, ui->theme->text, ALIGN_LEFT), WORDS[game][0]);
    text_draw(c, (vec){inner.x, y + 61 * u}, ui_plain(ui, TEXT_SMALL, ui->theme->muted, ALIGN_LEFT),
              WORDS[game][1]);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const home *self = (const home *)base;
    const ui_context *ui = &app->ui;
    if (!ui->reduced_motion) {
        backdrop_draw(c, ui, &self->behind);
    }
    text_draw(c, (vec){ui->size.x / 2, self->cards[0].y - 56 * ui->unit},
              ui_bold(ui, 52, ui->theme->text, ALIGN_CENTRE), "Serpentine");
    for (int game = 0; game < RECORD_KINDS; game++) {
        draw_card(c, ui, self, game);
    }
    form_draw(c, ui, &self->buttons);
    ui_draw_menu_hints(c, ui);
}

static void destroy(screen *base)
{
    home *self = (home *)base;
    backdrop_release(&self->behind);
    preview_release(&self->snake);
    sp_ladders_board_destroy(self->board);
    free(self);
}

static sp_status make_pictures(home *self, sp_error *error)
{
    static const sp_ladders_jump JUMPS[] = {{2, 15}, {7, 19}, {23, 11}, {16, 4}};
    sp_cell food[] = {{4, 2}, {4, 3}, {3, 3}, {2, 3}, {1, 3}, {1, 4},
                      {1, 5}, {2, 5}, {3, 5}, {3, 6}, {1, 7}};
    snake_setup setup = snake_setup_default();
    setup.rules = (sp_snake_config){.width = 9, .height = 6, .start = {4, 1}};
    setup.has_start = true;
    setup.food = food;
    setup.food_count = COUNT_OF(food);
    sp_status status = preview_pose(&self->snake, &setup, "RRUUURRDDR", error);
    self->board = sp_ladders_board_create(24, error);
    for (size_t i = 0; self->board != NULL && status == SP_OK && i < COUNT_OF(JUMPS); i++) {
        status = sp_ladders_board_add_jump(self->board, JUMPS[i].from, JUMPS[i].to, error);
    }
    return status;
}

screen *home_screen_create(app_context *app)
{
    home *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self != NULL && backdrop_start(&self->behind, &app->error) == SP_OK) {
        make_pictures(self, &app->error);
        look_for_saves(self, &app->store);
    }
    return (screen *)self;
}
