/*
 * The home screen: a big tile for the adventure, one for each other way to play, and a saved game.
 */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/player.h"
#include "app/wardrobe.h"
#include "os/os.h"
#include "screens/adventure/stars.h"
#include "screens/menus/home_layout.h"
#include "screens/screens.h"
#include "screens/thumbnail.h"
#include "ui/art.h"
#include "ui/dialog.h"
#include "ui/menu.h"

/* In units. */
static const float TITLE_SIZE = 62;
static const float PADDING = 16;
static const float CAPTION = 68;
static const float BIG_CAPTION = 92;
static const vec BIG_BUTTON = {140, 52};
static const vec PLAY_BUTTON = {72, 32};
static const float ROOMY_TILE = 440; /* A big tile this wide has its button beside its words. */

enum {
    LONGEST_PICTURED = 20000 /* In steps. To replay a longer game would hold up the screen. */
};

enum {
    BIG_TILE = 1,
    SAVE_TILE,
    BUTTON_SCORES,
    BUTTON_SAVES,
    BUTTON_TROPHIES,
    BUTTON_WARDROBE,
    BUTTON_SETTINGS,
    BUTTON_HELP,
    BUTTON_QUIT,
    BUTTON_PLAYER,
    FIRST_TILE,
    FIRST_PLAY = FIRST_TILE + HOME_TILE_COUNT /* The buttons that play a tile's last set-up. */
};

typedef struct tile_face {
    const char *title;
    home_status status;
    home_picture picture;
} tile_face;

typedef struct home {
    screen base;
    form widgets;
    home_layout layout;
    tile_face big;
    tile_face save; /* The newest unfinished game. */
    thumbnail saved;
    rect save_area;
    journey so_far;
    tile_face tiles[HOME_TILE_COUNT];
    rect player; /* The pill with the player's name. */
    bool has_save;
    unsigned deliveries; /* The autosave's, when the tiles were last brought up to date, */
    int day;             /* and the day. */
} home;

static bool open_newest_save(autosave *store, record *game)
{
    const save_list list = saves_list(&store->data, RECORD_KINDS);
    bool opened = false;
    for (size_t i = 0; i < list.count && !opened; i++) {
        opened =
            saves_open(&store->data, list.entries[i].id, RECORD_AS_STATED, game, &store->warnings);
    }
    free(list.entries);
    return opened;
}

static void describe_save(const record *game, home_status *status)
{
    if (game->kind == RECORD_SNAKE) {
        record_describe(game, status->text, sizeof status->text);
    } else {
        snprintf(status->text, sizeof status->text, "A race for %d · turn %" PRIu64,
                 record_seats(game), record_own_turns(game));
    }
}

static void refresh_save(home *self, app_context *app)
{
    record game = {0};
    thumbnail_release(&self->saved);
    self->saved = (thumbnail){0};
    self->has_save = open_newest_save(&app->store, &game);
    if (self->has_save) {
        self->save.title = "Resume";
        describe_save(&game, &self->save.status);
        if (record_length(&game) <= LONGEST_PICTURED) {
            atomic_bool unwanted = false;
            thumbnail_make(&self->saved, &game, &unwanted);
        }
    }
    record_release(&game);
}

static void refresh_tile(tile_face *shown, const home_tile *tile, const app_context *app)
{
    shown->status = tile->status(app);
    if (tile->game != NULL) {
        const snake_setup game = tile->game(app);
        snake_view_set_world(&shown->picture.snake.view, &game, game.stage);
    }
}

static void refresh(home *self, app_context *app)
{
    self->deliveries = app->store.deliveries;
    self->day = os_today();
    self->so_far = journey_of(app_profile(app));
    refresh_save(self, app);
    refresh_tile(&self->big, &HOME_ADVENTURE, app);
    for (size_t i = 0; i < HOME_TILE_COUNT; i++) {
        refresh_tile(&self->tiles[i], &HOME_TILES[i], app);
    }
}

static screen *open_tile(const home_tile *tile, app_context *app)
{
    if (tile->open != NULL) {
        return tile->open(app);
    }
    const snake_setup game = tile->game(app);
    return snake_game_screen_create(app, &game);
}

static void resume(home *self, app_context *app)
{
    autosave *store = &app->store;
    record game = {0};
    save_hold *hold = autosave_hold(store);
    if (saves_resume_latest(&store->data, RECORD_KINDS, hold, &game, &store->warnings)) {
        app_replace(app, resumed_screen_create(app, &game, hold->id));
    } else {
        refresh(self, app);
    }
    record_release(&game);
}

static void handle(screen *base, app_context *app, const action *act)
{
    home *self = (home *)base;
    if (act->kind == ACTION_BACK) {
        self->widgets.focus = BUTTON_QUIT;
    }
    const int id = app_form(app, &self->widgets, act).id;
    switch (id) {
    case 0: break;
    case BIG_TILE: app_replace(app, open_tile(&HOME_ADVENTURE, app)); break;
    case SAVE_TILE: resume(self, app); break;
    case BUTTON_SCORES: app_push(app, scores_screen_create(app, NULL)); break;
    case BUTTON_SAVES: app_replace(app, saves_screen_create(app)); break;
    case BUTTON_PLAYER: app_push(app, profiles_screen_create(app)); break;
    case BUTTON_SETTINGS: app_push(app, settings_screen_create(app)); break;
    case BUTTON_TROPHIES: app_push(app, trophies_screen_create(app)); break;
    case BUTTON_WARDROBE: app_push(app, wardrobe_screen_create(app)); break;
    case BUTTON_HELP: app_push(app, help_screen_create(app)); break;
    case BUTTON_QUIT: app_quit(app); break;
    default:
        app_replace(app, id >= FIRST_PLAY ? HOME_TILES[id - FIRST_PLAY].play(app)
                                          : open_tile(&HOME_TILES[id - FIRST_TILE], app));
    }
}

/* The button comes first, so that a click on it does not go to the tile under it. */
static void add_tile(home *self, const ui_context *ui, int index)
{
    const home_tile *tile = &HOME_TILES[index];
    const rect area = self->layout.tiles[index];
    if (tile->play != NULL) {
        const vec size = vec_scale(PLAY_BUTTON, ui->unit);
        const float inset = 8 * ui->unit;
        dialog_add_button(
            &self->widgets, &(dialog_button){FIRST_PLAY + index, "Play", NULL, tile->shortcut},
            (rect){area.x + area.w - inset - size.x, area.y + inset, size.x, size.y}, false);
    }
    form_add(&self->widgets, (widget){.id = FIRST_TILE + index, .kind = WIDGET_TILE, .area = area});
}

/* In letters, with its margins. */
static float button_length(const dialog_button *button)
{
    return (float)strlen(button->label) + 5;
}

/* Each button is as wide as its label needs, so that all fit in a small window. */
static void add_foot(home *self, const dialog_button *buttons, size_t count)
{
    const rect foot = self->layout.foot;
    const float gap = foot.w / 90;
    float letters = 0;
    for (size_t i = 0; i < count; i++) {
        letters += button_length(&buttons[i]);
    }
    const float letter = (foot.w - (float)(count - 1) * gap) / letters;
    rect area = foot;
    for (size_t i = 0; i < count; i++) {
        area.w = letter * button_length(&buttons[i]);
        dialog_add_button(&self->widgets, &buttons[i], area, false);
        area.x += area.w + gap;
    }
}

static void add_player(home *self, const ui_context *ui, const char *name)
{
    const float u = ui->unit;
    const rect heading = self->layout.heading;
    const float width = lesser(84 + 11 * (float)strlen(name), 272) * u;
    self->player =
        (rect){heading.x + heading.w - width, rect_centre(heading).y - 27 * u, width, 46 * u};
    form_add(&self->widgets, (widget){.id = BUTTON_PLAYER,
                                      .kind = WIDGET_TILE,
                                      .area = self->player,
                                      .corner = self->player.h / 2});
}

static bool update(screen *base, app_context *app, int64_t elapsed)
{
    static const dialog_button BUTTONS[] = {
        {BUTTON_TROPHIES, "Trophies", NULL, 0},  {BUTTON_WARDROBE, "Wardrobe", NULL, 0},
        {BUTTON_SCORES, "Scores", "B", 'b'},     {BUTTON_SAVES, "Saved games", NULL, 0},
        {BUTTON_SETTINGS, "Settings", "T", 't'}, {BUTTON_HELP, "Help", "?", '/'},
        {BUTTON_QUIT, "Quit", "Q", 'q'}};
    (void)elapsed;
    home *self = (home *)base;
    if (self->deliveries != app->store.deliveries || self->day != os_today()) {
        refresh(self, app);
    }
    self->layout = home_layout_of(&app->ui);
    form_clear(&self->widgets);
    if (self->has_save) { /* It comes first, and so has the focus. */
        self->save_area = home_layout_add_save(&self->layout, &app->ui);
        form_add(&self->widgets,
                 (widget){.id = SAVE_TILE, .kind = WIDGET_TILE, .area = self->save_area});
    }
    form_add(&self->widgets,
             (widget){.id = BIG_TILE, .kind = WIDGET_TILE, .area = self->layout.big});
    for (int i = 0; i < HOME_TILE_COUNT; i++) {
        add_tile(self, &app->ui, i);
    }
    add_foot(self, BUTTONS, COUNT_OF(BUTTONS));
    add_player(self, &app->ui, app->prefs.name);
    return false;
}

/* Draws a card whose picture stops `caption` units above its foot. Returns the room left there. */
static rect draw_card(canvas *c, const ui_context *ui, rect area, float caption,
                      const home_picture *p)
{
    const float height = roundf(area.h - caption * ui->unit);
    const float padding = PADDING * ui->unit;
    menu_draw_card(c, ui, area);
    home_picture_draw(c, ui, (rect){area.x, area.y, area.w, height}, p);
    return (rect){area.x + padding, area.y + height, area.w - 2 * padding, area.h - height};
}

/* `size` is the title's, in units. */
static void draw_words(canvas *c, const ui_context *ui, rect room, float size,
                       const tile_face *tile)
{
    const text_style title = ui_bold(ui, size, ui->theme->text, ALIGN_LEFT);
    text_style status =
        ui_plain(ui, greater(0.58F * size, TEXT_SMALL), ui->theme->muted, ALIGN_LEFT);
    status.size *= CLAMP(0.96F * room.w / text_width(c, status, tile->status.text), 0.8F, 1);
    text_style fitted = title;
    fitted.size *= lesser(0.96F * room.w / text_width(c, title, tile->title), 1);
    text_draw(c, (vec){room.x, room.y + 0.33F * room.h}, fitted, tile->title);
    text_draw(c, (vec){room.x, room.y + 0.69F * room.h}, ui_within(status, room.w),
              tile->status.text);
}

static void draw_big_tile(canvas *c, const ui_context *ui, const home *self)
{
    const float u = ui->unit;
    const bool roomy = self->layout.big.w >= ROOMY_TILE * u;
    const float under = roomy ? 0 : BIG_BUTTON.y + PADDING;
    rect room = draw_card(c, ui, self->layout.big, BIG_CAPTION + under, &self->big.picture);
    room.h -= under * u;
    widget button = {.label = self->so_far.cleared > 0 ? "Continue" : "Play",
                     .primary = true,
                     .area = {room.x, room.y + room.h, room.w, BIG_BUTTON.y * u}};
    if (roomy) {
        const vec middle = {room.x + room.w - BIG_BUTTON.x / 2 * u, rect_centre(room).y};
        button.area = rect_around(middle, BIG_BUTTON.x * u, BIG_BUTTON.y * u);
        room.w -= (BIG_BUTTON.x + PADDING / 2) * u;
    }
    draw_words(c, ui, room, TEXT_TITLE - 2, &self->big);
    form_draw_button(c, ui, &button);
}

static void draw_save(canvas *c, const ui_context *ui, const home *self)
{
    const float u = ui->unit;
    const rect inner = rect_grow(self->save_area, -10 * u);
    const rect shown = {inner.x, inner.y, lesser(1.4F * inner.h, inner.w / 4), inner.h};
    const float indent = shown.w + PADDING * u;
    menu_draw_card(c, ui, self->save_area);
    thumbnail_draw(c, ui, shown, &self->saved);
    draw_words(c, ui, (rect){inner.x + indent, inner.y, inner.w - indent, inner.h}, TEXT_LARGE + 1,
               &self->save);
}

static void draw_player(canvas *c, const ui_context *ui, rect pill, const char *name)
{
    const float u = ui->unit;
    const text_style style =
        ui_within(ui_bold(ui, TEXT_BODY + 1, ui->theme->text, ALIGN_LEFT), pill.w - 64 * u);
    const float y = rect_centre(pill).y;
    canvas_rounded(c, pill, pill.h / 2, ui->theme->panel);
    outfit_draw_face(c, ui, rect_around((vec){pill.x + 27 * u, y}, 42 * u, 42 * u), ui->outfit);
    text_draw(c, (vec){pill.x + 52 * u, y}, style, name);
}

/* The message that gave the cause has soon gone, so this stays beside Quit. */
static void draw_unsaved(canvas *c, const ui_context *ui)
{
    static const char WARNING[] = "Your progress cannot be saved, and may be lost when you quit";
    const float u = ui->unit;
    const vec at = {ui->size.x / 2, ui->size.y - 22 * u};
    const text_style style = ui_bold(ui, TEXT_BODY, ui->theme->on_accent, ALIGN_CENTRE);
    canvas_rounded(c, rect_around(at, text_width(c, style, WARNING) + 2 * PADDING * u, 32 * u),
                   16 * u, ui->theme->danger);
    text_draw(c, at, style, WARNING);
}

static void draw(const screen *base, const app_context *app, canvas *c)
{
    const home *self = (const home *)base;
    const ui_context *ui = &app->ui;
    const rect heading = self->layout.heading;
    menu_draw_backdrop(c, ui);
    menu_draw_sized_title(c, ui, (vec){heading.x, heading.y + 0.44F * heading.h}, TITLE_SIZE,
                          "Serpentine");
    draw_player(c, ui, self->player, app->prefs.name);
    stars_draw_count(c, ui, (vec){self->player.x - 12 * ui->unit, rect_centre(self->player).y},
                     &self->so_far);
    draw_big_tile(c, ui, self);
    if (self->has_save) {
        draw_save(c, ui, self);
    }
    for (size_t i = 0; i < HOME_TILE_COUNT; i++) {
        const tile_face *tile = &self->tiles[i];
        draw_words(c, ui, draw_card(c, ui, self->layout.tiles[i], CAPTION, &tile->picture),
                   TEXT_LARGE + 1, tile);
    }
    form_draw(c, ui, &self->widgets);
    for (size_t i = 0; i < self->widgets.count; i++) {
        const widget *w = &self->widgets.widgets[i];
        if (w->id == BUTTON_WARDROBE && wardrobe_has_new(app_profile(app))) {
            wardrobe_draw_new(c, ui, w->area);
        }
    }
    if (app->store.progress_unsaved) {
        draw_unsaved(c, ui);
    } else {
        ui_draw_menu_hints(c, ui);
    }
}

static void destroy(screen *base)
{
    home *self = (home *)base;
    home_picture_release(&self->big.picture);
    thumbnail_release(&self->saved);
    for (size_t i = 0; i < HOME_TILE_COUNT; i++) {
        home_picture_release(&self->tiles[i].picture);
    }
    free(self);
}

static void pose_tile(tile_face *shown, const home_tile *tile, app_context *app)
{
    shown->title = tile->title;
    home_picture_pose(&shown->picture, &tile->scene, &app->error);
}

screen *home_screen_create(app_context *app)
{
    home *self = app_new_screen(app, sizeof *self, (screen){handle, update, draw, destroy});
    if (self == NULL) {
        return NULL;
    }
    pose_tile(&self->big, &HOME_ADVENTURE, app);
    for (size_t i = 0; i < HOME_TILE_COUNT; i++) {
        pose_tile(&self->tiles[i], &HOME_TILES[i], app);
    }
    return (screen *)self;
}
