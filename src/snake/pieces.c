/* The pieces in a level's picture: laying them out, and what they do. */
#include "snake/level.h"
#include "snake/places.h"
#include "snake/rules/shared.h"

enum {
    RESCUE_PERIOD = 16 /* Ticks between looks for food that an arrow has left behind. */
};

/* What it remembers. */
enum {
    APPLES_TO_WIN, /* The pictured ones left, crates' too, if eating them all wins; or else 0. */
    APPLES_TO_OPEN,
    KEYS_PICTURED,
    HAS_ARROWS
};

static const sp_item_kind KEY = {.name = "key", .traits = SP_ITEM_PRIZE | SP_ITEM_UNLOCKS};
static const sp_item_kind GATE = {.name = "gate",
                                  .traits = SP_ITEM_KILLS | SP_ITEM_LOCKED,
                                  .cause = {SP_CRASH_RULE, "gate", "ran into a locked gate"}};
static const sp_item_kind EXIT = {.name = "exit", .traits = SP_ITEM_WINS | SP_ITEM_FLAT};
static const sp_item_kind SHUT_EXIT = {.name = "exit-shut", .traits = SP_ITEM_FLAT};

#define ARROW(way)                                                                                 \
    {                                                                                              \
        .name = "arrow-" way, .traits = SP_ITEM_ONE_WAY | SP_ITEM_FLAT,                            \
        .cause = {SP_CRASH_RULE, "arrow", "went against an arrow"},                                \
    }
static const sp_item_kind ARROWS[] = {ARROW("up"), ARROW("right"), ARROW("down"), ARROW("left")};

const sp_item_kind *const *sp_snake_piece_kinds(void)
{
    static const sp_item_kind *const KINDS[] = {
        &SP_POISON, &SP_CRATE,  &SP_MARK,   &KEY,       &GATE,      &SP_ICE,    &SP_HEDGEHOG,
        &EXIT,      &SHUT_EXIT, &ARROWS[0], &ARROWS[1], &ARROWS[2], &ARROWS[3], NULL};
    return KINDS;
}

static sp_snake_item item_for(sp_piece piece, int32_t apples_to_open)
{
    switch (piece) {
    case SP_PIECE_APPLE: return (sp_snake_item){.kind = sp_snake_apple()};
    case SP_PIECE_POISON: return (sp_snake_item){.kind = &SP_POISON};
    case SP_PIECE_CRATE: return (sp_snake_item){.kind = &SP_CRATE};
    case SP_PIECE_MARK: return (sp_snake_item){.kind = &SP_MARK};
    case SP_PIECE_KEY: return (sp_snake_item){.kind = &KEY};
    case SP_PIECE_GATE: return (sp_snake_item){.kind = &GATE};
    case SP_PIECE_ICE: return (sp_snake_item){.kind = &SP_ICE};
    case SP_PIECE_HEDGEHOG: return (sp_snake_item){.kind = &SP_HEDGEHOG, .dir = SP_DIR_RIGHT};
    case SP_PIECE_HEDGEHOG_DOWN: return (sp_snake_item){.kind = &SP_HEDGEHOG, .dir = SP_DIR_DOWN};
    case SP_PIECE_EXIT:
        return (sp_snake_item){.kind = apples_to_open > 0 ? &SHUT_EXIT : &EXIT,
                               .number = apples_to_open};
    default: {
        const unsigned quarters = piece - SP_PIECE_ARROW_UP;
        return (sp_snake_item){.kind = &ARROWS[quarters],
                               .shut = (uint8_t)(1U << sp_dir_turn(SP_DIR_UP, quarters))};
    }
    }
}

bool sp_game_lay_pieces(sp_snake_game *game, const sp_snake_level *level)
{
    const size_t count = sp_level_item_count(level);
    if (!sp_item_list_reserve(&game->board.items, count) || !sp_game_reserve_changes(game, count)) {
        return false;
    }
    const sp_level_goal goal = level->settings.goal;
    int64_t *values = SP_MEMORY(game, &SP_PIECES)->values;
    values[APPLES_TO_OPEN] = goal.kind == SP_GOAL_EXIT ? goal.amount : 0;
    values[KEYS_PICTURED] = (int64_t)level->counts[SP_PIECE_KEY];
    if (game->config.foods == 0 && level->counts[SP_PIECE_EXIT] == 0) {
        values[APPLES_TO_WIN] = (int64_t)sp_level_apple_count(level);
    }
    for (sp_cell cell = {0, 0}; cell.row < level->height; cell.row++) {
        for (cell.col = 0; cell.col < level->width; cell.col++) {
            const sp_piece piece = sp_snake_level_piece(level, cell);
            if (piece > SP_PIECE_WALL) {
                sp_snake_item item = item_for(piece, (int32_t)values[APPLES_TO_OPEN]);
                item.cell = cell;
                item.pictured = true;
                sp_game_spawn(game, item);
                values[HAS_ARROWS] |= sp_item_has(&item, SP_ITEM_ONE_WAY);
            }
        }
    }
    return true;
}

bool sp_snake_has_pieces(const sp_snake_game *game)
{
    bool found = false;
    for (size_t i = 0; i < game->rule_count; i++) {
        found |= game->rules[i].rule == &SP_PIECES;
    }
    return found;
}

bool sp_snake_is_cleared(const sp_snake_game *game)
{
    return game->cleared;
}

/* A twin draws on its seat's keys. */
static void aim(const sp_snake_game *game, sp_move *moves)
{
    int spent[SP_SNAKE_MAX_SNAKES] = {0};
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        sp_move *move = &moves[snake];
        const size_t seat = game->snakes[snake].seat;
        const sp_snake_item *item = sp_board_item_at(&game->board, move->entry);
        if (move->going && sp_item_has(item, SP_ITEM_ONE_WAY) &&
            sp_item_shuts_out(item, move->event.dir)) {
            move->going = false;
            move->cause = &item->kind->cause;
        } else if (move->cause == &GATE.cause && move->event.crash == SP_CRASH_NONE &&
                   spent[seat] < game->snakes[seat].keys) {
            spent[seat]++;
            move->going = true;
            move->cause = NULL;
        }
    }
    sp_crates_aim(game, moves);
}

/* Each item may walk, be pushed, be rescued, or be a shut exit that gives way to an open one. */
static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = game->board.body_count,
                      .changes = 2 * game->board.items.count + SP_MOST_LATE_FOODS};
}

static void count_down_exits(sp_snake_game *game, int64_t left)
{
    const sp_item_list *list = &game->board.items;
    for (size_t i = list->count; i-- > 0;) {
        sp_snake_item *item = &list->items[i];
        if (item->kind == &SHUT_EXIT && left > 0) {
            item->number = (int32_t)left;
        } else if (item->kind == &SHUT_EXIT) {
            const sp_snake_item open = {.kind = &EXIT, .cell = item->cell, .pictured = true};
            sp_game_remove_item(game, i, SP_CHANGE_REMOVED);
            sp_game_spawn(game, open);
        }
    }
}

static void take_stock(sp_snake_game *game)
{
    int64_t *values = SP_MEMORY(game, &SP_PIECES)->values;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change *change = &game->log.changes[i];
        if (change->kind == SP_CHANGE_TAKEN && change->item.kind == &KEY) {
            game->snakes[game->snakes[change->snake].seat].keys++;
        } else if (change->kind == SP_CHANGE_EATEN && change->item.pictured &&
                   values[APPLES_TO_WIN] > 0) {
            game->cleared = --values[APPLES_TO_WIN] == 0;
        }
    }
    if (sp_game_meals(game) > 0) {
        count_down_exits(game, values[APPLES_TO_OPEN] - sp_game_apples(game));
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    sp_crates_push(game, moves);
    take_stock(game);
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        sp_snake *seat = &game->snakes[game->snakes[snake].seat];
        const sp_cell cell = moves[snake].landing;
        const sp_snake_item *item = moves[snake].going && sp_game_is_alive(game, snake)
                                        ? sp_board_item_at(&game->board, cell)
                                        : NULL;
        if (sp_item_has(item, SP_ITEM_WINS)) {
            seat->escaped = game->cleared = true;
        } else if (moves[snake].going &&
                   sp_item_has(sp_board_item_at(&game->board, cell), SP_ITEM_LOCKED)) {
            seat->keys--;
            sp_game_open(game, snake, cell);
        }
    }
    if (!game->cleared) {
        sp_hedgehogs_walk(game, moves, true);
    }
}

static void place(sp_snake_game *game)
{
    sp_rule_memory *memory = SP_MEMORY(game, &SP_PIECES);
    if (game->config.foods > 0 &&
        (sp_game_has_logged(game, SP_CHANGE_SPAWNED, SP_ITEM_FEEDS | SP_ITEM_TARGET) ||
         sp_game_has_logged(game, SP_CHANGE_MOVED, SP_ITEM_PUSHED) ||
         (memory->values[HAS_ARROWS] && game->tick % RESCUE_PERIOD == 0))) {
        sp_game_rescue_food(game, &memory->rng, false);
    }
}

static size_t gauge(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges)
{
    const int keys = game->snakes[snake].keys;
    if (keys > 0) {
        const int64_t all = SP_MEMORY(game, &SP_PIECES)->values[KEYS_PICTURED];
        gauges[0] = (sp_snake_gauge){KEY.name, keys, all, keys, false};
    }
    return keys > 0;
}

const sp_rule SP_PIECES = {.about = {.name = "pieces"},
                           .steer = sp_ice_steer,
                           .aim = aim,
                           .plan = plan,
                           .act = act,
                           .place = place,
                           .gauge = gauge};
