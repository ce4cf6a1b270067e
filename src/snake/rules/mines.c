/*
 * Each apple lights a mine beside the next one, so the player must race it or wait. It is harmless
 * until it blows. Then a head in the 3x3 cells round it dies, and a body there is cut short.
 */
#include "snake/changes.h"

enum {
    BLAST = 1,   /* Cells on every side. */
    FUSE = 14,   /* Ticks. */
    FARTHEST = 5 /* From the apple, in rows or columns. */
};

static const sp_item_kind MINE = {
    .name = "mine", .blast = BLAST, .cause = {SP_CRASH_RULE, "mine", "got caught in a blast"}};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    const size_t snakes = game->board.body_count;
    return (sp_needs){.items = snakes, .changes = snakes};
}

static bool covers(const sp_snake_board *board, const sp_snake_item *mine, sp_cell cell)
{
    return sp_board_distance(board, mine->cell, (sp_cell){cell.row, mine->cell.col}) <= BLAST &&
           sp_board_distance(board, mine->cell, (sp_cell){mine->cell.row, cell.col}) <= BLAST;
}

static bool is_blowing(const sp_snake_item *item)
{
    return item->kind == &MINE && item->timer == 0;
}

/* Returns how many segments, from the head, come before the first that is in a blast. */
static size_t count_whole(const sp_snake_board *board, const sp_body *body)
{
    size_t whole = sp_body_length(body);
    for (size_t i = 0; i < board->items.count; i++) {
        const sp_snake_item *item = &board->items.items[i];
        for (size_t segment = 0; is_blowing(item) && segment < whole; segment++) {
            if (covers(board, item, sp_deque_at(&body->order, segment))) {
                whole = segment;
            }
        }
    }
    return whole;
}

static void blast(sp_snake_game *game, size_t snake, sp_move *moves)
{
    const sp_body *body = &game->board.bodies[snake];
    const size_t whole = count_whole(&game->board, body);
    if (whole == 0) {
        sp_game_strike(game, snake, moves, &MINE.cause);
    } else if (whole < sp_body_length(body)) {
        sp_game_shrink(game, snake, whole);
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    sp_item_list *list = &game->board.items;
    bool any = false;
    for (sp_snake_item *item = list->items; item < list->items + list->count; item++) {
        item->timer -= item->kind == &MINE;
        any |= is_blowing(item);
    }
    for (size_t snake = 0; any && snake < game->board.body_count; snake++) {
        if (game->snakes[snake].cause == NULL) {
            blast(game, snake, moves);
        }
    }
    for (size_t i = list->count; any && i-- > 0;) {
        if (is_blowing(&list->items[i])) {
            sp_game_remove_item(game, i, SP_CHANGE_EXPIRED);
        }
    }
}

static bool suits(const sp_snake_board *board, sp_cell cell)
{
    return sp_snake_board_is_free(board, cell) && !sp_board_is_near_head(board, cell);
}

/* Picks evenly among the cells that suit and are nearest to `centre`. Returns false if none does.
 */
static bool choose_near(const sp_snake_board *board, sp_cell centre, sp_rng *rng, sp_cell *chosen)
{
    uint32_t found = 0;
    for (int reach = BLAST; reach <= FARTHEST && found == 0; reach++) {
        for (int rows = -reach; rows <= reach; rows++) {
            for (int cols = -reach; cols <= reach; cols++) {
                const sp_cell cell = sp_board_offset(board, centre, rows, cols);
                if (suits(board, cell) && sp_rng_below(rng, ++found) == 0) {
                    *chosen = cell;
                }
            }
        }
    }
    return found > 0;
}

/* Returns the food, or the place for it, that was served `age` servings before the latest; or NULL.
 */
static const sp_snake_item *recent_serving(const sp_item_list *list, size_t age)
{
    const sp_snake_item *found = NULL;
    for (size_t i = list->count; i-- > 0;) {
        found = sp_item_leads(&list->items[i]) ? &list->items[i] : found;
        if (sp_item_leads(&list->items[i]) && age-- == 0) {
            break;
        }
    }
    return found;
}

static void place(sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_MINES)->rng;
    for (size_t i = sp_game_meals(game); i-- > 0 && !sp_board_is_tight(board);) {
        const sp_snake_item *food = recent_serving(&board->items, i);
        sp_snake_item mine = {.kind = &MINE, .timer = FUSE};
        if (food != NULL && choose_near(board, food->cell, rng, &mine.cell)) {
            sp_game_spawn(game, mine);
        }
    }
}

const sp_rule SP_RULE_MINES = {
    .about = {.name = "mines",
              .title = "Mines",
              .summary =
                  "Each apple lights a mine by the next. Beat the fuse, or wait for the blast.",
              .revision = 1,
              .traits = SP_RULE_DEADLY,
              .kinds = (const sp_item_kind *const[]){&MINE, NULL}},
    .plan = plan,
    .act = act,
    .place = place,
};
