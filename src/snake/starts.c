/* Where the snakes start, and which way they face. */
#include <inttypes.h>

#include "base/fail.h"
#include "snake/game.h"
#include "snake/level.h"

enum {
    MIN_SHARED_SIDE = 4,
    MAX_RUN = SP_LEVEL_MAX_SIDE /* Longer runs are no better, and a board may be vast. */
};

typedef struct start {
    sp_cell cell;
    sp_dir dir; /* SP_DIR_NONE to face the longest clear run. */
} start;

/*
 * The snakes form a pinwheel, in which each one's run passes behind the next. The first two are
 * opposite each other, as are the last two.
 */
static start pinwheel(const sp_snake_board *board, size_t snake)
{
    const int32_t inset = (MIN(board->width, board->height) - 2) / 4;
    const int32_t bottom = board->height - 1 - inset;
    const int32_t right = board->width - 1 - inset;
    const start starts[SP_SNAKE_MAX_SNAKES] = {{{inset, inset + 1}, SP_DIR_RIGHT},
                                               {{bottom, right - 1}, SP_DIR_LEFT},
                                               {{inset + 1, right}, SP_DIR_DOWN},
                                               {{bottom - 1, inset}, SP_DIR_UP}};
    return starts[snake];
}

/* Returns the number of snakes that the board must hold, a twin included. */
static int company(const sp_snake_config *config)
{
    return config->snakes + ((config->rules & sp_snake_rules_with(SP_RULE_ADDS_TWIN)) != 0);
}

static start usual_start(const sp_snake_game *game, const sp_snake_level *level, size_t snake)
{
    if (level != NULL) {
        return (start){level->starts[snake], SP_DIR_NONE};
    }
    return company(&game->config) > 1 ? pinwheel(&game->board, snake)
                                      : (start){game->config.start, SP_DIR_RIGHT};
}

/* A snake whose place the first one has kept for itself takes the first one's place. */
static start choose_start(const sp_snake_game *game, const sp_snake_level *level, size_t snake)
{
    const start usual = usual_start(game, level, snake);
    if (!game->config.keep_start) {
        return usual;
    }
    const bool kept = sp_cell_equal(usual.cell, game->config.start);
    if (snake == 0) {
        return kept ? usual : (start){game->config.start, SP_DIR_NONE};
    }
    return kept ? usual_start(game, level, 0) : usual;
}

/* A piece that stays where it is ends a run as a wall does. */
static bool stands_in_the_way(const sp_snake_item *item, sp_dir dir)
{
    if (sp_item_has(item, SP_ITEM_ONE_WAY)) {
        return sp_item_shuts_out(item, dir);
    }
    return sp_item_has(item, SP_ITEM_KILLS) && item->pictured && item->dir == SP_DIR_NONE;
}

/* A run that ends at another snake is worth one step at most, so they do not face each other. */
static int clear_run(const sp_snake_board *board, sp_cell head, sp_dir dir)
{
    int run = 0;
    sp_cell cell = sp_snake_board_next(board, head, dir);
    for (; run < MAX_RUN && sp_board_is_open(board, cell) && !sp_cell_equal(cell, head); run++) {
        const sp_snake_item *item = sp_board_item_at(board, cell);
        if (stands_in_the_way(item, dir)) {
            break;
        }
        if (sp_board_has_body(board, cell) || sp_item_has(item, SP_ITEM_KILLS)) {
            return MIN(run, 1);
        }
        cell = sp_snake_board_next(board, cell, dir);
    }
    return run;
}

/* Ties go to the right, and then clockwise. */
sp_dir sp_game_longest_run(const sp_snake_game *game, sp_cell head)
{
    const sp_snake_board *board = &game->board;
    sp_dir best = SP_DIR_RIGHT;
    for (unsigned quarters = 1; quarters < 4; quarters++) {
        const sp_dir dir = sp_dir_turn(SP_DIR_RIGHT, quarters);
        if (clear_run(board, head, dir) > clear_run(board, head, best)) {
            best = dir;
        }
    }
    return best;
}

static sp_status check_room(const sp_snake_game *game, const sp_snake_level *level, sp_error *error)
{
    const sp_snake_config *config = &game->config;
    if (level != NULL && level->start_count < config->snakes) {
        return sp_fail(error, SP_ERR_INVALID, "%d snakes need %d starts, but the maze has %d",
                       config->snakes, config->snakes, level->start_count);
    }
    if (level == NULL && company(config) > 1 &&
        MIN(config->width, config->height) < MIN_SHARED_SIDE) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a %" PRId32 "x%" PRId32
                       " board is too small for %d snakes: each side must be %d or more",
                       config->width, config->height, company(config), MIN_SHARED_SIDE);
    }
    const sp_cell first = choose_start(game, level, 0).cell;
    if (!sp_board_contains(&game->board, first)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "the start %" PRId32 ",%" PRId32 " is off the %" PRId32 "x%" PRId32 " board",
                       first.row, first.col, config->width, config->height);
    }
    if (!sp_board_is_open(&game->board, first)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "the start %" PRId32 ",%" PRId32 " is on a wall or portal", first.row,
                       first.col);
    }
    const sp_snake_item *piece = sp_board_item_at(&game->board, first);
    if (piece != NULL) {
        return sp_fail(error, SP_ERR_INVALID,
                       "the start %" PRId32 ",%" PRId32 " is on the maze's %s", first.row,
                       first.col, piece->kind->name);
    }
    return SP_OK;
}

bool sp_game_add_snake(sp_snake_game *game, size_t seat, sp_cell cell, sp_dir dir)
{
    const size_t snake = game->board.body_count++;
    game->snakes[snake] = (sp_snake){
        .dir = dir, .obstacle = -1, .growth = (size_t)game->config.length - 1, .seat = seat};
    return sp_body_init(&game->board.bodies[snake], cell);
}

sp_status sp_game_seat_snakes(sp_snake_game *game, const sp_snake_level *level, sp_error *error)
{
    const sp_status status = check_room(game, level, error);
    if (status != SP_OK) {
        return status;
    }
    sp_snake_board *board = &game->board;
    for (size_t i = 0; i < (size_t)game->config.snakes; i++) {
        const start place = choose_start(game, level, i);
        if (!sp_game_add_snake(game, i, place.cell, place.dir)) {
            return sp_fail_memory(error);
        }
    }
    for (size_t i = 0; i < board->body_count; i++) {
        if (game->snakes[i].dir == SP_DIR_NONE) {
            game->snakes[i].dir = sp_game_longest_run(game, sp_body_head(&board->bodies[i]));
        }
    }
    return SP_OK;
}
