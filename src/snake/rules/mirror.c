/* A twin makes the player's moves turned half round, on the far side of the board. */
#include "base/fail.h"
#include "snake/changes.h"

enum {
    PLAYER = 0,
    TWIN = 1,
    RUN_UP = 3 /* The open cells that a twin should have ahead of it at the start. */
};

static int open_run(const sp_snake_board *board, sp_cell cell, sp_dir dir)
{
    int run = 0;
    for (; run < RUN_UP; run++) {
        cell = sp_snake_board_next(board, cell, dir);
        if (!sp_snake_board_is_free(board, cell)) {
            break;
        }
    }
    return run;
}

/* Finds the free cell nearest to `ideal` with `run` open cells ahead, and room to the player. */
static bool find_start(const sp_snake_board *board, sp_cell ideal, sp_dir dir, int run,
                       sp_cell *start)
{
    const sp_cell player = sp_body_head(&board->bodies[PLAYER]);
    const int farthest =
        MIN(board->width, SP_LEVEL_MAX_SIDE) + MIN(board->height, SP_LEVEL_MAX_SIDE);
    for (int distance = 0; distance <= farthest; distance++) {
        for (int i = 0; i <= 4 * distance + 1; i++) {
            const int rows = i / 2 - distance;
            const int cols = (distance - MAX(rows, -rows)) * (i % 2 == 0 ? -1 : 1);
            *start = sp_board_offset(board, ideal, rows, cols);
            if (sp_snake_board_is_free(board, *start) && open_run(board, *start, dir) >= run &&
                (run == 0 || sp_board_distance(board, *start, player) > 2)) {
                return true;
            }
        }
    }
    return false;
}

/* The twin starts opposite the player, or as near to that as walls and the player allow. */
static sp_status start(sp_snake_game *game, sp_error *error)
{
    const sp_snake_board *board = &game->board;
    const sp_cell player = sp_body_head(&board->bodies[PLAYER]);
    const sp_cell opposite = {board->height - 1 - player.row, board->width - 1 - player.col};
    const sp_dir dir = sp_dir_opposite(game->snakes[PLAYER].dir);
    sp_cell cell;
    for (int run = open_run(board, player, game->snakes[PLAYER].dir); run >= 0; run--) {
        if (find_start(board, opposite, dir, run, &cell)) {
            return sp_game_add_snake(game, PLAYER, cell, dir) ? SP_OK : sp_fail_memory(error);
        }
    }
    return sp_fail(error, SP_ERR_INVALID, "the maze has no room for a twin");
}

static void steer(const sp_snake_game *game, sp_dir *commands)
{
    commands[TWIN] = sp_dir_opposite(sp_game_steer(game, PLAYER, commands[PLAYER]).dir);
}

/* Both grow on either's apple, so that they stay alike. */
static void aim(const sp_snake_game *game, sp_move *moves)
{
    (void)game;
    const bool meal =
        (moves[PLAYER].going && moves[PLAYER].eating) || (moves[TWIN].going && moves[TWIN].eating);
    moves[PLAYER].fed |= meal;
    moves[TWIN].fed |= meal;
}

const sp_rule SP_RULE_MIRROR = {
    .about = {.name = "mirror",
              .title = "Mirror",
              .summary =
                  "A twin makes your moves turned half round. It eats for you, and crashes too.",
              .revision = 1,
              .traits = SP_RULE_ADDS_TWIN},
    .steady = true,
    .start = start,
    .steer = steer,
    .aim = aim,
};
