/* Apples step away from the nearest head every second tick, and can be cornered. */
#include "snake/changes.h"

enum {
    PERIOD = 2, /* Ticks. */
    SIGHT = 6   /* Moves. An apple that fled from any distance would always be found in a corner. */
};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.changes = game->board.items.count + SP_MOST_LATE_FOODS};
}

/* It picks at random among the steps that gain ground, but lures nobody into a dead end. */
static void flee(sp_snake_game *game, sp_snake_item *apple, sp_rng *rng)
{
    const sp_snake_board *board = &game->board;
    const int64_t distance = sp_board_head_distance(board, apple->cell);
    sp_cell chosen = apple->cell;
    uint32_t found = 0;
    for (sp_dir dir = SP_DIR_UP; distance <= SIGHT && dir <= SP_DIR_LEFT; dir++) {
        const sp_cell to = sp_board_beside(board, apple->cell, dir);
        if (sp_snake_board_is_free(board, to) && sp_board_head_distance(board, to) > distance &&
            sp_board_exits(board, to) > 1 && sp_rng_below(rng, ++found) == 0) {
            chosen = to;
        }
    }
    if (found > 0) {
        sp_game_move_item(game, apple, chosen);
    }
}

static void react(sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    const sp_item_list *list = &game->board.items;
    for (size_t i = 0; game->tick % PERIOD == 0 && i < list->count; i++) {
        if (sp_item_has(&list->items[i], SP_ITEM_FEEDS)) {
            flee(game, &list->items[i], &SP_MEMORY(game, &SP_RULE_RUNAWAY)->rng);
        }
    }
}

const sp_rule SP_RULE_RUNAWAY = {
    .about = {.name = "runaway",
              .title = "Runaway",
              .summary = "Apples run from you at half your speed. Herd them against something.",
              .revision = 1},
    .plan = plan,
    .react = react,
};
