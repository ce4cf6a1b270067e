#include "support/snake_games.h"

#include "match/moves.h"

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

sp_snake_game *game_in_maze(sp_snake_config config, const char *picture, const sp_cell *food,
                            size_t count)
{
    sp_snake_level *level = sp_snake_level_parse(picture, strlen(picture), "maze", NULL);
    require(level != NULL);
    config.level = level;
    sp_snake_game *game =
        food != NULL ? game_with_list(config, food, count) : game_with_seed(config, config.seed);
    sp_snake_level_destroy(level);
    return game;
}

game_events game_ticks(sp_snake_game *game, const char *ticks)
{
    game_events events = {0};
    while (*ticks != '\0') {
        sp_dir commands[SP_SNAKE_MAX_SNAKES] = {0};
        for (size_t i = 0; i < sp_snake_count(game); i++) {
            move_reader reader = {0};
            require(move_read(&reader, *ticks++, &commands[i], NULL) == SP_OK &&
                    commands[i] != SP_DIR_NONE);
        }
        require(sp_snake_step(game, commands, events.of) == SP_OK);
        ticks += *ticks == ' ';
    }
    return events;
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

static bool list_equal(const sp_snake_board *a, const sp_snake_board *b,
                       size_t (*count)(const sp_snake_board *),
                       sp_cell (*item)(const sp_snake_board *, size_t))
{
    bool same = count(a) == count(b);
    for (size_t i = 0; same && i < count(a); i++) {
        same = sp_cell_equal(item(a, i), item(b, i));
    }
    return same;
}

static bool board_equal(const sp_snake_board *a, const sp_snake_board *b)
{
    return list_equal(a, b, sp_snake_board_food_count, sp_snake_board_food) &&
           list_equal(a, b, sp_snake_board_food_count, sp_snake_board_food_exit) &&
           list_equal(a, b, sp_snake_board_wall_count, sp_snake_board_wall) &&
           list_equal(a, b, sp_snake_board_poison_count, sp_snake_board_poison) &&
           list_equal(a, b, sp_snake_board_candidate_count, sp_snake_board_candidate);
}

static bool snake_equal(const sp_snake_game *a, size_t in_a, const sp_snake_game *b, size_t in_b)
{
    const sp_snake_info one = sp_snake_get_info(a, in_a);
    const sp_snake_info other = sp_snake_get_info(b, in_b);
    bool same = one.dir == other.dir && one.length == other.length && one.score == other.score &&
                one.alive == other.alive && sp_cell_equal(one.head, other.head);
    for (size_t i = 0; same && i < one.length; i++) {
        same = sp_cell_equal(sp_snake_get_segment(a, in_a, i), sp_snake_get_segment(b, in_b, i));
    }
    return same;
}

bool game_equal_reseated(const sp_snake_game *a, const sp_snake_game *b, const size_t *seats)
{
    const int winner = sp_snake_get_winner(a);
    bool same = sp_snake_get_state(a) == sp_snake_get_state(b) &&
                sp_snake_get_tick(a) == sp_snake_get_tick(b) &&
                sp_snake_count(a) == sp_snake_count(b) &&
                sp_snake_get_winner(b) == (winner < 0 ? winner : (int)seats[winner]);
    for (size_t i = 0; same && i < sp_snake_count(a) && i < SP_SNAKE_MAX_SNAKES; i++) {
        same = snake_equal(a, i, b, seats[i]);
    }
    return same && board_equal(sp_snake_get_board(a), sp_snake_get_board(b));
}

bool game_equal(const sp_snake_game *a, const sp_snake_game *b)
{
    return game_equal_reseated(a, b, (const size_t[SP_SNAKE_MAX_SNAKES]){0, 1, 2, 3});
}
