/* Each serving of food has a poisonous apple, which is fatal and goes when the food does. */
#include "snake/places.h"
#include "snake/rules/shared.h"

const sp_item_kind SP_POISON = {.name = "poison",
                                .traits = SP_ITEM_KILLS,
                                .cause = {SP_CRASH_POISON, "poison", "ate the poison"}};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = (size_t)game->config.foods};
}

/* A serving has one chance of poison: when it is new, or has just lost its own to a sealed room. */
static bool is_due(const sp_snake_game *game, uint64_t serving)
{
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change *change = &game->log.changes[i];
        const bool is_new = change->kind == SP_CHANGE_SPAWNED && sp_item_leads(&change->item);
        const bool lost = change->kind == SP_CHANGE_REMOVED && change->item.kind == &SP_POISON;
        if (change->item.serving == serving && (is_new || lost)) {
            return true;
        }
    }
    return false;
}

static void place(sp_snake_game *game)
{
    sp_snake_board *board = &game->board;
    for (size_t i = 0; i < board->items.count; i++) {
        const sp_snake_item *food = &board->items.items[i];
        sp_snake_item poison = {.kind = &SP_POISON, .serving = food->serving};
        if (sp_item_leads(food) && sp_item_has(food, SP_ITEM_FEEDS) &&
            is_due(game, food->serving)) {
            if (sp_board_is_tight(board) ||
                !sp_game_choose_obstacle(game, &game->obstacles.rng, (sp_cell_filter){0},
                                         &poison.cell)) {
                return;
            }
            sp_game_spawn(game, poison);
        }
    }
}

const sp_rule SP_RULE_POISON = {
    .about = {.name = "poison",
              .title = "Poison",
              .summary = "Each apple has a poisonous twin. Tell them apart by shape.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES,
              .kinds = (const sp_item_kind *const[]){&SP_POISON, NULL}},
    .plan = plan,
    .place = place,
};
