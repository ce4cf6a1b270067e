/* Which levels are puzzles, and which moves are made in one. */
#include <serpentine/snake_puzzle.h>

#include "base/fail.h"
#include "base/hash.h"
#include "snake/level.h"
#include "snake/rules/shared.h"

const char *sp_puzzle_fault(const sp_snake_level *level)
{
    if (level->counts[SP_PIECE_APPLE] + level->counts[SP_PIECE_CRATE] == 0) {
        return "a puzzle needs an apple or a crate in its picture";
    }
    if (level->settings.food > 0) {
        return "a puzzle cannot have random food";
    }
    if (level->settings.goal.kind != SP_GOAL_NONE) {
        return "a puzzle cannot have a goal, since eating every apple solves it";
    }
    if (level->counts[SP_PIECE_EXIT] > 0) {
        return "a puzzle cannot have an exit, since eating every apple solves it";
    }
    return NULL;
}

sp_snake_game *sp_puzzle_start(const sp_snake_level *level, sp_error *error)
{
    const char *fault = sp_puzzle_fault(level);
    if (fault != NULL) {
        sp_fail(error, SP_ERR_INVALID, "%s", fault);
        return NULL;
    }
    const sp_snake_config config = {.level = level, .seed = level->settings.seed};
    sp_food_source food;
    return sp_food_random(&food, config.seed, error) == SP_OK
               ? sp_snake_create(&config, food, error)
               : NULL;
}

/* Returns whether something may kill a head after it has moved. */
static bool may_strike(const sp_snake_game *game)
{
    bool found = game->config.rules != 0;
    for (size_t i = 0; !found && i < game->board.items.count; i++) {
        found = game->board.items.items[i].kind == &SP_HEDGEHOG;
    }
    return found;
}

static sp_status rehearse(const sp_snake_game *game, sp_dir dir, const sp_snake_cause **cause)
{
    sp_snake_game *copy = sp_snake_copy(game, NULL);
    const bool played = copy != NULL && sp_snake_move(copy, dir) != SP_MOVE_NO_MEMORY;
    *cause = played ? copy->snakes[0].cause : NULL;
    sp_snake_destroy(copy);
    return played ? SP_OK : SP_ERR_MEMORY;
}

sp_status sp_puzzle_ask(const sp_snake_game *game, sp_dir dir, sp_puzzle_move *move)
{
    *move = (sp_puzzle_move){.dir = dir};
    if (dir < SP_DIR_UP || dir > SP_DIR_LEFT) {
        return SP_ERR_INVALID;
    }
    if (game->state != SP_SNAKE_PLAYING) {
        return SP_OK;
    }
    if (dir == sp_dir_opposite(game->snakes[0].dir) && sp_body_length(&game->board.bodies[0]) > 1) {
        move->cause = sp_cause_of(SP_CRASH_REVERSED);
        return SP_OK;
    }
    const sp_dir commands[SP_SNAKE_MAX_SNAKES] = {dir};
    sp_move moves[SP_SNAKE_MAX_SNAKES];
    sp_game_resolve(game, commands, moves);
    move->dir = moves[0].event.dir;
    move->cause = moves[0].cause;
    const sp_status status =
        moves[0].going && may_strike(game) ? rehearse(game, dir, &move->cause) : SP_OK;
    move->made = status == SP_OK && moves[0].going && move->cause == NULL;
    return status;
}

bool sp_puzzle_is_stuck(const sp_snake_game *game)
{
    bool stuck = game->state != SP_SNAKE_WON;
    for (sp_dir dir = SP_DIR_UP; stuck && dir <= SP_DIR_LEFT; dir++) {
        sp_puzzle_move move;
        stuck = sp_puzzle_ask(game, dir, &move) == SP_OK && !move.made;
    }
    return stuck;
}

/* Hedgehogs walk in turn, so their order counts. That of the other pieces does not. */
static uint64_t add_pieces(uint64_t hash, const sp_snake_game *game)
{
    const sp_item_list *list = &game->board.items;
    uint64_t sum = 0;
    for (const sp_snake_item *item = list->items; item < list->items + list->count; item++) {
        const uint64_t piece = sp_hash_add(sp_hash_add(0, item->kind->traits << 8 | item->dir),
                                           sp_cell_bits(item->cell));
        if (item->kind == &SP_HEDGEHOG) {
            hash = sp_hash_add(sp_hash_add(hash, piece), game->tick % SP_HEDGEHOG_PERIOD);
        } else {
            sum += piece;
        }
    }
    return sp_hash_add(hash, sum);
}

static bool has_only_steady_rules(const sp_snake_game *game)
{
    bool steady = true;
    for (size_t i = 0; i < game->rule_count; i++) {
        steady &= game->rules[i].rule->steady || game->rules[i].rule == &SP_PIECES;
    }
    return steady;
}

/* With no rule, only the snake and the pieces can change, and a search is spared the rest. */
uint64_t sp_puzzle_hash(const sp_snake_game *game)
{
    if (game->config.rules != 0) {
        return has_only_steady_rules(game) ? add_pieces(sp_snake_hash_position(game), game)
                                           : sp_snake_hash(game);
    }
    const sp_snake *snake = &game->snakes[0];
    const sp_body *body = &game->board.bodies[0];
    uint64_t hash = sp_hash_add(sp_hash_add(0, snake->dir), snake->growth);
    for (size_t i = 0; i < sp_body_length(body); i++) {
        hash = sp_hash_add(hash, sp_cell_bits(sp_deque_at(&body->order, i)));
    }
    return add_pieces(sp_hash_add(hash, (uint64_t)snake->keys), game);
}
