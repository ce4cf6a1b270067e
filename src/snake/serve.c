/* What appears on the board between moves: food first, and then whatever the rules add. */
#include "snake/changes.h"

static const sp_item_kind APPLE = {.name = "apple", .traits = SP_ITEM_FEEDS, .points = 1};

const sp_item_kind *sp_snake_apple(void)
{
    return &APPLE;
}

sp_snake_item *sp_game_serve_apple(sp_snake_game *game, uint64_t serving)
{
    const sp_snake_board *board = &game->board;
    sp_snake_item apple = {.kind = &APPLE, .serving = serving};
    const sp_food_offer offer = game->food.peek(game->food.context, board, &apple.cell);
    if (offer == SP_FOOD_BOARD_FULL && board->items.count == 0) {
        sp_game_end(game, SP_SNAKE_WON);
    }
    if (offer != SP_FOOD_READY || !sp_board_contains(board, apple.cell) ||
        sp_board_item_at(board, apple.cell) != NULL) {
        return NULL;
    }
    /* A cell that is closed stays closed, so its food is passed over rather than waited for. */
    sp_snake_item *served = sp_board_is_open(board, apple.cell) ? sp_game_spawn(game, apple) : NULL;
    game->food.consume(game->food.context);
    return served;
}

static bool garnish(sp_snake_game *game)
{
    const sp_active_rule *active = NULL;
    bool complete = true;
    SP_EACH_RULE_WITH (garnish, game, active) {
        complete = complete && active->rule->garnish(game);
    }
    return complete;
}

static bool lacks_food(const sp_snake_game *game)
{
    int servings = 0;
    for (size_t i = 0; i < game->board.items.count; i++) {
        servings += sp_item_leads(&game->board.items.items[i]);
    }
    return servings < game->config.foods;
}

static bool begin_serving(sp_snake_game *game)
{
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (serve, game, active) {
        return active->rule->serve(game);
    }
    return sp_game_serve_apple(game, SP_NEW_SERVING) != NULL;
}

void sp_game_serve(sp_snake_game *game)
{
    while (garnish(game) && lacks_food(game) && begin_serving(game)) {
    }
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (place, game, active) {
        active->rule->place(game);
    }
}
