#include "store/trace.h"

#include "record/moves.h"
#include "store/output.h"

static const char *state_name(const sp_snake_game *game, bool held)
{
    switch (sp_snake_get_state(game)) {
    case SP_SNAKE_OVER: return "over";
    case SP_SNAKE_WON: return "won";
    case SP_SNAKE_PLAYING: break;
    }
    if (sp_snake_get_tick(game) == 0) {
        return "ready";
    }
    return held ? "paused" : "playing";
}

static json_t *cell_json(sp_cell cell)
{
    return json_pack("[ii]", (int)cell.row, (int)cell.col);
}

static json_t *food_json(const sp_snake_board *board)
{
    json_t *food = json_array();
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        food = output_append(food, cell_json(sp_snake_board_food(board, i)));
    }
    return food;
}

static json_t *snakes_json(const sp_snake_game *game)
{
    json_t *snakes = json_array();
    for (size_t i = 0; i < sp_snake_count(game); i++) {
        const sp_snake_info snake = sp_snake_get_info(game, i);
        const char dir[] = {move_letter(snake.dir), '\0'};
        snakes =
            output_append(snakes, json_pack("{so ss sI sI sb}", "head", cell_json(snake.head),
                                            "dir", dir, "length", (json_int_t)snake.length, "score",
                                            (json_int_t)snake.score, "alive", snake.alive));
    }
    return snakes;
}

sp_status trace_write(FILE *out, const sp_snake_game *game, bool held, sp_error *error)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    json_t *line = json_pack(
        "{sI ss si si so so}", "tick", (json_int_t)sp_snake_get_tick(game), "state",
        state_name(game, held), "width", (int)sp_snake_board_width(board), "height",
        (int)sp_snake_board_height(board), "food", food_json(board), "snakes", snakes_json(game));
    return output_json(out, line, error);
}
