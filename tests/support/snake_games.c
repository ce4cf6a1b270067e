#include "support/snake_games.h"

#include "record/moves.h"

static sp_snake_game *start(const sp_snake_config *config, sp_food_source food)
{
    sp_snake_game *game = sp_snake_create(config, food, NULL);
    require(game != NULL);
    return game;
}

sp_snake_game *game_with_list(sp_snake_config config, const sp_cell *food, size_t count)
{
    sp_food_source source;
    require(sp_food_list(&source, food, count, NULL) == SP_OK);
    return start(&config, source);
}

sp_snake_game *game_with_seed(sp_snake_config config, uint64_t seed)
{
    sp_food_source source;
    require(sp_food_random(&source, seed, NULL) == SP_OK);
    return start(&config, source);
}

int64_t game_play(sp_snake_game *game, const char *moves)
{
    move_reader reader = {0};
    int64_t result = SP_MOVE_INVALID;
    for (; *moves != '\0'; moves++) {
        sp_dir dir = SP_DIR_NONE;
        require(move_read(&reader, *moves, &dir, NULL) == SP_OK && dir != SP_DIR_NONE);
        result = sp_snake_move(game, dir);
    }
    return result;
}

/* The tour sweeps the rows to and fro, and keeps the first column for the way back up. */
sp_dir game_tour(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_cell head = game_head(game);
    if (head.col == 0 && head.row > 0) {
        return SP_DIR_UP;
    }
    if (head.row % 2 == 0) {
        return head.col < sp_snake_board_width(board) - 1 ? SP_DIR_RIGHT : SP_DIR_DOWN;
    }
    return head.col > 1 || head.row == sp_snake_board_height(board) - 1 ? SP_DIR_LEFT : SP_DIR_DOWN;
}

sp_cell game_head(const sp_snake_game *game)
{
    return sp_snake_get_info(game, 0).head;
}

sp_cell game_food(const sp_snake_game *game)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    require(sp_snake_board_food_count(board) == 1);
    return sp_snake_board_food(board, 0);
}

static bool board_equal(const sp_snake_board *a, const sp_snake_board *b)
{
    bool same = sp_snake_board_food_count(a) == sp_snake_board_food_count(b) &&
                sp_snake_board_candidate_count(a) == sp_snake_board_candidate_count(b);
    for (size_t i = 0; same && i < sp_snake_board_food_count(a); i++) {
        same = sp_cell_equal(sp_snake_board_food(a, i), sp_snake_board_food(b, i));
    }
    for (size_t i = 0; same && i < sp_snake_board_candidate_count(a); i++) {
        same = sp_cell_equal(sp_snake_board_candidate(a, i), sp_snake_board_candidate(b, i));
    }
    return same;
}

bool game_equal(const sp_snake_game *a, const sp_snake_game *b)
{
    const sp_snake_info one = sp_snake_get_info(a, 0);
    const sp_snake_info other = sp_snake_get_info(b, 0);
    bool same = sp_snake_get_state(a) == sp_snake_get_state(b) &&
                sp_snake_get_tick(a) == sp_snake_get_tick(b) && one.dir == other.dir &&
                one.length == other.length && one.score == other.score;
    for (size_t i = 0; same && i < one.length; i++) {
        same = sp_cell_equal(sp_snake_get_segment(a, 0, i), sp_snake_get_segment(b, 0, i));
    }
    return same && board_equal(sp_snake_get_board(a), sp_snake_get_board(b));
}
