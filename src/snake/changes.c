#include "snake/changes.h"

#include "base/alloc.h"

bool sp_game_reserve_changes(sp_snake_game *game, size_t count)
{
    sp_change_log *log = &game->log;
    if (count <= log->capacity) {
        return true;
    }
    sp_snake_change *changes = sp_resize(log->changes, count, sizeof *changes);
    if (changes != NULL) {
        log->changes = changes;
        log->capacity = count;
    }
    return changes != NULL;
}

size_t sp_snake_change_count(const sp_snake_game *game)
{
    return game->log.tick == game->tick ? game->log.count : 0;
}

sp_snake_change sp_snake_get_change(const sp_snake_game *game, size_t index)
{
    assert(index < sp_snake_change_count(game));
    return game->log.changes[index];
}

void sp_game_log(sp_snake_game *game, sp_snake_change change)
{
    sp_change_log *log = &game->log;
    log->count = sp_snake_change_count(game);
    log->tick = game->tick;
    assert(log->count < log->capacity);
    log->changes[log->count++] = change;
}

/* Returns the place just after a serving's last item, or at the end for no serving. */
static size_t place_for(const sp_item_list *list, uint64_t serving)
{
    size_t place = list->count;
    while (serving != 0 && list->items[place - 1].serving != serving) {
        place--;
    }
    return place;
}

sp_snake_item *sp_game_spawn(sp_snake_game *game, sp_snake_item item)
{
    sp_snake_board *board = &game->board;
    sp_item_list *list = &board->items;
    if (sp_item_has(&item, SP_ITEM_BLOCKS)) {
        list = &board->fixtures;
        sp_board_add_wall(board, item.cell);
    }
    const size_t place = place_for(list, item.serving);
    item.id = ++game->last_id;
    if (item.serving == 0 && sp_item_has(&item, SP_ITEM_FEEDS)) {
        item.serving = item.id;
    }
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_SPAWNED, .item = item});
    return sp_item_list_insert(list, place, item);
}

void sp_game_remove_item(sp_snake_game *game, size_t index, sp_change_kind reason)
{
    sp_item_list *list = &game->board.items;
    sp_game_log(game, (sp_snake_change){.kind = reason, .item = list->items[index]});
    sp_item_list_remove(list, index);
}

void sp_game_remove_serving(sp_snake_game *game, uint64_t serving)
{
    for (size_t i = game->board.items.count; i-- > 0;) {
        if (game->board.items.items[i].serving == serving) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        }
    }
}

void sp_game_feed(sp_snake_game *game, size_t snake, sp_cell cell)
{
    sp_item_list *list = &game->board.items;
    const sp_snake_item *found = sp_item_list_at(list, cell);
    assert(found != NULL);
    const sp_snake_item food = *found;
    sp_snake *scorer = &game->snakes[game->snakes[snake].seat];
    scorer->score++;
    scorer->points += food.kind->points;
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_EATEN, .snake = snake, .item = food});
    sp_item_list_remove(list, (size_t)(found - list->items));
    sp_game_remove_serving(game, food.serving);
}

size_t sp_game_meals(const sp_snake_game *game)
{
    size_t meals = 0;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        meals += game->log.changes[i].kind == SP_CHANGE_EATEN;
    }
    return meals;
}

void sp_game_shrink(sp_snake_game *game, size_t snake, size_t length)
{
    const size_t lost = sp_body_length(&game->board.bodies[snake]) - length;
    assert(length > 0);
    sp_board_cut_body(&game->board, snake, length);
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_SHRANK, .snake = snake, .count = lost});
}

void sp_game_turn_round(sp_snake_game *game, size_t snake, sp_dir dir)
{
    sp_body_reverse(&game->board.bodies[snake]);
    game->snakes[snake].dir = dir;
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_TURNED, .snake = snake});
}

void sp_game_kill(sp_snake_game *game, size_t snake, sp_move *moves, const sp_snake_cause *cause)
{
    game->snakes[snake].cause = cause;
    moves[snake].event.crash = cause->crash;
    moves[snake].event.cell = sp_body_head(&game->board.bodies[snake]);
}
