/* What appears on the board between moves: food first, then walls, then poison. */
#include "snake/game.h"

/* A snake needs every cell once no more than one open cell in this many is vacant. */
enum {
    NO_POISON_ONE_IN = 4
};

/* Returns the serving that the next apple belongs to, which may be a new one, or NULL. */
static sp_serving *next_serving(sp_snake_game *game)
{
    sp_servings *servings = &game->board.servings;
    if (game->config.pairs && servings->count > 0 &&
        servings->items[servings->count - 1].apple_count == 1) {
        return &servings->items[servings->count - 1];
    }
    return servings->count < (size_t)game->config.foods ? &servings->items[servings->count] : NULL;
}

static void add_apple(sp_snake_game *game, sp_serving *serving, sp_cell cell)
{
    sp_servings *servings = &game->board.servings;
    if (serving == &servings->items[servings->count]) {
        *serving = (sp_serving){.twin = game->config.poison ? SP_TWIN_DUE : SP_TWIN_NONE};
        servings->count++;
    }
    serving->apples[serving->apple_count++] = cell;
}

/* Returns whether an apple was served. */
static bool serve_apple(sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    sp_serving *serving = next_serving(game);
    if (serving == NULL) {
        return false;
    }
    sp_cell cell = {0, 0};
    const sp_food_offer offer = game->food.peek(game->food.context, board, &cell);
    if (offer == SP_FOOD_BOARD_FULL && board->servings.count == 0) {
        sp_game_end(game, SP_SNAKE_WON);
    }
    if (offer != SP_FOOD_READY || !sp_board_contains(board, cell) ||
        sp_servings_cover(&board->servings, cell)) {
        return false;
    }
    /* A cell that is closed stays closed, so its food is passed over rather than waited for. */
    const bool open = sp_board_is_open(board, cell);
    if (open) {
        add_apple(game, serving, cell);
    }
    game->food.consume(game->food.context);
    return open;
}

static void serve_poison(sp_snake_game *game)
{
    sp_snake_board *board = &game->board;
    bool room = sp_board_vacant_count(board) > board->open_count / NO_POISON_ONE_IN;
    for (size_t i = 0; i < board->servings.count; i++) {
        sp_serving *serving = &board->servings.items[i];
        if (serving->twin == SP_TWIN_DUE) {
            room = room && sp_obstacles_choose(&game->obstacles, board, &serving->poison);
            serving->twin = room ? SP_TWIN_PLACED : SP_TWIN_NONE;
        }
    }
}

void sp_game_serve(sp_snake_game *game, size_t walls)
{
    while (serve_apple(game)) {
    }
    sp_cell cell = {0, 0};
    for (; walls > 0 && sp_obstacles_choose(&game->obstacles, &game->board, &cell); walls--) {
        sp_board_add_wall(&game->board, cell);
    }
    if (game->config.poison) {
        serve_poison(game);
    }
}
