/* The tail never moves, as with light cycles. */
#include "snake/places.h"

enum {
    CELLS_PER_TICK = 128 /* Bounds the searching for food that a trail has fenced off. */
};

static void aim(const sp_snake_game *game, sp_move *moves)
{
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        moves[snake].fed = true;
    }
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.changes = game->board.items.count + SP_MOST_LATE_FOODS};
}

static void place(sp_snake_game *game)
{
    if (game->tick % (sp_board_area(&game->board) / CELLS_PER_TICK + 1) == 0 ||
        sp_game_has_logged(game, SP_CHANGE_SPAWNED, SP_ITEM_FEEDS | SP_ITEM_TARGET)) {
        sp_game_rescue_food(game, &SP_MEMORY(game, &SP_RULE_TRAIL)->rng, true);
    }
}

const sp_rule SP_RULE_TRAIL = {
    .about = {.name = "trail",
              .title = "Trail",
              .summary = "Your tail never moves, so every step costs room. Save some for later.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES | SP_RULE_KEEPS_TAIL},
    .aim = aim,
    .plan = plan,
    .place = place,
};
