/*
 * What a frame costs with a long snake on the move, from listing its shapes to presenting it
 * with no graphics card. The snake follows a tour round the walls of a maze, so it winds
 * as in a real game.
 */
#include <stdlib.h>

#include "app/timing.h"
#include "base/macros.h"
#include "bench/bench.h"
#include "bench/display.h"
#include "gfx/hash.h"
#include "platform/window.h"
#include "screens/snake/draw.h"
#include "screens/snake/hud.h"
#include "snake/cell.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    FRAME_RATE = 60,
    FRAMES_A_ROUND = 60,
    ROUNDS = 9
};

typedef struct exhibit {
    snake_setup setup;
    size_t length; /* The snake is fed until it is this long. */
    sp_cell next_meal;
    size_t meals;
    sp_snake_game *game;
    snake_view view;
    bool cropped; /* Only the segments in sight are handed over to be drawn. */
    trail in_sight;
    ticker clock;
    double frame_ms; /* The mean of its quickest round. */
} exhibit;

/* The maze is a tree of 2x2 blocks. Returns the way from a block to its parent. */
static sp_dir parent_of(int32_t row, int32_t col)
{
    if (row == 0) {
        return col == 0 ? SP_DIR_NONE : SP_DIR_LEFT;
    }
    const uint64_t coin = hash_word(hash_word(0, (uint64_t)row), (uint64_t)col) >> 63;
    return col == 0 || coin == 0 ? SP_DIR_UP : SP_DIR_LEFT;
}

/* The tour goes anticlockwise round each block, and crosses wherever two blocks are joined. */
static sp_dir tour_from(const sp_snake_config *board, sp_cell at)
{
    const int32_t row = at.row / 2;
    const int32_t col = at.col / 2;
    if (at.row % 2 == 0) {
        if (at.col % 2 == 0) {
            return parent_of(row, col) == SP_DIR_LEFT ? SP_DIR_LEFT : SP_DIR_DOWN;
        }
        return parent_of(row, col) == SP_DIR_UP ? SP_DIR_UP : SP_DIR_LEFT;
    }
    if (at.col % 2 == 0) {
        const bool joined = at.row + 1 < board->height && parent_of(row + 1, col) == SP_DIR_UP;
        return joined ? SP_DIR_DOWN : SP_DIR_RIGHT;
    }
    const bool joined = at.col + 1 < board->width && parent_of(row, col + 1) == SP_DIR_LEFT;
    return joined ? SP_DIR_RIGHT : SP_DIR_UP;
}

static sp_food_offer offer_meal(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)board;
    const exhibit *e = context;
    *cell = sp_cell_step(e->next_meal, tour_from(&e->setup.rules, e->next_meal));
    return e->meals + 1 < e->length ? SP_FOOD_READY : SP_FOOD_NONE;
}

static void serve_meal(void *context)
{
    exhibit *e = context;
    e->next_meal = sp_cell_step(e->next_meal, tour_from(&e->setup.rules, e->next_meal));
    e->meals++;
}

static sp_snake_event step(exhibit *e)
{
    const sp_dir dir = tour_from(&e->setup.rules, sp_snake_get_info(e->game, 0).head);
    sp_snake_event event;
    bench_require(sp_snake_step(e->game, &dir, &event) == SP_OK && event.moved,
                  "a step along the tour");
    return event;
}

/* Grows a snake along the tour of a board with even sides, and puts it on the view. */
static void exhibit_open(exhibit *e, sp_snake_config board, size_t length)
{
    *e = (exhibit){.setup = snake_setup_default(), .length = length, .next_meal = board.start};
    e->setup.rules = board;
    e->game = sp_snake_create(
        &board, (sp_food_source){.context = e, .peek = offer_meal, .consume = serve_meal}, NULL);
    bench_require(e->game != NULL, "starting a game");
    for (size_t grown = 1; grown < length; grown++) {
        bench_require(step(e).ate, "growing the snake");
    }
    bench_require(snake_view_reset(&e->view, e->game), "putting the snake on the stage");
    ticker_prime(&e->clock);
}

static void exhibit_close(exhibit *e)
{
    trail_release(&e->in_sight);
    snake_view_release(&e->view);
    sp_snake_destroy(e->game);
}

static void advance(exhibit *e)
{
    ticker_add(&e->clock, NS_PER_SECOND / FRAME_RATE, e->setup.speed);
    while (ticker_take(&e->clock)) {
        const sp_snake_event event = step(e);
        bench_require(snake_view_follow(&e->view, &event), "following a step");
    }
    snake_view_animate(&e->view, 1.0F / FRAME_RATE, ticker_progress(&e->clock));
}

/* Returns the view as it would be if the snake had no segments out of sight. */
static snake_view crop(exhibit *e, const ui_context *ui)
{
    const camera view = camera_aim(&e->view, snake_board_room(ui), ui->unit);
    const trail *whole = &e->view.snakes[0].path;
    e->in_sight.end = 0;
    e->in_sight.length = whole->length; /* Until the end, so that no step is dropped as stale. */
    for (size_t back = whole->length; back-- > 0;) {
        const trail_step *kept = trail_at(whole, back);
        if (camera_sees(&view, kept->cell, kept->cell)) {
            bench_require(trail_advance(&e->in_sight,
                                        &(sp_snake_event){.cell = kept->cell, .dir = kept->dir},
                                        whole->length),
                          "cropping the snake");
        }
    }
    e->in_sight.length = e->in_sight.end - TRAIL_SPARE;
    snake_view cropped = e->view;
    cropped.snakes[0].path = e->in_sight;
    return cropped;
}

static void show(const snake_view *s, sp_snake_game *game, const snake_setup *setup,
                 const ui_context *ui, canvas *c, window *w)
{
    const camera view = camera_aim(s, snake_board_room(ui), ui->unit);
    canvas_borrow(c, window_framebuffer(w));
    canvas_begin(c, WIDTH, HEIGHT, ui->theme->background);
    hud_draw_scenery(c, ui, s);
    hud_draw(c, ui,
             &(play){.match = {.setup = *setup, .format = match_format_of(setup), .game = game},
                     .view = *s},
             NULL, NULL);
    snake_draw_board(c, ui, view, s, NULL);
    if (camera_follows(&view)) {
        snake_draw_guides(c, ui, &view, s);
    }
    ui_draw_menu_hints(c, ui);
    picture frame;
    bench_require(canvas_finish(c, &frame, NULL) == SP_OK && window_show(w, &frame, NULL) == SP_OK,
                  "showing a frame");
    action ignored;
    while (window_next_action(w, 0, &ignored)) {
    }
}

/* Returns the mean milliseconds a frame, by the wall clock so that the X server's share counts. */
static double time_round(exhibit *e, canvas *c, window *w)
{
    const ui_context ui = ui_make(theme_default(), WIDTH, HEIGHT);
    show(&e->view, e->game, &e->setup, &ui, c,
         w); /* This one replaces another exhibit's picture. */
    int64_t elapsed = 0;
    for (int i = 0; i < FRAMES_A_ROUND; i++) {
        advance(e);
        const snake_view shown = e->cropped ? crop(e, &ui) : e->view;
        const int64_t start = os_now();
        show(&shown, e->game, &e->setup, &ui, c, w);
        elapsed += os_now() - start;
    }
    return (double)elapsed / NS_PER_MS / FRAMES_A_ROUND;
}

/* The exhibits take turns, so that a busy spell on the machine slows them alike. */
static void time_exhibits(exhibit *const *exhibits, size_t count)
{
    bench_require(setenv("SDL_RENDER_DRIVER", "software", 1) == 0,
                  "choosing the software renderer");
    window *w = window_open((window_shape){0}, false, NULL);
    canvas *c = canvas_create(NULL);
    bench_require(w != NULL && c != NULL, "opening a window");
    for (size_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            const double frame_ms = time_round(exhibits[i], c, w);
            exhibits[i]->frame_ms = round == 0 ? frame_ms : fmin(frame_ms, exhibits[i]->frame_ms);
        }
    }
    canvas_destroy(c);
    window_close(w);
    unsetenv("SDL_RENDER_DRIVER");
}

void bench_frames(void)
{
    exhibit full;
    exhibit vast;
    exhibit visible;
    exhibit_open(&full, (sp_snake_config){.width = 30, .height = 30}, 899);
    /* It wraps so that the view always scrolls, and the snake all but fills it. */
    const sp_snake_config vast_board = {.width = 318, .height = 316, .wrap = true};
    exhibit_open(&vast, vast_board, 100000);
    exhibit_open(&visible, vast_board, 100000);
    visible.cropped = true;

    display screen;
    display_open(&screen, WIDTH, HEIGHT);
    exhibit *const exhibits[] = {&full, &vast, &visible};
    time_exhibits(exhibits, COUNT_OF(exhibits));
    display_close(&screen);

    bench_report((bench_row){"100,000 segments, against the visible ones", vast.frame_ms,
                             visible.frame_ms, "ms", .at_most = 1.5});
    bench_report((bench_row){"Full 30x30 board, against a 60 Hz frame", full.frame_ms,
                             1000.0 / FRAME_RATE, "ms", .at_most = 0.25});
    for (size_t i = 0; i < COUNT_OF(exhibits); i++) {
        exhibit_close(exhibits[i]);
    }
}
