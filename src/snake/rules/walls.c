/* Every second apple adds a wall. */
#include "snake/places.h"

enum {
    APPLES_PER_WALL = 2
};

static const sp_item_kind WALL = {.name = "wall", .traits = SP_ITEM_BLOCKS};

/* Every snake's apples count towards the next wall. */
static size_t walls_due(size_t eaten_before, size_t meals)
{
    return (eaten_before % APPLES_PER_WALL + meals) / APPLES_PER_WALL;
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    size_t meals = 0;
    for (size_t i = 0; i < game->board.body_count; i++) {
        meals += moves[i].eating;
    }
    return (sp_needs){.fixtures = walls_due((size_t)sp_game_apples(game), meals)};
}

static void place(sp_snake_game *game)
{
    const size_t meals = sp_game_meals(game);
    sp_snake_item wall = {.kind = &WALL};
    for (size_t due = walls_due((size_t)sp_game_apples(game) - meals, meals);
         due > 0 &&
         sp_game_choose_obstacle(game, &game->obstacles.rng, (sp_cell_filter){0}, &wall.cell);
         due--) {
        sp_game_spawn(game, wall);
    }
}

const sp_rule SP_RULE_WALLS = {
    .about = {.name = "walls",
              .title = "Walls",
              .summary = "Every second apple adds a wall.",
              .revision = 1,
              .traits = SP_RULE_SEARCHES,
              .kinds = (const sp_item_kind *const[]){&WALL, NULL}},
    .plan = plan,
    .place = place,
};
