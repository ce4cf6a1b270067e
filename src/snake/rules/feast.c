/* A snake that crashes, and leaves the board to others, turns into apples. */
#include "snake/changes.h"

enum {
    MOST_APPLES = 16 /* For each snake. They are spread along a longer one. */
};

_Static_assert(SP_SNAKE_MAX_SNAKES *MOST_APPLES + 2 * SP_SNAKE_MAX_FOODS <= SP_MOST_LATE_FOODS,
               "other rules reserve room to move these");

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.items = game->board.body_count * MOST_APPLES};
}

/* They are in no serving, so they bring no poison or pair, and hold up no other food. */
static void depart(sp_snake_game *game, size_t snake)
{
    const sp_body *body = &game->board.bodies[snake];
    const size_t length = sp_snake_count(game) > 1 ? sp_body_length(body) : 0;
    const size_t apples = MIN(length, MOST_APPLES);
    for (size_t i = 0; i < apples; i++) {
        const sp_cell cell = sp_deque_at(&body->order, i * length / apples);
        if (sp_board_item_at(&game->board, cell) == NULL) {
            sp_game_spawn(game, (sp_snake_item){.kind = sp_snake_apple(), .cell = cell});
        }
    }
}

const sp_rule SP_RULE_FEAST = {
    .about = {.name = "feast",
              .title = "Feast",
              .summary = "With several snakes, one that crashes turns into apples. Cut them off.",
              .revision = 1},
    .steady = true,
    .leaves_food = true,
    .plan = plan,
    .depart = depart,
};
