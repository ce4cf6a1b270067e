/*
 * After every fifth apple a mouse appears for a while, and is worth more the sooner it is caught.
 * Apples that are eaten soon after one another multiply their points.
 */
#include "snake/places.h"

enum {
    APPLES_PER_MOUSE = 5,
    MOUSE_TICKS = 32,
    MOUSE_NEAREST = 5,   /* Moves from any head. */
    MOUSE_FARTHEST = 9,  /* Rows or columns from one. */
    MOUSE_POINTS = 3,    /* And one more for each... */
    TICKS_PER_POINT = 2, /* ...of these that it had left. */
    RUN_TICKS = 16,      /* The longest gap between two apples of a run. */
    TOP_MULTIPLIER = 5
};

/* What it remembers for each seat. */
enum {
    RUN_LEFT = 0,
    MULTIPLIER = SP_SNAKE_MAX_SNAKES
};

static const sp_item_kind MOUSE = {.name = "mouse", .traits = SP_ITEM_PRIZE};

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = 1, .changes = game->board.body_count};
}

static void extend_run(sp_snake_game *game, int64_t *values, const sp_snake_change *meal)
{
    const size_t seat = game->snakes[meal->snake].seat;
    int64_t *multiplier = &values[MULTIPLIER + seat];
    *multiplier = values[RUN_LEFT + seat] > 0 ? MIN(*multiplier + 1, TOP_MULTIPLIER) : 1;
    values[RUN_LEFT + seat] = RUN_TICKS + 1;
    if (*multiplier > 1) {
        sp_game_add_points(game, meal->snake, (*multiplier - 1) * meal->item.kind->points,
                           meal->item.cell);
    }
}

static void act(sp_snake_game *game, sp_move *moves)
{
    (void)moves;
    int64_t *values = SP_MEMORY(game, &SP_RULE_BONUS)->values;
    for (size_t i = 0; i < sp_snake_change_count(game); i++) {
        const sp_snake_change change = game->log.changes[i];
        if (change.kind == SP_CHANGE_EATEN) {
            extend_run(game, values, &change);
        } else if (change.kind == SP_CHANGE_TAKEN && change.item.kind == &MOUSE) {
            sp_game_add_points(game, change.snake,
                               MOUSE_POINTS + change.item.timer / TICKS_PER_POINT,
                               change.item.cell);
        }
    }
    for (size_t seat = 0; seat < SP_SNAKE_MAX_SNAKES; seat++) {
        values[RUN_LEFT + seat] -= values[RUN_LEFT + seat] > 0;
    }
    sp_game_age_items(game, &MOUSE);
}

static bool is_a_detour(const sp_snake_board *board, sp_cell cell, const void *context)
{
    (void)context;
    return sp_board_head_distance(board, cell) >= MOUSE_NEAREST && sp_board_exits(board, cell) > 1;
}

static void place(sp_snake_game *game)
{
    const int64_t eaten = sp_game_apples(game);
    if (eaten / APPLES_PER_MOUSE == (eaten - (int64_t)sp_game_meals(game)) / APPLES_PER_MOUSE) {
        return;
    }
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_BONUS)->rng;
    const sp_cell head = sp_game_any_head(game, rng);
    sp_snake_item mouse = {.kind = &MOUSE, .timer = MOUSE_TICKS};
    if (sp_game_guess_cell_in_reach(game, rng, head, MOUSE_FARTHEST,
                                    (sp_cell_filter){is_a_detour, NULL}, &mouse.cell) ||
        sp_game_guess_cell_in_reach(game, rng, head, MOUSE_FARTHEST, (sp_cell_filter){0},
                                    &mouse.cell)) {
        sp_game_spawn(game, mouse);
    }
}

/* It shows what the next apple would be multiplied by, and how long that holds. */
static size_t gauge(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges)
{
    const int64_t *values = SP_MEMORY(game, &SP_RULE_BONUS)->values;
    const int next = (int)MIN(values[MULTIPLIER + snake] + 1, TOP_MULTIPLIER);
    gauges[0] = (sp_snake_gauge){"multiplier", values[RUN_LEFT + snake], RUN_TICKS, next, false};
    return gauges[0].left > 0;
}

const sp_rule SP_RULE_BONUS = {
    .about = {.name = "bonus",
              .title = "Bonus",
              .summary = "Catch the mouse quickly, and eat apples in a run, for more points.",
              .revision = 1,
              .traits = SP_RULE_POINTS,
              .kinds = (const sp_item_kind *const[]){&MOUSE, NULL}},
    .plan = plan,
    .act = act,
    .place = place,
    .gauge = gauge,
};
