/* Hedgehogs walk to and fro, one more every few apples. They turn back at a body, and kill a head.
 */
#include "snake/places.h"
#include "snake/rules/shared.h"

enum {
    APPLES_PER_HEDGEHOG = 4,
    CELLS_PER_HEDGEHOG = 40,
    MOST = 12,
    NEAREST = 5 /* Moves from any head, for a new one. */
};

const sp_item_kind SP_HEDGEHOG = {
    .name = "hedgehog",
    .traits = SP_ITEM_KILLS,
    .cause = {SP_CRASH_RULE, "hedgehog", "got prickled by a hedgehog"}};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)game, (void)moves;
    return (sp_needs){.items = 1, .changes = MOST};
}

/* One that no level has pictured keeps out of corridors, which it would close. */
static bool is_roomy(const sp_snake_board *board, sp_cell cell)
{
    return sp_board_is_open(board, cell) && sp_board_exits(board, cell) > 2;
}

/* Turning takes a step's time, so a hedgehog always shows the way that it will go. */
static void walk(sp_snake_game *game, sp_snake_item *hedgehog, sp_move *moves)
{
    const sp_snake_board *board = &game->board;
    const sp_cell to = sp_board_beside(board, hedgehog->cell, hedgehog->dir);
    if ((hedgehog->pictured || is_roomy(board, to)) && sp_snake_board_is_free(board, to)) {
        sp_game_move_item(game, hedgehog, to);
        return;
    }
    hedgehog->dir = sp_dir_opposite(hedgehog->dir);
    for (size_t snake = 0; snake < board->body_count; snake++) {
        if (sp_game_is_alive(game, snake) &&
            sp_cell_equal(sp_body_head(&board->bodies[snake]), to)) {
            sp_game_strike(game, snake, moves, &SP_HEDGEHOG.cause);
        }
    }
}

/* Those that are not pictured leave once the snakes need every cell. */
void sp_hedgehogs_walk(sp_snake_game *game, sp_move *moves, bool pictured)
{
    const sp_item_list *list = &game->board.items;
    for (size_t i = list->count; game->tick % SP_HEDGEHOG_PERIOD == 0 && i-- > 0;) {
        if (list->items[i].kind != &SP_HEDGEHOG || list->items[i].pictured != pictured) {
            continue;
        }
        if (!pictured && sp_board_is_tight(&game->board)) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        } else {
            walk(game, &list->items[i], moves);
        }
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    sp_hedgehogs_walk(game, moves, false);
}

static bool has_a_lane(const sp_snake_board *board, sp_cell cell, const void *way)
{
    const sp_dir dir = *(const sp_dir *)way;
    return sp_board_head_distance(board, cell) >= NEAREST &&
           is_roomy(board, sp_board_beside(board, cell, dir)) && is_roomy(board, cell);
}

static void place(sp_snake_game *game)
{
    if (game->tick > 0 && sp_game_meals(game) == 0) {
        return;
    }
    const int64_t room = MIN((int64_t)game->board.open_count / CELLS_PER_HEDGEHOG + 1, MOST);
    const int64_t due = MIN(1 + sp_game_apples(game) / APPLES_PER_HEDGEHOG, room);
    if ((int64_t)sp_game_count_items(game, &SP_HEDGEHOG) >= due ||
        sp_board_is_tight(&game->board)) {
        return;
    }
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_HEDGEHOGS)->rng;
    sp_snake_item hedgehog = {.kind = &SP_HEDGEHOG,
                              .dir = sp_dir_turn(SP_DIR_UP, sp_rng_below(rng, 4))};
    if (sp_game_choose_obstacle(game, rng, (sp_cell_filter){has_a_lane, &hedgehog.dir},
                                &hedgehog.cell)) {
        sp_game_spawn(game, hedgehog);
    }
}

const sp_rule SP_RULE_HEDGEHOGS = {
    .about = {.name = "hedgehogs",
              .title = "Hedgehogs",
              .summary =
                  "Hedgehogs walk to and fro, and turn back at your body. Keep your head away.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES,
              .kinds = (const sp_item_kind *const[]){&SP_HEDGEHOG, NULL}},
    .plan = plan,
    .act = act,
    .place = place,
};
