/* Three or more numbered apples are out. Only the next is food, and the others block. */
#include "snake/places.h"

enum {
    FEWEST = 3 /* On the board at once, the one that is food included. */
};

/* What it remembers. */
enum {
    LAST_NUMBER
};

static const sp_item_kind UNRIPE = {
    .name = "unripe",
    .traits = SP_ITEM_KILLS,
    .cause = {SP_CRASH_RULE, "unripe", "bit an apple out of its turn"}};

static size_t most_waiting(const sp_snake_game *game)
{
    return (size_t)MAX(game->config.foods, FEWEST) - 1;
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = most_waiting(game)};
}

static int32_t next_number(sp_snake_game *game)
{
    int64_t *last = &SP_MEMORY(game, &SP_RULE_ORDER)->values[LAST_NUMBER];
    *last = *last % INT32_MAX + 1;
    return (int32_t)*last;
}

/* The oldest ripens. With none waiting, as at the start or on a crowded board, the source serves.
 */
static bool serve(sp_snake_game *game)
{
    const sp_item_list *list = &game->board.items;
    size_t oldest = list->count;
    for (size_t i = list->count; i-- > 0;) {
        if (sp_item_leads(&list->items[i])) {
            return false;
        }
        oldest = list->items[i].kind == &UNRIPE ? i : oldest;
    }
    if (oldest == list->count) {
        sp_snake_item *apple = sp_game_serve_apple(game, SP_NEW_SERVING);
        if (apple != NULL) {
            apple->number = next_number(game);
        }
        return apple != NULL;
    }
    const sp_snake_item ripe = {.kind = sp_snake_apple(),
                                .cell = list->items[oldest].cell,
                                .number = list->items[oldest].number,
                                .serving = SP_NEW_SERVING};
    sp_game_remove_item(game, oldest, SP_CHANGE_REMOVED);
    sp_game_spawn(game, ripe);
    return true;
}

static void place(sp_snake_game *game)
{
    if (game->config.foods == 0 || !sp_game_has_logged(game, SP_CHANGE_SPAWNED, SP_ITEM_FEEDS)) {
        return;
    }
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_ORDER)->rng;
    sp_snake_item unripe = {.kind = &UNRIPE};
    while (sp_game_count_items(game, &UNRIPE) < most_waiting(game) &&
           !sp_board_is_tight(&game->board) &&
           sp_game_choose_obstacle(game, rng, (sp_cell_filter){0}, &unripe.cell)) {
        unripe.number = next_number(game);
        sp_game_spawn(game, unripe);
    }
}

const sp_rule SP_RULE_ORDER = {
    .about = {.name = "order",
              .title = "In order",
              .summary = "Eat the apples by their numbers. The later ones are as hard as walls.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES | SP_RULE_SERVES,
              .kinds = (const sp_item_kind *const[]){&UNRIPE, NULL}},
    .plan = plan,
    .serve = serve,
    .place = place,
};
