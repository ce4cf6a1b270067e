/* Hashing a game. */
#include "base/hash.h"
#include "snake/food.h"
#include "snake/game.h"

static uint64_t add_cell(uint64_t hash, sp_cell cell)
{
    return sp_hash_add(hash, sp_cell_bits(cell));
}

static uint64_t add_options(uint64_t hash, const sp_snake_config *config)
{
    const int64_t options[] = {config->width,   config->height,   config->wrap,
                               config->reverse, config->snakes,   config->foods,
                               config->goal,    config->comeback, (int64_t)config->time_limit,
                               config->rules};
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        hash = sp_hash_add(hash, (uint64_t)options[i]);
    }
    return hash;
}

static uint64_t add_snake(uint64_t hash, const sp_snake_game *game, size_t snake)
{
    const sp_snake_info info = sp_snake_get_info(game, snake);
    const uint64_t figures[] = {
        info.dir,    (uint64_t)info.score, (uint64_t)info.points, info.growth,
        info.length, info.alive,           (uint64_t)info.keys,   info.escaped};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        hash = sp_hash_add(hash, figures[i]);
    }
    for (size_t i = 0; i < info.length; i++) {
        hash = add_cell(hash, sp_deque_at(&game->board.bodies[snake].order, i));
    }
    return hash;
}

static uint64_t cell_of_id(const sp_item_list *list, uint64_t id)
{
    const sp_snake_item *item = id != 0 ? sp_item_list_find(list, id) : NULL;
    return item != NULL ? sp_cell_bits(item->cell) : UINT64_MAX;
}

/* A sum, so that the order in which they came does not count. */
static uint64_t hash_items(const sp_snake_board *board)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        uint64_t hash = add_cell(sp_hash_text(0, item.kind->name), item.cell);
        hash = sp_hash_add(hash, (uint64_t)item.timer << 32 | (uint32_t)item.number);
        hash = sp_hash_add(hash, (uint64_t)item.dir << 16 | (unsigned)item.shut << 8 | item.owner);
        hash = sp_hash_add(hash, item.pictured);
        hash = sp_hash_add(hash, cell_of_id(&board->items, item.serving));
        sum += sp_hash_add(hash, cell_of_id(&board->items, item.partner));
    }
    return sum;
}

static uint64_t add_ground(uint64_t hash, const sp_snake_board *board)
{
    const uint8_t *ground = board->terrain.ground;
    for (size_t i = 0; ground != NULL && i < sp_board_area(board); i++) {
        if (ground[i] != SP_GROUND_OPEN) {
            hash = sp_hash_add(hash, (uint64_t)i << 8 | ground[i]);
        }
    }
    return hash;
}

static uint64_t add_food(uint64_t hash, const sp_snake_game *game, bool chance)
{
    const sp_food_class *food = sp_food_class_of(&game->food);
    return food != NULL && food->is_chance == chance
               ? sp_hash_add(hash, food->hash(game->food.context))
               : hash;
}

uint64_t sp_snake_hash_position(const sp_snake_game *game)
{
    uint64_t hash = add_options(game->state, &game->config);
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        hash = add_snake(hash, game, snake);
    }
    for (size_t i = 0; i < game->rule_count * SP_RULE_VALUES; i++) {
        const sp_rule_memory *memory = &game->rules[i / SP_RULE_VALUES].memory;
        hash = sp_hash_add(hash, (uint64_t)memory->values[i % SP_RULE_VALUES]);
    }
    hash = sp_hash_add(hash, hash_items(&game->board));
    return add_food(add_ground(hash, &game->board), game, false);
}

uint64_t sp_snake_hash(const sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    uint64_t hash = sp_hash_add(sp_snake_hash_position(game), game->tick);
    hash = sp_hash_add(hash, game->last_id);
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        hash = add_cell(sp_hash_add(hash, item.id), item.cell);
    }
    for (size_t i = 0; i < board->vacancies.count; i++) {
        hash = add_cell(hash, board->vacancies.cells[i]);
    }
    for (size_t i = 0; i < game->rule_count; i++) {
        hash = sp_hash_add(hash, game->rules[i].memory.rng.state);
    }
    return add_food(sp_hash_add(hash, game->obstacles.rng.state), game, true);
}
