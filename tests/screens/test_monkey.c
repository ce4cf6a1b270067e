/*
 * A monkey at the controls: random keys, text, clicks, drags, resizes and changes of focus, on
 * every screen. They are SDL's events, from keyboards of several layouts. The seed fixes what the
 * monkey does, and MONKEY_SEED chooses another. Dice, food and the pace of other threads vary from
 * run to run, as they do for a player.
 */
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "app/late_keys.h"
#include "app/player.h"
#include "base/rng.h"
#include "options/adventure.h"
#include "screens/level_question.h"
#include "screens/menus/home_layout.h"
#include "screens/puzzles/standing.h"
#include "screens/screens.h"
#include "store/boards.h"
#include "store/files.h"
#include "support/events.h"
#include "support/scratch.h"
#include "ui/page.h"

enum {
    ACTIONS = 90000,     /* Unless MONKEY_ACTIONS gives another number. */
    PLAYERS = 10,        /* Each has a new data folder, so no odd set-up lasts the whole test. */
    LONGEST_STINT = 300, /* Moves in one mood. */
    SHORT_STINT = 60,
    LONGEST_GAME = 10000, /* Presses. */
    LONGEST_TEXT = 200,   /* Pieces. */
    ESCAPE_TRIES = 5,
    FEWEST_MOVES = 20,     /* On each screen. */
    ACTIONS_PER_HIT = 120, /* At most, for each click on a widget. */
    DRAW_BUDGET = 8000     /* Each move earns this many pixels of drawing. */
};

typedef enum screen_kind {
    HOME,
    MAP,
    SNAKE_SETUP,
    LADDERS_SETUP,
    VERSUS,
    DAILY,
    PUZZLES,
    PUZZLE,
    SNAKE_GAME,
    LADDERS_GAME,
    ODDS,
    SCORES,
    SAVES,
    SETTINGS,
    HELP,
    PROFILES,
    WARDROBE,
    TROPHIES,
    LEVEL_QUESTION,
    EDITOR,
    LEVEL_DETAILS,
    LEVEL_PICKER,
    LEVEL_TRIAL,
    BOARD_DETAILS,
    BOARD_PICKER,
    BOARD_TRIAL,
    SNAKE_REPLAY, /* The viewers share their callbacks, and differ in what lies under them. */
    LADDERS_REPLAY,
    SCORE_REPLAY,
    SCREENS
} screen_kind;

/* The file under src/screens that makes each. */
static const char *const SOURCES[SCREENS] = {
    [HOME] = "menus/home.c",
    [MAP] = "adventure/map_screen.c",
    [SNAKE_SETUP] = "snake/mix_screen.c",
    [LADDERS_SETUP] = "ladders/setup_screen.c",
    [VERSUS] = "versus/versus_screen.c",
    [DAILY] = "daily/daily_screen.c",
    [PUZZLES] = "puzzles/list_screen.c",
    [PUZZLE] = "puzzles/puzzle_screen.c",
    [SNAKE_GAME] = "snake/game_screen.c",
    [LADDERS_GAME] = "ladders/game_screen.c",
    [ODDS] = "odds/odds_screen.c",
    [SCORES] = "menus/scores.c",
    [SAVES] = "menus/saves.c",
    [SETTINGS] = "menus/settings.c",
    [HELP] = "menus/help.c",
    [PROFILES] = "profiles/profiles_screen.c",
    [WARDROBE] = "wardrobe/wardrobe_screen.c",
    [TROPHIES] = "menus/trophies.c",
    [LEVEL_QUESTION] = "level_question.c",
    [EDITOR] = "editor/editor.c",
    [LEVEL_DETAILS] = "editor/maze_details.c",
    [LEVEL_PICKER] = "editor/maze_picker.c",
    [LEVEL_TRIAL] = "editor/maze_trial.c",
    [BOARD_DETAILS] = "editor/board_details.c",
    [BOARD_PICKER] = "editor/board_picker.c",
    [BOARD_TRIAL] = "editor/board_trial.c",
    [SNAKE_REPLAY] = "menus/replay.c",
    [LADDERS_REPLAY] = "menus/replay.c",
    [SCORE_REPLAY] = "menus/replay.c",
};

typedef struct monkey {
    sp_rng rng;
    folder data;
    keyboard layout;
    headless *h;
    screen specimens[SNAKE_REPLAY + 1];
    int actions, hits;
    int planned;             /* The actions of all players together. */
    int64_t pixels[SCREENS]; /* What is left of the budget for drawing. */
    int draws[SCREENS], moves[SCREENS];
} monkey;

#ifndef _WIN32
/* This replaces libc's. The monkey saves thousands of times, and a busy disk would set its pace. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}
#endif

/* This replaces the program's, so that food and dice are the same in every run. */
uint64_t os_fresh_seed(void)
{
    static _Thread_local sp_rng rng;
    return sp_rng_next(&rng);
}

static int below(monkey *m, size_t bound)
{
    return (int)sp_rng_below(&m->rng, (uint32_t)bound);
}

static bool one_in(monkey *m, size_t odds)
{
    return below(m, odds) == 0;
}

#define ONE_OF(m, choices) ((choices)[below(m, COUNT_OF(choices))])

/* Screens */

/* These open the screens over the editor, in order. */
static const SDL_Keycode EDITOR_KEYS[] = {SDLK_t, SDLK_n, SDLK_p};
static screen *(*const EDITORS[])(app_context *app) = {maze_editor_screen_create,
                                                       board_editor_screen_create};

static screen callbacks_of(screen *made)
{
    require(made != NULL);
    const screen callbacks = *made;
    made->destroy(made);
    return callbacks;
}

static screen *classic_odds(app_context *app)
{
    const ladders_setup setup = ladders_setup_default();
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    screen *made = odds_screen_create(app, &setup, course);
    sp_ladders_course_destroy(course);
    return made;
}

static void collect_specimens(screen *specimens)
{
    headless *h = headless_create();
    app_context *app = &h->app;
    specimens[HOME] = callbacks_of(home_screen_create(app));
    specimens[MAP] = callbacks_of(map_screen_create(app, -1));
    specimens[SNAKE_SETUP] = callbacks_of(snake_setup_screen_create(app));
    specimens[LADDERS_SETUP] = callbacks_of(ladders_setup_screen_create(app, false));
    specimens[VERSUS] = callbacks_of(versus_screen_create(app));
    specimens[DAILY] = callbacks_of(daily_screen_create(app));
    specimens[PUZZLES] = callbacks_of(puzzles_screen_create(app));
    const snake_setup puzzle = standing_setup(0);
    specimens[PUZZLE] = callbacks_of(puzzle_screen_create(app, &puzzle));
    specimens[SNAKE_GAME] = callbacks_of(snake_start_screen_create(app));
    specimens[ODDS] = callbacks_of(classic_odds(app));
    specimens[SCORES] = callbacks_of(scores_screen_create(app, NULL));
    specimens[SAVES] = callbacks_of(saves_screen_create(app));
    specimens[SETTINGS] = callbacks_of(settings_screen_create(app));
    specimens[WARDROBE] = callbacks_of(wardrobe_screen_create(app));
    specimens[PROFILES] = callbacks_of(profiles_screen_create(app));
    specimens[TROPHIES] = callbacks_of(trophies_screen_create(app));
    specimens[HELP] = callbacks_of(help_screen_create(app));
    headless_show(h, ladders_setup_screen_create(app, true));
    headless_finish_work(h);
    specimens[LADDERS_GAME] = *app->stack[0];
    specimens[LEVEL_QUESTION] = callbacks_of(rename_level_screen_create(app, &(own_level){0}));
    headless_destroy(h);

    for (size_t i = 0; i < COUNT_OF(EDITORS) * COUNT_OF(EDITOR_KEYS); i++) {
        h = headless_create();
        headless_show(h, EDITORS[i / COUNT_OF(EDITOR_KEYS)](&h->app));
        specimens[EDITOR] = *h->app.stack[0];
        events_press(h, EDITOR_KEYS[i % COUNT_OF(EDITOR_KEYS)], 0);
        require(h->app.depth == 2);
        specimens[LEVEL_DETAILS + i] = *h->app.stack[1];
        headless_destroy(h);
    }

    h = headless_snake("size=4x4");
    headless_keys(h, "U");
    headless_finish_work(h);
    headless_keys(h, "o");
    require(h->app.depth == 2);
    specimens[SNAKE_REPLAY] = *h->app.stack[1];
    headless_destroy(h);
}

static screen_kind identify(const monkey *m, const screen *unknown)
{
    for (screen_kind s = HOME; s <= SNAKE_REPLAY; s++) {
        if (unknown->handle == m->specimens[s].handle) {
            return s;
        }
    }
    suite_fail(__FILE__, __LINE__, "the monkey knows every screen");
}

static screen_kind present(const monkey *m)
{
    const app_context *app = &m->h->app;
    const screen_kind top = identify(m, app->stack[app->depth - 1]);
    if (top != SNAKE_REPLAY) {
        return top;
    }
    switch (identify(m, app->stack[app->depth - 2])) {
    case SNAKE_GAME: return SNAKE_REPLAY;
    case LADDERS_GAME: return LADDERS_REPLAY;
    default: return SCORE_REPLAY;
    }
}

static void launch(monkey *m)
{
    m->h = headless_create();
    m->h->app.layout = m->layout;
    app_load(&m->h->app, m->data);
    headless_show(m->h, home_screen_create(&m->h->app));
}

/* Whenever the program ends, it is started again on the same data. */
static void keep_running(monkey *m)
{
    if (!app_running(&m->h->app)) {
        headless_destroy(m->h);
        launch(m);
    }
}

/* Drawing is the slow part, so it is rationed by area. Small frames of rare screens are free. */
static void draw_sometimes(monkey *m)
{
    static const int64_t OVERHEAD = 150000; /* What a frame of any size costs, in pixels. */
    static const int FREE_DRAWS = 150;
    const screen_kind shown = present(m);
    const vec size = m->h->app.ui.size;
    const int64_t area = (int64_t)(size.x * size.y);
    const bool is_free = area < OVERHEAD && m->draws[shown] < FREE_DRAWS;
    m->pixels[shown] += DRAW_BUDGET;
    if (is_free || m->pixels[shown] > 0) {
        m->pixels[shown] -= is_free ? 0 : OVERHEAD + area;
        m->draws[shown]++;
        app_resize(&m->h->app, (int)size.x, (int)size.y); /* As the loop does, for the theme. */
        const picture frame = headless_draw(m->h);
        require(frame.width == (int)size.x && frame.height == (int)size.y);
    }
}

/* Moves */

static void send(monkey *m, SDL_Event event)
{
    m->actions++;
    events_post(m->h, event);
    keep_running(m);
}

static void press(monkey *m, SDL_Scancode key)
{
    static const int HELD[] = {KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT, KMOD_RALT, KMOD_NUM};
    SDL_Event event = events_key_down(&m->layout, key, one_in(m, 6) ? ONE_OF(m, HELD) : 0);
    event.key.repeat = one_in(m, 10);
    send(m, event);
}

static void press_letter(monkey *m, char letter)
{
    SDL_Scancode key = SDL_SCANCODE_SLASH;
    while (key > SDL_SCANCODE_A && keyboard_letter(&m->layout, (int)key) != letter) {
        key--;
    }
    press(m, key);
}

static void press_any_letter(monkey *m)
{
    static const char SHORTCUTS[] = "1234ybtu/rogcnvzpmh+-=ax ";
    press_letter(m, ONE_OF(m, SHORTCUTS));
}

/* Whatever it is, a key that is not bound and has no letter and no job must press nothing. */
static void press_any_key(monkey *m)
{
    const SDL_Scancode key = (SDL_Scancode)below(m, SDL_SCANCODE_AUDIOFASTFORWARD + 1);
    bool stray = present(m) != SETTINGS && keys_check(SDL_GetScancodeName(key)) == NULL &&
                 keyboard_letter(&m->layout, (int)key) == '\0' &&
                 (key < SDL_SCANCODE_RIGHT || key > SDL_SCANCODE_KP_0) &&
                 !keyboard_is_question_mark(&m->layout, (int)key);
    for (int i = 0; i < KEY_SETS * 4; i++) {
        stray &= SDL_GetScancodeFromName(m->h->app.prefs.keys[i / 4][i % 4]) != key;
    }
    m->h->app.sounds = (cues){0};
    press(m, key);
    require(!stray || (m->h->app.sounds.wanted & 1U << SOUND_MENU) == 0);
}

/* The keys that get a game to its end, and then to its replay. */
static void press_game_key(monkey *m)
{
    static const char KEYS[] = {' ', ' ', 'o'};
    press_letter(m, ONE_OF(m, KEYS));
}

static void press_arrow(monkey *m)
{
    const bindings usual = input_usual_bindings();
    const int set = one_in(m, 3) ? below(m, KEY_SETS) : 0;
    press(m, ONE_OF(m, usual.keys[set]));
}

static void press_menu_key(monkey *m)
{
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_RETURN,    SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB,  SDL_SCANCODE_TAB,
        SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_DELETE, SDL_SCANCODE_HOME, SDL_SCANCODE_END};
    press(m, one_in(m, 12) ? SDL_SCANCODE_ESCAPE : ONE_OF(m, KEYS));
}

/* Text becomes a path, so none has a slash or a dot: it can name only what is in the data folder.
 */
static void type_text(monkey *m)
{
    static const char *const PIECES[] = {
        "a",  "Zoe",  " ",  "random", "saves", "%s%n", "\033[2J", "\n",   "\t",       "\"",
        "\\", " ; #", "=[", "é",      "蛇",    "🐍",    "\u0301",  "\xFF", "\xE2\x82", "\u200B"};
    for (int left = below(m, one_in(m, 50) ? LONGEST_TEXT : 4); left > 0; left--) {
        SDL_Event event = {.type = one_in(m, 8) ? SDL_TEXTEDITING : SDL_TEXTINPUT};
        snprintf(event.type == SDL_TEXTINPUT ? event.text.text : event.edit.text,
                 sizeof event.text.text, "%s", ONE_OF(m, PIECES));
        send(m, event);
    }
}

static vec point_in(monkey *m, rect area)
{
    static const size_t STEPS = 1000;
    const float across = (float)below(m, STEPS + 1) / (float)STEPS;
    const float down = (float)below(m, STEPS + 1) / (float)STEPS;
    return (vec){area.x + across * area.w, area.y + down * area.h};
}

/* Aims where the screens keep their widgets, and now and then anywhere in or near the window. */
static vec aim(monkey *m)
{
    const form *in_use = m->h->app.form_in_use;
    if (in_use != NULL && in_use->count > 0 && one_in(m, 3)) {
        return point_in(m, in_use->widgets[below(m, in_use->count)].area);
    }
    const ui_context *ui = &m->h->app.ui;
    const float u = ui->unit;
    const vec middle = vec_scale(ui->size, 0.5F);
    page sheet = {0};
    page_begin_on_cards(&sheet, ui, 10);
    const rect areas[] = {sheet.rows,
                          sheet.rows,
                          sheet.picture,
                          sheet.foot,
                          rect_around(middle, 350 * u, 400 * u),
                          {0, ui->size.y - 84 * u, ui->size.x, 38 * u},
                          rect_around(middle, 1.2F * ui->size.x, 1.2F * ui->size.y)};
    return point_in(m, ONE_OF(m, areas));
}

static void use_button(monkey *m, Uint32 type, vec at)
{
    send(m, (SDL_Event){.button = {.type = type,
                                   .button = one_in(m, 30) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT,
                                   .clicks = one_in(m, 6) ? 2 : 1,
                                   .x = (int)at.x,
                                   .y = (int)at.y}});
}

static void click(monkey *m)
{
    const vec at = aim(m);
    use_button(m, SDL_MOUSEBUTTONDOWN, at);
    m->h->app.sounds = (cues){0};
    use_button(m, SDL_MOUSEBUTTONUP, at);
    m->hits += (m->h->app.sounds.wanted & 1U << SOUND_MENU) != 0;
}

static void drag(monkey *m)
{
    use_button(m, SDL_MOUSEBUTTONDOWN, aim(m));
    for (int moves = below(m, 4); moves > 0; moves--) {
        const vec at = aim(m);
        send(m, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    }
    use_button(m, SDL_MOUSEBUTTONUP, aim(m));
}

/* A pad's events need a device, so its actions stand for them. */
static void use_pad(monkey *m)
{
    static const action_kind KINDS[] = {ACTION_ARROW,  ACTION_CONFIRM,  ACTION_BACK,
                                        ACTION_ERASE,  ACTION_NEXT,     ACTION_PAUSE,
                                        ACTION_LETTER, ACTION_UNPLUGGED};
    static const char LETTERS[] = {'-', '+', 'c'};
    action act = {.kind = ONE_OF(m, KINDS), .from_pad = true};
    if (act.kind == ACTION_LETTER) {
        act.letter = ONE_OF(m, LETTERS);
    }
    act.arrow = (arrow)below(m, ARROW_LEFT + 1);
    act.key_set = below(m, KEY_SETS);
    headless_send(m->h, act);
    keep_running(m);
}

static void send_any_kind(monkey *m)
{
    static const SDL_Event EVENTS[] = {
        {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}},
        {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}},
        {.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}},
        {.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}}};
    send(m, one_in(m, 20) ? (SDL_Event){.type = SDL_QUIT} : ONE_OF(m, EVENTS));
}

static void resize(monkey *m)
{
    static const int ODD[][2] = {{1, 1},     {2, 3},     {1, 2000},   {2000, 1},   {5000, 90},
                                 {90, 5000}, {640, 480}, {1280, 720}, {720, 1280}, {3840, 2160}};
    const int *odd = ONE_OF(m, ODD);
    const int small[] = {1 + below(m, 320), 1 + below(m, 240)};
    const int *size = one_in(m, 6) ? odd : small;
    m->actions++;
    headless_resize(m->h, size[0], size[1]);
}

/* Mostly a few frames pass, some of them slow; sometimes there is a stall. */
static void wait_a_while(monkey *m)
{
    static const int64_t FRAMES_MS[] = {1, 16, 16, 100, 100, 100, 100, 5000};
    for (int frames = 1 + below(m, 6); frames > 0; frames--) {
        headless_frame(m->h, ONE_OF(m, FRAMES_MS) * NS_PER_MS);
    }
}

/* Moods: pure noise seldom finishes a game or gets far down a form. */

enum {
    MOODS = 4 /* Anything, playing, the keyboard, the mouse. */
};

static const struct {
    void (*make)(monkey *m);
    int percent[MOODS];
} MOVES[] = {
    {send_any_kind, {8, 0, 0, 2}},   {press_any_key, {14, 0, 2, 1}},
    {use_pad, {8, 0, 0, 1}},         {press_any_letter, {20, 1, 6, 2}},
    {press_game_key, {2, 55, 0, 0}}, {press_arrow, {12, 14, 58, 2}},
    {press_menu_key, {8, 0, 18, 2}}, {type_text, {5, 0, 9, 5}},
    {click, {6, 0, 0, 60}},          {drag, {3, 0, 0, 16}},
    {resize, {4, 1, 1, 2}},          {wait_a_while, {10, 29, 6, 7}},
};

static void make_move(monkey *m, int mood)
{
    size_t move = 0;
    for (int roll = below(m, 100); roll >= MOVES[move].percent[mood]; move++) {
        roll -= MOVES[move].percent[mood];
    }
    m->moves[present(m)]++;
    MOVES[move].make(m);
}

/* Esc and H lead home from anywhere. */
static void find_the_way_out(monkey *m)
{
    const screen_kind from = present(m);
    for (int tries = 0; tries < ESCAPE_TRIES && present(m) != HOME; tries++) {
        headless_run(m->h, LATE_KEYS_WAIT);
        headless_keys(m->h, "\033");
        if (app_running(&m->h->app) && present(m) == ODDS) { /* It goes when its jobs have ended. */
            headless_finish_work(m->h);
        }
        if (app_running(&m->h->app) && present(m) != PUZZLE) { /* There H asks for a hint. */
            headless_keys(m->h, "h");
        }
        require(app_running(&m->h->app));
    }
    ck_assert_msg(present(m) == HOME, "there is no way out of %s", SOURCES[from]);
}

/* Plays until a move leads to another screen. */
static void stay(monkey *m, int mood, int most_moves)
{
    const screen_kind here = present(m);
    for (int moves = 0; moves < most_moves && present(m) == here; moves++) {
        draw_sometimes(m);
        make_move(m, mood);
    }
}

static void play_until(monkey *m, int actions)
{
    /* Each leads from home to another screen. */
    static const char *const ERRANDS[] = {"1", "2", "2", "1\033u", "2\033u", "b", "t", "3", ""};
    while (m->actions < actions) {
        const int mood = below(m, MOODS);
        for (int moves = below(m, LONGEST_STINT); moves > 0; moves--) {
            make_move(m, mood);
            draw_sometimes(m);
        }
        if (one_in(m, 2)) {
            find_the_way_out(m);
            headless_keys(m->h, ONE_OF(m, ERRANDS));
        }
    }
}

/* The monkey seldom finds a replay unaided, so each player is led from home through a whole game.
 */
static void lead_to_a_replay(monkey *m, record_kind game)
{
    headless_keys(m->h, game == RECORD_SNAKE ? "1" : "2");
    headless_finish_work(m->h);
    for (int presses = 0; m->h->app.depth == 1; presses++) {
        require(presses < LONGEST_GAME);
        headless_keys(m->h, game == RECORD_SNAKE ? "U" : " ");
        headless_run(m->h, NS_PER_SECOND);
        headless_keys(m->h, "o");
    }
    draw_sometimes(m);
}

static void lead_to_tile(monkey *m, screen *(*open)(app_context *app))
{
    find_the_way_out(m);
    for (size_t i = 0; i < HOME_TILE_COUNT; i++) {
        if (HOME_TILES[i].open == open) {
            headless_click(m->h, rect_centre(home_layout_of(&m->h->app.ui).tiles[i]));
        }
    }
    draw_sometimes(m);
}

static void lead_to_a_puzzle(monkey *m)
{
    headless_resize(m->h, 320, 240);
    lead_to_tile(m, puzzles_screen_create);
    headless_keys(m->h, "\n");
    require(present(m) == PUZZLE);
    draw_sometimes(m);
}

/* With a star to the player's name, the adventure opens on its map. */
static void lead_to_the_map(monkey *m)
{
    find_the_way_out(m);
    app_earn(&m->h->app, PROGRESS_STARS, adventure_stage_id(0), 1);
    headless_resize(m->h, 1280, 720);
    const rect tile = home_layout_of(&m->h->app.ui).big;
    headless_click(m->h, (vec){rect_centre(tile).x, tile.y + 10});
    require(present(m) == MAP);
    draw_sometimes(m);
}

/* These lie behind small buttons, so luck is not left to find them. */
static void play_in_a_menu(monkey *m, int player)
{
    static screen *(*const MENUS[])(app_context * app) = {
        profiles_screen_create, wardrobe_screen_create, trophies_screen_create, help_screen_create,
        settings_screen_create};
    screen *(*const create)(app_context * app) = MENUS[(size_t)player % COUNT_OF(MENUS)];
    for (int mood = 0; mood < MOODS; mood++) {
        find_the_way_out(m);
        headless_show(m->h, create(&m->h->app));
        stay(m, mood, SHORT_STINT);
    }
}

/* The lists of scores and saves, and the best score's replay if the player has one yet. */
static void play_in_the_lists(monkey *m, int player)
{
    static const char *const ERRANDS[] = {"b", "b\n"};
    find_the_way_out(m);
    app_replace(&m->h->app, saves_screen_create(&m->h->app));
    headless_frame(m->h, 0);
    stay(m, player % MOODS, SHORT_STINT);
    for (size_t i = 0; i < COUNT_OF(ERRANDS); i++) {
        find_the_way_out(m);
        headless_keys(m->h, ERRANDS[i]);
        stay(m, player % MOODS, SHORT_STINT);
    }
}

/* The level is left for Mix to list, unless the monkey deletes it. */
static void lead_to_a_question(monkey *m, bool deleting)
{
    find_the_way_out(m);
    require(shelf_save(&m->data, &LEVEL_SHELF, &(shelf_file){0}, "", "1...\n....\n", NULL) ==
            SP_OK);
    own_levels own = own_levels_read(&m->data);
    headless_show(m->h, (deleting ? delete_level_screen_create
                                  : rename_level_screen_create)(&m->h->app, own.list));
    own_levels_release(&own);
    draw_sometimes(m);
}

static void play_in_the_editor(monkey *m, int player, screen *(*create)(app_context *app))
{
    find_the_way_out(m);
    headless_show(m->h, create(&m->h->app));
    draw_sometimes(m);
    const int key = player % (int)COUNT_OF(EDITOR_KEYS);
    headless_send(m->h, (action){.kind = EDITOR_KEYS[key] == SDLK_p ? ACTION_PAUSE : ACTION_LETTER,
                                 .letter = (char)EDITOR_KEYS[key]});
    for (int mood = 0; mood < MOODS; mood++) {
        for (int moves = 0; moves < LONGEST_STINT / 2; moves++) {
            draw_sometimes(m);
            make_move(m, mood);
        }
        if (present(m) < EDITOR || present(m) > BOARD_TRIAL) {
            find_the_way_out(m);
            headless_show(m->h, create(&m->h->app));
        }
    }
}

static void play_with_the_odds(monkey *m)
{
    for (int mood = 0; mood < MOODS; mood++) {
        find_the_way_out(m);
        headless_show(m->h, classic_odds(&m->h->app));
        headless_finish_work(m->h);
        stay(m, mood, SHORT_STINT);
    }
}

/* The monkey seldom finds these options by itself, so each player is given some. */
static void play_as_a_family(monkey *m, int player)
{
    find_the_way_out(m);
    ladders_setup setup = ladders_setup_default();
    setup.real_dice = player % 2 == 0;
    setup.counting = player % 3 == 0;
    setup.rules.either_die = player % 3 == 1;
    setup.places = true;
    require(ladders_setup_set(&setup, "board", "garden", NULL) == SP_OK);
    sp_ladders_course *course = boards_load_course(&setup, NULL);
    app_replace(&m->h->app, ladders_game_screen_create(&m->h->app, &setup, course));
    sp_ladders_course_destroy(course);
    headless_frame(m->h, 0);
    require(present(m) == LADDERS_GAME);
    for (int moves = 0; moves < LONGEST_STINT; moves++) {
        make_move(m, moves / 8 % MOODS);
        draw_sometimes(m);
    }
}

static void be_a_player(monkey *m, int player)
{
    const int share = m->planned / PLAYERS;
    m->data = scratch_folder();
    m->layout = events_layout((layout_name)(player % LAYOUTS));
    require(chdir(m->data.path) == 0);
    launch(m);
    lead_to_a_replay(m, (record_kind)(player % RECORD_KINDS));
    stay(m, player % MOODS, SHORT_STINT);
    play_until(m, share * player - share / 3);
    lead_to_the_map(m);
    play_until(m, share * player - share / 4);
    lead_to_a_question(m, player % 2 == 0);
    play_until(m, m->actions + LONGEST_STINT);
    play_in_a_menu(m, player);
    play_with_the_odds(m);
    for (size_t i = 0; i < COUNT_OF(EDITORS); i++) {
        play_in_the_editor(m, player, EDITORS[i]);
    }
    lead_to_tile(m, daily_screen_create);
    play_until(m, m->actions + LONGEST_STINT);
    play_as_a_family(m, player);
    lead_to_a_puzzle(m);
    play_until(m, m->actions + LONGEST_STINT);
    play_in_the_lists(m, player);
    lead_to_tile(m, versus_screen_create);
    stay(m, player % MOODS, SHORT_STINT);
    play_until(m, share * player);
    find_the_way_out(m);
    headless_keys(m->h, "q");
    ck_assert(!app_running(&m->h->app));
    headless_destroy(m->h);
    require(chdir("/") == 0);
    scratch_remove(&m->data);
}

START_TEST(every_screen_survives_a_monkey_and_has_a_way_out)
{
    const char *seed = getenv("MONKEY_SEED");
    const char *actions = getenv("MONKEY_ACTIONS");
    monkey m = {.rng = {seed != NULL ? strtoull(seed, NULL, 10) : 1},
                .planned = actions != NULL ? (int)strtol(actions, NULL, 10) : ACTIONS};
    collect_specimens(m.specimens);
    for (int player = 1; player <= PLAYERS; player++) {
        be_a_player(&m, player);
    }
    for (screen_kind s = HOME; s < SCREENS; s++) {
        ck_assert_msg(m.draws[s] > 0 && m.moves[s] >= FEWEST_MOVES,
                      "screen %d, of %s, had only %d moves and %d frames", (int)s, SOURCES[s],
                      m.moves[s], m.draws[s]);
    }
    ck_assert_int_ge(m.hits, m.planned / ACTIONS_PER_HIT);
}

static int screens_in_sources;

static int check_source(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    (void)place;
    size_t size = 0;
    char *text = type == FTW_F ? file_read(path, (size_t)facts->st_size + 1, &size, NULL) : NULL;
    int made = 0;
    for (const char *at = text; at != NULL && (at = strstr(at, "app_new_screen(")) != NULL; at++) {
        made++;
    }
    free(text);
    int known = 0;
    for (screen_kind s = HOME; s <= SNAKE_REPLAY; s++) {
        known += SOURCES[s] != NULL && type == FTW_F &&
                 strcmp(SOURCES[s], path + sizeof SCREEN_FOLDER) == 0;
    }
    ck_assert_msg(made == known, "%s makes %d screens, and the monkey knows %d", path, made, known);
    screens_in_sources += made;
    return 0;
}

/* So a new screen cannot be left out, even if the monkey never stumbles on it. */
START_TEST(the_monkey_knows_every_screen_in_the_sources)
{
    enum {
        OPEN_FOLDERS = 4
    };
    ck_assert_int_eq(nftw(SCREEN_FOLDER, check_source, OPEN_FOLDERS, 0), 0);
    ck_assert_int_eq(screens_in_sources, SNAKE_REPLAY + 1);
}

SUITE(the_monkey_knows_every_screen_in_the_sources,
      every_screen_survives_a_monkey_and_has_a_way_out)
