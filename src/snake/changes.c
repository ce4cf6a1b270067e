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

static void map_item(sp_snake_game *game, sp_cell cell, const sp_snake_item *item)
{
    sp_terrain *terrain = &game->board.terrain;
    if (terrain->loads != NULL) {
        terrain->loads[sp_terrain_index(terrain, cell)] = (uint8_t)sp_load_of(item);
    }
}

/* Returns the place just after a serving's last item, or at the end for no serving. */
static size_t place_for(const sp_item_list *list, uint64_t serving)
{
    size_t place = list->count;
    while (serving != 0 && serving != SP_NEW_SERVING && list->items[place - 1].serving != serving) {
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
    } else {
        assert(sp_board_item_at(board, item.cell) == NULL);
        map_item(game, item.cell, &item);
    }
    const size_t place = place_for(list, item.serving);
    item.id = ++game->last_id;
    item.serving = item.serving == SP_NEW_SERVING ? item.id : item.serving;
    item.lifetime = item.timer;
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_SPAWNED, .item = item});
    return sp_item_list_insert(list, place, item);
}

void sp_game_move_item(sp_snake_game *game, sp_snake_item *item, sp_cell cell)
{
    const sp_cell from = item->cell;
    assert(sp_board_item_at(&game->board, cell) == NULL);
    map_item(game, from, NULL);
    map_item(game, cell, item);
    item->cell = cell;
    sp_game_log(game, (sp_snake_change){.kind = SP_CHANGE_MOVED, .from = from, .item = *item});
}

static void take_away(sp_snake_game *game, const sp_snake_item *item, sp_change_kind reason,
                      size_t snake)
{
    sp_item_list *list = &game->board.items;
    sp_game_log(game, (sp_snake_change){.kind = reason, .snake = snake, .item = *item});
    map_item(game, item->cell, NULL);
    sp_item_list_remove(list, (size_t)(item - list->items));
}

void sp_game_remove_item(sp_snake_game *game, size_t index, sp_change_kind reason)
{
    take_away(game, &game->board.items.items[index], reason, 0);
}

static void remove_serving(sp_snake_game *game, uint64_t serving)
{
    for (size_t i = game->board.items.count; serving != 0 && i-- > 0;) {
        if (game->board.items.items[i].serving == serving) {
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
        }
    }
}

void sp_game_age_items(sp_snake_game *game, const sp_item_kind *kind)
{
    for (size_t i = game->board.items.count; i-- > 0;) {
        sp_snake_item *item = &game->board.items.items[i];
        if (item->kind == kind && !item->pictured && --item->timer == 0) {
            sp_game_remove_item(game, i, SP_CHANGE_EXPIRED);
        }
    }
}

size_t sp_game_count_items(const sp_snake_game *game, const sp_item_kind *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < game->board.items.count; i++) {
        count += game->board.items.items[i].kind == kind && !game->board.items.items[i].pictured;
    }
    return count;
}

void sp_game_clear_cell(sp_snake_game *game, sp_cell cell)
{
    const sp_snake_item *item = sp_board_item_at(&game->board, cell);
    if (item != NULL && (sp_item_leads(item) || item->partner != 0)) {
        remove_serving(game, item->serving);
    } else if (item != NULL) {
        take_away(game, item, SP_CHANGE_REMOVED, 0);
    }
}

void sp_game_feed(sp_snake_game *game, size_t snake, sp_cell cell)
{
    const sp_snake_item *food = sp_board_item_at(&game->board, cell);
    assert(food != NULL);
    const uint64_t serving = food->serving;
    sp_snake *scorer = &game->snakes[game->snakes[snake].seat];
    scorer->score++;
    scorer->points += food->kind->points;
    take_away(game, food, SP_CHANGE_EATEN, snake);
    remove_serving(game, serving);
}

void sp_game_take_prize(sp_snake_game *game, size_t snake, sp_cell cell)
{
    const sp_snake_item *item = sp_board_item_at(&game->board, cell);
    if (sp_item_has(item, SP_ITEM_PRIZE)) {
        take_away(game, item, SP_CHANGE_TAKEN, snake);
    }
}

void sp_game_open(sp_snake_game *game, size_t snake, sp_cell cell)
{
    take_away(game, sp_board_item_at(&game->board, cell), SP_CHANGE_OPENED, snake);
}

void sp_game_add_points(sp_snake_game *game, size_t snake, int64_t points, sp_cell cell)
{
    game->snakes[game->snakes[snake].seat].points += points;
    sp_game_log(
        game, (sp_snake_change){
                  .kind = SP_CHANGE_SCORED, .snake = snake, .count = (size_t)points, .from = cell});
}

bool sp_game_has_logged(const sp_snake_game *game, sp_change_kind kind, unsigned traits)
{
    bool logged = false;
    for (size_t i = 0; i < sp_snake_change_count(game) && !logged; i++) {
        logged =
            game->log.changes[i].kind == kind && sp_item_has(&game->log.changes[i].item, traits);
    }
    return logged;
}

int64_t sp_game_seat_meals(const sp_snake_game *game, size_t seat)
{
    int64_t meals = 0;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change *change = &game->log.changes[i];
        meals += change->kind == SP_CHANGE_EATEN && game->snakes[change->snake].seat == seat;
    }
    return meals;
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

void sp_game_strike(sp_snake_game *game, size_t snake, sp_move *moves, const sp_snake_cause *cause)
{
    if (sp_game_spares(game, snake)) {
        moves[snake].spared = true;
    } else {
        sp_game_kill(game, snake, moves, cause);
    }
}
