/* The view keeps its own copy of each body, which must match the game's under any rules. */
#include "base/rng.h"
#include "screens/snake/draw.h"
#include "support/snake_games.h"

enum {
    GAMES = 600,
    MOST_TICKS = 300,
    DRAWN_EVERY = 97 /* Ticks. */
};

/* Mostly heads for food without hitting anything, so that games last. */
static sp_dir choose(const sp_snake_game *game, size_t snake, sp_rng *rng)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_cell head = sp_snake_get_info(game, snake).head;
    const sp_cell food =
        sp_snake_board_food_count(board) > 0 ? sp_snake_board_food(board, 0) : head;
    sp_dir best = SP_DIR_UP;
    int least = INT32_MAX;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_snake_board_next(board, head, dir);
        const bool fatal = !sp_snake_board_contains(board, next) ||
                           sp_snake_board_has_body(board, next) ||
                           sp_snake_board_has_wall(board, next);
        const int cost = abs(next.row - food.row) + abs(next.col - food.col) + 100 * fatal +
                         (int)sp_rng_below(rng, 4);
        best = cost < least ? dir : best;
        least = MIN(cost, least);
    }
    return best;
}

static void step(snake_view *view, sp_snake_game *game, const sp_dir *commands)
{
    sp_snake_event events[SP_SNAKE_MAX_SNAKES];
    require(sp_snake_step_all(game, commands, events) == SP_OK);
    require(snake_view_follow(view, events));
}

static void expect_same_bodies(const snake_view *view)
{
    require(view->count == sp_snake_count_all(view->game));
    for (size_t i = 0; i < view->count; i++) {
        const size_t length = sp_snake_get_info(view->game, i).length;
        const trail *path = &view->snakes[i].path;
        require(view->snakes[i].gone == (length == 0));
        require(length == 0 || path->length == length);
        require(path->end >= path->length + TRAIL_SPARE);
        for (size_t back = 0; back < length; back++) {
            require(sp_cell_equal(trail_at(path, back)->cell,
                                  sp_snake_get_segment(view->game, i, back)));
        }
    }
}

/* Returns the highest id yet, having checked that the items above `seen` have yet to pop in. */
static uint64_t expect_new_items_unseen(const snake_view *view, uint64_t seen)
{
    const sp_snake_board *board = sp_snake_get_board(view->game);
    uint64_t highest = seen;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const uint64_t id = sp_snake_board_item(board, i).id;
        require(seen == 0 || id <= seen || item_effects_scale(&view->effects, id) < 0.01F);
        highest = MAX(highest, id);
    }
    return highest;
}

static void draw(canvas *c, const snake_view *view)
{
    const ui_context ui = ui_make(theme_default(), 480, 360);
    picture frame;
    canvas_begin(c, 480, 360, ui.theme->background);
    snake_draw_board(c, &ui, camera_aim(view, snake_board_room(&ui), ui.unit), view, NULL);
    require(canvas_finish(c, &frame, NULL) == SP_OK);
}

/* Returns NULL if the rules that it picks do not go together. */
static sp_snake_game *random_game(sp_rng *rng)
{
    sp_snake_config config = {.width = 12, .height = 9, .start = {2, 2}};
    config.wrap = sp_rng_below(rng, 2) == 0;
    config.snakes = sp_rng_below(rng, 3) == 0 ? 3 : 1;
    config.foods = 1 + (int)sp_rng_below(rng, 2);
    config.length = (int32_t)sp_rng_below(rng, 8);
    config.seed = sp_rng_next(rng);
    for (size_t i = 0; sp_snake_rule_at(i) != NULL; i++) {
        config.rules |= (sp_snake_rules)(sp_rng_below(rng, 4) == 0) << i;
    }
    sp_food_source food;
    require(sp_food_random(&food, config.seed, NULL) == SP_OK);
    return sp_snake_create(&config, food, NULL);
}

START_TEST(after_every_tick_the_view_has_the_cells_of_the_game)
{
    sp_rng rng = {11};
    snake_view view = {0};
    canvas *c = canvas_create(NULL);
    unsigned changes_seen = 0;
    for (int round = 0, ticks = 0; round < GAMES; round++) {
        sp_snake_game *game = random_game(&rng);
        require(game == NULL || snake_view_reset(&view, game));
        uint64_t newest = 0;
        while (game != NULL && sp_snake_get_state(game) == SP_SNAKE_PLAYING &&
               sp_snake_get_tick(game) < MOST_TICKS) {
            sp_dir commands[SP_SNAKE_MAX_SNAKES];
            for (size_t seat = 0; seat < sp_snake_count(game); seat++) {
                commands[seat] = choose(game, seat, &rng);
            }
            step(&view, game, commands);
            expect_same_bodies(&view);
            newest = expect_new_items_unseen(&view, newest);
            for (size_t i = 0; i < sp_snake_change_count(game); i++) {
                changes_seen |= 1U << sp_snake_get_change(game, i).kind;
            }
            snake_view_animate(&view, 0.1F, (float)sp_rng_below(&rng, 5) / 4);
            if (++ticks % DRAWN_EVERY == 0) {
                draw(c, &view);
            }
        }
        sp_snake_destroy(game);
    }
    const unsigned reshapings = 1U << SP_CHANGE_GREW | 1U << SP_CHANGE_SHRANK |
                                1U << SP_CHANGE_TURNED | 1U << SP_CHANGE_LEFT;
    ck_assert_uint_eq(changes_seen & reshapings, reshapings);
    canvas_destroy(c);
    snake_view_release(&view);
}

START_TEST(a_snake_that_comes_back_is_shown_again)
{
    sp_snake_game *game =
        game_with_seed((sp_snake_config){.width = 20, .height = 20, .snakes = 3}, 1);
    snake_view view = {0};
    require(snake_view_reset(&view, game));
    view.snakes[1].gone = true;
    step(&view, game, (sp_dir[SP_SNAKE_MAX_SNAKES]){SP_DIR_NONE});
    ck_assert(!view.snakes[1].gone);
    expect_same_bodies(&view);
    snake_view_release(&view);
    sp_snake_destroy(game);
}

START_TEST(only_the_twin_is_marked_when_only_it_hits_something)
{
    const sp_snake_config config = {.rules = sp_snake_rules_with(SP_RULE_ADDS_TWIN)};
    sp_snake_game *game = game_in_maze(config, "1........\n.........\n....#....\n", NULL, 0);
    snake_view view = {0};
    require(snake_view_reset(&view, game));
    while (sp_snake_get_state(game) == SP_SNAKE_PLAYING) {
        step(&view, game, &(sp_dir){SP_DIR_RIGHT});
    }
    ck_assert_int_ne(view.snakes[0].last.crash, SP_CRASH_NONE);
    ck_assert(!snake_view_has_hit(&view, 0) && snake_view_has_hit(&view, 1));
    snake_view_release(&view);
    sp_snake_destroy(game);
}

SUITE(after_every_tick_the_view_has_the_cells_of_the_game, a_snake_that_comes_back_is_shown_again,
      only_the_twin_is_marked_when_only_it_hits_something)
