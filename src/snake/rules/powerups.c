/*
 * Now and then a pickup appears. Scissors take a third off the snake, a clock slows time, a helmet
 * survives one crash, and a magnet draws apples in.
 */
#include "snake/places.h"

enum {
    FIRST_AFTER = 30, /* Ticks, as are the next five. */
    LEAST_GAP = 60,
    MOST_GAP = 100,
    LIFETIME = 48,
    CLOCK_TICKS = 40,
    MAGNET_TICKS = 80,
    HELMET_GRACE = 4, /* The ticks for which a helmet that has been hit goes on saving its snake. */
    SLOW_PACE = 60,   /* Percent. */
    MAGNET_REACH = 6, /* Moves. */
    NEAREST = 4,      /* Moves from any head. */
    FARTHEST = 10     /* Rows or columns from one. */
};

enum {
    SCISSORS,
    CLOCK,
    HELMET,
    MAGNET,
    KIND_COUNT
};

/* What it remembers. The last two have a value for each seat. */
enum {
    NEXT_AT = 0, /* The tick of the next pickup, less FIRST_AFTER. */
    CLOCK_LEFT,
    HELMET_LEFT, /* WHOLE until it is hit, and then it runs down. */
    MAGNET_LEFT = HELMET_LEFT + SP_SNAKE_MAX_SNAKES,
    WHOLE = HELMET_GRACE + 1
};

static const sp_item_kind KINDS[KIND_COUNT] = {
    [SCISSORS] = {.name = "scissors", .traits = SP_ITEM_PRIZE},
    [CLOCK] = {.name = "clock", .traits = SP_ITEM_PRIZE},
    [HELMET] = {.name = "helmet", .traits = SP_ITEM_PRIZE},
    [MAGNET] = {.name = "magnet", .traits = SP_ITEM_PRIZE},
};

static bool spare(const sp_snake_game *game, size_t snake)
{
    return SP_MEMORY(game, &SP_RULE_POWERUPS)->values[HELMET_LEFT + game->snakes[snake].seat] > 0;
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = 1,
                      .changes = game->board.body_count * (1 + game->board.items.count)};
}

static void use(sp_snake_game *game, int64_t *values, size_t snake, const sp_item_kind *kind)
{
    const size_t seat = game->snakes[snake].seat;
    const size_t length = sp_body_length(&game->board.bodies[snake]);
    if (kind == &KINDS[SCISSORS] && length > 1) {
        sp_game_shrink(game, snake, length - MAX(length / 3, 1));
    } else if (kind == &KINDS[CLOCK]) {
        values[CLOCK_LEFT] = CLOCK_TICKS;
    } else if (kind == &KINDS[HELMET]) {
        values[HELMET_LEFT + seat] = WHOLE;
    } else if (kind == &KINDS[MAGNET]) {
        values[MAGNET_LEFT + seat] = MAGNET_TICKS;
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    (void)moves;
    int64_t *values = SP_MEMORY(game, &SP_RULE_POWERUPS)->values;
    values[CLOCK_LEFT] -= values[CLOCK_LEFT] > 0;
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        values[MAGNET_LEFT + seat] -= values[MAGNET_LEFT + seat] > 0;
        values[HELMET_LEFT + seat] -= values[HELMET_LEFT + seat] % WHOLE > 0;
    }
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        if (game->log.changes[i].kind == SP_CHANGE_TAKEN) {
            use(game, values, game->log.changes[i].snake, game->log.changes[i].item.kind);
        }
    }
    for (size_t i = 0; i < KIND_COUNT; i++) {
        sp_game_age_items(game, &KINDS[i]);
    }
}

/* Each apple in reach takes a step towards the cell in front of the head. */
static void attract(sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = &game->board;
    const sp_cell ahead =
        sp_board_beside(board, sp_body_head(&board->bodies[snake]), game->snakes[snake].dir);
    for (size_t i = 0; i < board->items.count; i++) {
        sp_snake_item *item = &board->items.items[i];
        const int64_t distance = sp_board_distance(board, item->cell, ahead);
        const bool drawn = sp_item_has(item, SP_ITEM_FEEDS) && distance <= MAGNET_REACH;
        for (sp_dir dir = SP_DIR_UP; drawn && dir <= SP_DIR_LEFT; dir++) {
            const sp_cell to = sp_board_beside(board, item->cell, dir);
            if (sp_snake_board_is_free(board, to) &&
                sp_board_distance(board, to, ahead) < distance) {
                item->shut = 0; /* Or it would bring a shut side up against the head. */
                sp_game_move_item(game, item, to);
                break;
            }
        }
    }
}

static void react(sp_snake_game *game, const sp_move *moves)
{
    int64_t *values = SP_MEMORY(game, &SP_RULE_POWERUPS)->values;
    for (size_t snake = 0; snake < game->board.body_count; snake++) {
        const size_t seat = game->snakes[snake].seat;
        if (moves[snake].spared && values[HELMET_LEFT + seat] == WHOLE) {
            values[HELMET_LEFT + seat] = HELMET_GRACE;
        }
        if (!sp_game_is_alive(game, snake)) {
            values[MAGNET_LEFT + seat] = 0;
        } else if (values[MAGNET_LEFT + seat] > 0) {
            attract(game, snake);
        }
    }
}

static bool is_a_detour(const sp_snake_board *board, sp_cell cell, const void *context)
{
    (void)context;
    return sp_board_head_distance(board, cell) >= NEAREST && sp_board_exits(board, cell) > 1;
}

static void place(sp_snake_game *game)
{
    sp_rule_memory *memory = SP_MEMORY(game, &SP_RULE_POWERUPS);
    sp_rng *rng = &memory->rng;
    if ((int64_t)game->tick < FIRST_AFTER + memory->values[NEXT_AT]) {
        return;
    }
    memory->values[NEXT_AT] += LEAST_GAP + sp_rng_below(rng, MOST_GAP - LEAST_GAP);
    sp_snake_item pickup = {.kind = &KINDS[sp_rng_below(rng, KIND_COUNT)], .timer = LIFETIME};
    const sp_cell head = sp_game_any_head(game, rng);
    if (sp_game_guess_cell_in_reach(game, rng, head, FARTHEST, (sp_cell_filter){is_a_detour, NULL},
                                    &pickup.cell)) {
        sp_game_spawn(game, pickup);
    }
}

static size_t gauge(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges)
{
    const int64_t *values = SP_MEMORY(game, &SP_RULE_POWERUPS)->values;
    const sp_snake_gauge all[] = {
        {KINDS[CLOCK].name, values[CLOCK_LEFT], CLOCK_TICKS, 0, true},
        {KINDS[HELMET].name, values[HELMET_LEFT + snake], WHOLE, 0, true},
        {KINDS[MAGNET].name, values[MAGNET_LEFT + snake], MAGNET_TICKS, 0, true}};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (all[i].left > 0) {
            gauges[count++] = all[i];
        }
    }
    return count;
}

static int pace(const sp_snake_game *game)
{
    return SP_MEMORY(game, &SP_RULE_POWERUPS)->values[CLOCK_LEFT] > 0 ? SLOW_PACE : 100;
}

const sp_rule SP_RULE_POWERUPS = {
    .about = {.name = "powerups",
              .title = "Power-ups",
              .summary = "Pick up scissors, slow time, a helmet or a magnet, if the detour pays.",
              .revision = 1,
              .kinds = (const sp_item_kind *const[]){&KINDS[SCISSORS], &KINDS[CLOCK],
                                                     &KINDS[HELMET], &KINDS[MAGNET], NULL}},
    .spare = spare,
    .plan = plan,
    .act = act,
    .react = react,
    .place = place,
    .gauge = gauge,
    .pace = pace,
};
