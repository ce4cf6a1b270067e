/* Copying a game. */
#include "base/alloc.h"
#include "base/fail.h"
#include "snake/food.h"
#include "snake/game.h"

sp_snake_game *sp_snake_copy(const sp_snake_game *game, sp_error *error)
{
    const sp_food_class *food = sp_food_class_of(&game->food);
    if (food == NULL) {
        sp_fail(error, SP_ERR_INVALID,
                "a game can be copied only if its food is from sp_food_list or sp_food_random");
        return NULL;
    }
    sp_snake_game *copy = sp_duplicate(game, 1, sp_game_size(game->rule_count));
    if (copy == NULL) {
        sp_fail_memory(error);
        return NULL;
    }
    /* Every part is replaced even after one fails, so that destroying the copy is safe. */
    const sp_change_log *log = &game->log;
    copy->log.changes =
        sp_duplicate_part(log->changes, log->count, log->capacity, sizeof *log->changes);
    copy->food.context = food->copy(game->food.context);
    copy->food.destroy = copy->food.context != NULL ? food->destroy : NULL;
    bool whole = copy->log.changes != NULL && copy->food.context != NULL;
    whole &= sp_board_copy(&copy->board, &game->board);
    whole &=
        sp_obstacles_copy(&copy->obstacles, &game->obstacles, (size_t)sp_board_area(&game->board));
    if (!whole) {
        sp_snake_destroy(copy);
        sp_fail_memory(error);
        return NULL;
    }
    return copy;
}

size_t sp_snake_copy_size(const sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    const sp_food_class *food = sp_food_class_of(&game->food);
    size_t per_cell = 0;
    per_cell += board->vacancies.cells != NULL ? sizeof(sp_cell) + sizeof(uint32_t) : 0;
    per_cell += board->terrain.ground != NULL ? 2 * (sizeof(sp_cell) + sizeof(uint8_t)) : 0;
    per_cell += game->obstacles.sites != NULL ? sp_obstacles_cell_size() : 0;
    size_t size = sp_game_size(game->rule_count) + per_cell * (size_t)sp_board_area(board) +
                  (board->items.capacity + board->fixtures.capacity) * sizeof(sp_snake_item) +
                  game->log.capacity * sizeof(sp_snake_change) +
                  (food != NULL ? food->size(game->food.context) : 0);
    for (const sp_body *body = board->bodies; body < board->bodies + board->body_count; body++) {
        size += (body->order.mask + 1) * sizeof(sp_cell) + (body->cells.mask + 1) * sizeof(sp_tile);
    }
    return size;
}
