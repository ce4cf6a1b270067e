#include "report/trace.h"

#include "match/moves.h"
#include "report/output.h"
#include "store/json_list.h"

const char *trace_state(const sp_snake_game *game, bool held)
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

static json_t *cells_json(const sp_snake_board *board, size_t count,
                          sp_cell (*cell_at)(const sp_snake_board *board, size_t index))
{
    json_t *cells = json_array();
    for (size_t i = 0; i < count; i++) {
        cells = json_list_add(cells, cell_json(cell_at(board, i)));
    }
    return cells;
}

static json_t *pair_json(sp_cell a, sp_cell b)
{
    return json_pack("[oo]", cell_json(a), cell_json(b));
}

static json_t *portals_json(const sp_snake_board *board)
{
    json_t *pairs = json_array();
    for (size_t i = 0; i < sp_snake_board_portal_count(board); i++) {
        const sp_snake_portal portal = sp_snake_board_portal(board, i);
        pairs = json_list_add(pairs, pair_json(portal.ends[0], portal.ends[1]));
    }
    for (size_t i = 0; i < sp_snake_board_food_count(board); i++) {
        const sp_cell apple = sp_snake_board_food(board, i);
        const sp_cell twin = sp_snake_board_food_exit(board, i);
        /* Only one apple of a pair comes first in reading order, and a lone one never does. */
        if (apple.row < twin.row || (apple.row == twin.row && apple.col < twin.col)) {
            pairs = json_list_add(pairs, pair_json(apple, twin));
        }
    }
    return pairs;
}

static json_t *snakes_json(const sp_snake_game *game)
{
    json_t *snakes = json_array();
    for (size_t i = 0; i < sp_snake_count(game); i++) {
        const sp_snake_info snake = sp_snake_get_info(game, i);
        const char dir[] = {move_letter(snake.dir), '\0'};
        snakes =
            json_list_add(snakes, json_pack("{so ss sI sI sb}", "head", cell_json(snake.head),
                                            "dir", dir, "length", (json_int_t)snake.length, "score",
                                            (json_int_t)snake.score, "alive", snake.alive));
    }
    return snakes;
}

static json_t *game_json(const sp_snake_game *game, bool held)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    return json_pack("{sI ss si si so so so so so}", "tick", (json_int_t)sp_snake_get_tick(game),
                     "state", trace_state(game, held), "width", (int)sp_snake_board_width(board),
                     "height", (int)sp_snake_board_height(board), "food",
                     cells_json(board, sp_snake_board_food_count(board), sp_snake_board_food),
                     "snakes", snakes_json(game), "walls",
                     cells_json(board, sp_snake_board_wall_count(board), sp_snake_board_wall),
                     "portals", portals_json(board), "poison",
                     cells_json(board, sp_snake_board_poison_count(board), sp_snake_board_poison));
}

static json_t *scoreboard_json(const snake_match *m)
{
    json_t *wins = json_array();
    for (size_t i = 0; i < sp_snake_count(m->game); i++) {
        wins = json_list_add(wins, json_integer(m->wins[i]));
    }
    return json_pack("{si so so}", "round", m->round + 1, "wins", wins, "winner",
                     m->winner == MATCH_NOBODY ? json_null() : json_integer(m->winner));
}

static json_t *campaign_json(const snake_match *m)
{
    return json_pack("{si si si si sI}", "round", m->round + 1, "lives", m->lives, "stage",
                     m->stage + 1, "stages", (int)m->setup.level_count, "goal",
                     (json_int_t)match_goal(m));
}

static json_t *sprint_json(const snake_match *m)
{
    json_t *splits = json_array();
    for (int i = 0; i < m->split_count; i++) {
        splits = json_list_add(splits, json_integer((json_int_t)m->splits[i]));
    }
    return json_pack("{sI so}", "goal", (json_int_t)match_goal(m), "splits", splits);
}

/* Moves the keys of `more` into `line`. If either is NULL it frees both and returns NULL. */
static json_t *merge(json_t *line, json_t *more)
{
    if (json_object_update(line, more) != 0) {
        json_decref(line);
        line = NULL;
    }
    json_decref(more);
    return line;
}

json_t *trace_line(const snake_match *m, bool held)
{
    json_t *line = game_json(m->game, held);
    if (sp_snake_count(m->game) > 1) {
        line = merge(line, scoreboard_json(m));
    }
    if (snake_setup_format(&m->setup) == FORMAT_CAMPAIGN) {
        line = merge(line, campaign_json(m));
    } else if (snake_setup_format(&m->setup) == FORMAT_SPRINT) {
        line = merge(line, sprint_json(m));
    }
    return line;
}

sp_status trace_write(FILE *out, const snake_match *m, sp_error *error)
{
    return output_json(out, trace_line(m, false), error);
}
