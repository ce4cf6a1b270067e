/* Seeded random games, checked at every move against a naive model: an array and a linear search.
 */
#include "base/rng.h"
#include "support/snake_games.h"

enum {
    MAX_SIDE = 11,
    GAMES = 600,
    MOVES = 300
};

typedef struct model {
    sp_snake_config config;
    sp_cell body[MAX_SIDE * MAX_SIDE];
    size_t length;
    sp_dir dir;
} model;

static bool among(const sp_cell *cells, size_t count, sp_cell cell)
{
    for (size_t i = 0; i < count; i++) {
        if (cells[i].row == cell.row && cells[i].col == cell.col) {
            return true;
        }
    }
    return false;
}

/* Returns whether the snake survives. If not, its body stays as it was. */
static bool model_move(model *snake, sp_dir dir, sp_cell food)
{
    const sp_snake_config *config = &snake->config;
    if (snake->length > 1 && dir != SP_DIR_NONE && abs((int)dir - (int)snake->dir) == 2) {
        if (config->reverse == SP_REVERSE_CRASH) {
            return false;
        }
        dir = config->reverse == SP_REVERSE_IGNORE ? SP_DIR_NONE : dir;
    }
    dir = dir == SP_DIR_NONE ? snake->dir : dir;
    const sp_cell next = {snake->body[0].row + (dir == SP_DIR_DOWN) - (dir == SP_DIR_UP),
                          snake->body[0].col + (dir == SP_DIR_RIGHT) - (dir == SP_DIR_LEFT)};
    const sp_cell head = {(next.row + config->height) % config->height,
                          (next.col + config->width) % config->width};
    const size_t kept = snake->length - !sp_cell_equal(head, food);
    if ((!config->wrap && !sp_cell_equal(head, next)) || among(snake->body, kept, head)) {
        return false;
    }
    memmove(snake->body + 1, snake->body, kept * sizeof head);
    snake->body[0] = head;
    snake->length = kept + 1;
    snake->dir = dir;
    return true;
}

static void compare(const sp_snake_game *game, const model *snake)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info info = sp_snake_get_info(game, 0);
    require(info.length == snake->length && info.score == (int64_t)snake->length - 1);
    bool taken[MAX_SIDE][MAX_SIDE] = {{false}};
    for (size_t i = 0; i < snake->length; i++) {
        const sp_cell cell = sp_snake_get_segment(game, 0, i);
        require(sp_cell_equal(cell, snake->body[i]) && !taken[cell.row][cell.col]);
        taken[cell.row][cell.col] = true;
    }
    const int width = snake->config.width;
    const int area = width * snake->config.height;
    for (int i = 0; i < area; i++) {
        require(sp_snake_board_has_body(board, (sp_cell){i / width, i % width}) ==
                taken[i / width][i % width]);
    }
    const size_t vacant = (size_t)area - snake->length;
    require((vacant == 0) == (sp_snake_get_state(game) == SP_SNAKE_WON));
    require(vacant == 0 || !among(snake->body, snake->length, game_food(game)));

    const size_t candidates = sp_snake_board_candidate_count(board);
    require(candidates == (4 * vacant <= (size_t)area ? vacant : 0));
    for (size_t i = 0; i < candidates; i++) {
        const sp_cell cell = sp_snake_board_candidate(board, i);
        require(sp_snake_board_contains(board, cell) && !taken[cell.row][cell.col]);
        taken[cell.row][cell.col] = true;
    }
}

/* Mostly avoids fatal moves, so that snakes grow long. */
static sp_dir choose(sp_rng *rng, const model *snake, sp_cell food)
{
    for (;;) {
        const sp_dir dir = (sp_dir)sp_rng_below(rng, SP_DIR_LEFT + 1);
        model trial = *snake;
        if (model_move(&trial, dir, food) || sp_rng_below(rng, 40) == 0) {
            return dir;
        }
    }
}

static sp_snake_state play(sp_snake_config config, sp_rng *rng, bool touring)
{
    sp_snake_game *game = game_with_seed(config, sp_rng_next(rng));
    model snake = {.config = config, .body = {config.start}, .length = 1, .dir = SP_DIR_RIGHT};
    compare(game, &snake);
    for (int i = 0; (touring || i < MOVES) && sp_snake_get_state(game) == SP_SNAKE_PLAYING; i++) {
        const sp_dir dir = touring ? game_tour(game) : choose(rng, &snake, game_food(game));
        const bool alive = model_move(&snake, dir, game_food(game));
        require(sp_snake_move(game, dir) ==
                (alive ? (int64_t)snake.length - 1 : SP_MOVE_GAME_OVER));
        compare(game, &snake);
    }
    const sp_snake_state state = sp_snake_get_state(game);
    sp_snake_destroy(game);
    return state;
}

START_TEST(random_games_match_the_model)
{
    sp_rng rng = {1};
    int endings[SP_SNAKE_WON + 1] = {0};
    for (int i = 0; i < GAMES; i++) {
        sp_snake_config config = {.wrap = i % 2 == 0, .reverse = (sp_reverse)(i % 3)};
        config.width = 1 + (int32_t)sp_rng_below(&rng, MAX_SIDE);
        config.height = 1 + (int32_t)sp_rng_below(&rng, MAX_SIDE);
        config.start.row = (int32_t)sp_rng_below(&rng, (uint32_t)config.height);
        config.start.col = (int32_t)sp_rng_below(&rng, (uint32_t)config.width);
        endings[play(config, &rng, false)]++;
    }
    ck_assert(endings[SP_SNAKE_OVER] > 0 && endings[SP_SNAKE_WON] > 0);
}
END_TEST

START_TEST(games_played_to_a_full_board_match_the_model)
{
    sp_rng rng = {2};
    for (int32_t width = 2; width <= MAX_SIDE; width++) {
        ck_assert_int_eq(play((sp_snake_config){.width = width, .height = 10}, &rng, true),
                         SP_SNAKE_WON);
    }
}
END_TEST

SUITE(random_games_match_the_model, games_played_to_a_full_board_match_the_model)
