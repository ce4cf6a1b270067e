/* Patches of ice come and go. A head on ice cannot turn. */
#include "snake/places.h"
#include "snake/rules/shared.h"

enum {
    PERIOD = 24,   /* Ticks between patches. */
    LIFETIME = 90, /* Ticks. */
    SHORT_SIDE = 2,
    LONG_SIDE = 4,
    FROM_FOOD = 3 /* Rows or columns. Ice matters most on the way to an apple. */
};

const sp_item_kind SP_ICE = {.name = "ice", .traits = SP_ITEM_SLIPPERY | SP_ITEM_FLAT};

void sp_ice_steer(const sp_snake_game *game, sp_dir *commands)
{
    const sp_snake_board *board = &game->board;
    for (size_t snake = 0; snake < board->body_count; snake++) {
        if (sp_game_is_alive(game, snake) &&
            sp_item_has(sp_board_item_at(board, sp_body_head(&board->bodies[snake])),
                        SP_ITEM_SLIPPERY)) {
            commands[snake] = SP_DIR_NONE;
        }
    }
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)game, (void)moves;
    return (sp_needs){.items = (size_t)LONG_SIDE * LONG_SIDE};
}

static void act(sp_snake_game *game, sp_move *moves)
{
    (void)moves;
    sp_game_age_items(game, &SP_ICE);
}

/* No ice forms where it would slide a head into a wall or an item that kills. */
static bool can_freeze(const sp_snake_board *board, sp_cell cell)
{
    bool safe = sp_snake_board_is_free(board, cell) && !sp_board_is_near_head(board, cell);
    for (sp_dir dir = SP_DIR_UP; safe && dir <= SP_DIR_LEFT; dir++) {
        const sp_cell next = sp_snake_board_next(board, cell, dir);
        safe = sp_board_is_open(board, next) &&
               !sp_item_has(sp_board_item_at(board, next), SP_ITEM_KILLS | SP_ITEM_WARNS);
    }
    return safe;
}

static void place(sp_snake_game *game)
{
    const sp_snake_board *board = &game->board;
    if (game->tick % PERIOD != 0 || sp_board_is_tight(board)) {
        return;
    }
    sp_rng *rng = &SP_MEMORY(game, &SP_RULE_ICE)->rng;
    const sp_cell near = sp_snake_board_food_count(board) > 0 ? sp_snake_board_food(board, 0)
                                                              : sp_game_any_head(game, rng);
    const int rows = SHORT_SIDE + (int)sp_rng_below(rng, LONG_SIDE - SHORT_SIDE + 1);
    const int cols =
        SHORT_SIDE + LONG_SIDE - rows + (int)sp_rng_below(rng, 2) * (rows > SHORT_SIDE);
    sp_cell centre;
    if (!sp_game_guess_cell(game, rng, near, FROM_FOOD, (sp_cell_filter){0}, &centre)) {
        return;
    }
    for (int i = 0; i < rows * cols; i++) {
        const sp_cell cell =
            sp_board_offset(board, centre, i / cols - rows / 2, i % cols - cols / 2);
        if (can_freeze(board, cell)) {
            sp_game_spawn(game, (sp_snake_item){.kind = &SP_ICE, .cell = cell, .timer = LIFETIME});
        }
    }
}

const sp_rule SP_RULE_ICE = {
    .about = {.name = "ice",
              .title = "Ice",
              .summary =
                  "Patches of ice come and go. You cannot turn on them, so choose your line early.",
              .revision = 1,
              .kinds = (const sp_item_kind *const[]){&SP_ICE, NULL}},
    .steer = sp_ice_steer,
    .plan = plan,
    .act = act,
    .place = place,
};
