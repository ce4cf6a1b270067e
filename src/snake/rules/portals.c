/* Apples come in pairs: a head that eats one comes out of the other. */
#include "base/fail.h"
#include "snake/changes.h"

/* A pair could carry a snake out of its room, and strand the food that is left there. */
static sp_status start(sp_snake_game *game, sp_error *error)
{
    return game->divided ? sp_fail(error, SP_ERR_INVALID,
                                   "pairs of apples need a maze with a way between its starts")
                         : SP_OK;
}

static void aim(const sp_snake_game *game, sp_move *moves)
{
    const sp_item_list *items = &game->board.items;
    for (sp_move *move = moves; move < moves + game->board.body_count; move++) {
        const sp_snake_item *apple = move->eating ? sp_item_list_at(items, move->entry) : NULL;
        if (apple != NULL && apple->partner != 0) {
            move->landing = sp_item_list_find(items, apple->partner)->cell;
        }
    }
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = (size_t)game->config.foods};
}

/* No new serving is begun until every apple has its second. */
static bool garnish(sp_snake_game *game)
{
    const sp_item_list *items = &game->board.items;
    for (sp_snake_item *first = items->items; first < items->items + items->count; first++) {
        if (sp_item_leads(first) && sp_item_has(first, SP_ITEM_FEEDS) && first->partner == 0) {
            /* The second is put after the first in the list, so `first` stays where it is. */
            sp_snake_item *second = sp_game_serve_apple(game, first->id);
            if (second == NULL) {
                return false;
            }
            first->partner = second->id;
            second->partner = first->id;
        }
    }
    return true;
}

const sp_rule SP_RULE_PORTALS = {
    .about = {.name = "portals",
              .title = "Portals",
              .summary = "Apples come in pairs: eat one and come out of the other.",
              .revision = 1,
              .traits = SP_RULE_TELEPORTS},
    .start = start,
    .aim = aim,
    .plan = plan,
    .garnish = garnish,
};
