/* After each apple the tail becomes the head. */
#include "snake/changes.h"

/* Returns the way on from the tail: the move that leads to it from the segment before. */
static sp_dir way_out_of_tail(const sp_snake_game *game, size_t snake)
{
    const sp_snake_board *board = &game->board;
    const sp_body *body = &board->bodies[snake];
    const sp_cell tail = sp_body_tail(body);
    const sp_cell before = sp_deque_at(&body->order, sp_body_length(body) - 2);
    const sp_dir back = sp_dir_opposite(game->snakes[snake].dir);
    sp_dir open = SP_DIR_NONE;
    for (unsigned quarters = 0; quarters < 4; quarters++) {
        const sp_dir dir = sp_dir_turn(back, quarters);
        if (sp_cell_equal(sp_snake_board_next(board, before, dir), tail)) {
            return dir;
        }
        if (open == SP_DIR_NONE &&
            sp_snake_board_is_free(board, sp_snake_board_next(board, tail, dir))) {
            open = dir;
        }
    }
    return open != SP_DIR_NONE ? open : back; /* The snake was teleported between the two. */
}

static sp_needs plan(const sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    return (sp_needs){.changes = game->board.body_count};
}

/* A twin turns with its seat, or one set of keys could no longer steer both. */
static void react(sp_snake_game *game, const sp_move *moves)
{
    (void)moves;
    for (size_t i = 0; i < game->board.body_count; i++) {
        if (sp_body_length(&game->board.bodies[i]) > 1 &&
            sp_game_seat_meals(game, game->snakes[i].seat) > 0) {
            sp_game_turn_round(game, i, way_out_of_tail(game, i));
        }
    }
}

const sp_rule SP_RULE_FLIP = {
    .about = {.name = "flip",
              .title = "Flip",
              .summary = "After each apple your tail becomes your head. Mind where you leave it.",
              .revision = 1},
    .steady = true,
    .plan = plan,
    .react = react,
};
