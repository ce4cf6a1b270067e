/* Checking a configuration, and laying out a game from it. */
#include <inttypes.h>

#include "base/fail.h"
#include "snake/game.h"
#include "snake/level.h"

/* Fills in what a level decides and what zero stands for. */
static sp_snake_config settle(sp_snake_config config)
{
    if (config.level != NULL) {
        config.width = config.level->width;
        config.height = config.level->height;
    }
    config.snakes = config.snakes == 0 ? 1 : config.snakes;
    config.foods = config.foods == 0 ? 1 : config.foods;
    return config;
}

static sp_status check_size(const sp_snake_config *config, sp_error *error)
{
    if (config->width < 1 || config->height < 1) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a board cannot be %" PRId32 "x%" PRId32 ": each side must be 1 or more",
                       config->width, config->height);
    }
    if ((config->walls || config->poison) &&
        MAX(config->width, config->height) > SP_SNAKE_MAX_SEARCHED_SIDE) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a board with %s cannot be %" PRId32 "x%" PRId32
                       ": each side must be %d or less",
                       config->walls ? "added walls" : "poison", config->width, config->height,
                       SP_SNAKE_MAX_SEARCHED_SIDE);
    }
    return SP_OK;
}

static sp_status check_rules(const sp_snake_config *config, sp_error *error)
{
    if ((unsigned)config->reverse > SP_REVERSE_CRASH) {
        return sp_fail(error, SP_ERR_INVALID, "%d is not a reversal rule", (int)config->reverse);
    }
    if (config->snakes < 1 || config->snakes > SP_SNAKE_MAX_SNAKES) {
        return sp_fail(error, SP_ERR_INVALID, "a game has 1 to %d snakes, not %d",
                       SP_SNAKE_MAX_SNAKES, config->snakes);
    }
    if (config->foods < 1 || config->foods > SP_SNAKE_MAX_FOODS) {
        return sp_fail(error, SP_ERR_INVALID, "a game has 1 to %d foods at once, not %d",
                       SP_SNAKE_MAX_FOODS, config->foods);
    }
    if (config->goal < 0) {
        return sp_fail(error, SP_ERR_INVALID, "the goal cannot be negative, as %" PRId64 " is",
                       config->goal);
    }
    return SP_OK;
}

static sp_status lay_out(sp_snake_game *game, const sp_snake_config *config, sp_error *error)
{
    sp_snake_board *board = &game->board;
    if (!sp_board_init(board, config) ||
        ((config->walls || config->poison) &&
         !sp_obstacles_init(&game->obstacles, board, config->seed))) {
        return sp_fail_memory(error);
    }
    const sp_status status = sp_game_seat_snakes(game, config->level, error);
    if (status != SP_OK) {
        return status;
    }
    game->divided = config->level != NULL && sp_board_survey(board) > 1;
    if (game->divided && config->pairs) {
        /* A pair could carry a snake out of its room, and strand the food that is left there. */
        return sp_fail(error, SP_ERR_INVALID,
                       "pairs of apples need a maze with a way between its starts");
    }
    return sp_board_prepare(board, 0) ? SP_OK : sp_fail_memory(error);
}

sp_status sp_game_set_up(sp_snake_game *game, const sp_snake_config *config, sp_error *error)
{
    const sp_snake_config settled = settle(*config);
    game->config = settled;
    game->config.level = NULL;
    sp_status status = check_size(&settled, error);
    if (status == SP_OK) {
        status = check_rules(&settled, error);
    }
    if (status == SP_OK) {
        status = lay_out(game, &settled, error);
    }
    game->plain = settled.snakes == 1 && settled.foods == 1 && !settled.pairs &&
                  !settled.peaceful && game->board.terrain.ground == NULL;
    return status;
}
