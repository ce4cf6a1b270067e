#include "report/trace.h"

#include "match/moves.h"
#include "match/objectives.h"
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

/* Moves the keys of `more` into `object`. If either is NULL it frees both and returns NULL. */
static json_t *merge(json_t *object, json_t *more)
{
    if (json_object_update(object, more) != 0) {
        json_decref(object);
        object = NULL;
    }
    json_decref(more);
    return object;
}

static json_t *body_json(const sp_snake_game *game, size_t snake)
{
    const size_t length = sp_snake_get_info(game, snake).length;
    json_t *cells = json_array();
    for (size_t i = 0; i < length; i++) {
        cells = json_list_add(cells, cell_json(sp_snake_get_segment(game, snake, i)));
    }
    return json_pack("{so}", "body", cells);
}

static json_t *dir_json(sp_dir dir)
{
    const char letter = move_letter(dir);
    return json_stringn(&letter, 1);
}

/* A key whose value is 0 does not apply, and is left out. */
static json_t *with_detail(json_t *object, const char *key, json_int_t value)
{
    return value != 0 ? merge(object, json_pack("{sI}", key, value)) : object;
}

static json_t *with_gauges(json_t *object, const sp_snake_game *game, size_t snake)
{
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    const size_t count = sp_snake_get_gauges(game, snake, gauges);
    if (count == 0) {
        return object;
    }
    json_t *list = json_array();
    for (const sp_snake_gauge *gauge = gauges; gauge < gauges + count; gauge++) {
        json_t *json = json_pack("{ss sI sI}", "name", gauge->name, "left", (json_int_t)gauge->left,
                                 "full", (json_int_t)gauge->full);
        list = json_list_add(list, with_detail(json, "number", gauge->number));
    }
    return merge(object, json_pack("{so}", "gauges", list));
}

static json_t *snake_json(sp_snake_info snake)
{
    return json_pack("{so so sI sI sb sI ss?}", "head", cell_json(snake.head), "dir",
                     dir_json(snake.dir), "length", (json_int_t)snake.length, "score",
                     (json_int_t)snake.score, "alive", snake.alive, "points",
                     (json_int_t)snake.points, "crash",
                     snake.cause != NULL ? snake.cause->name : NULL);
}

static json_t *snakes_json(const sp_snake_game *game, bool bodies)
{
    json_t *snakes = json_array();
    for (size_t i = 0; i < sp_snake_count_all(game); i++) {
        json_t *snake = with_gauges(snake_json(sp_snake_get_info(game, i)), game, i);
        snakes = json_list_add(snakes, bodies ? merge(snake, body_json(game, i)) : snake);
    }
    return snakes;
}

static json_t *rules_json(sp_snake_rules rules)
{
    json_t *names = json_array();
    for (; rules != 0; rules &= rules - 1) {
        names = json_list_add(names, json_string(sp_snake_rules_first(rules)->name));
    }
    return names;
}

static json_t *sides_json(unsigned sides)
{
    json_t *letters = json_array();
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        if ((sides >> dir & 1U) != 0) {
            letters = json_list_add(letters, dir_json(dir));
        }
    }
    return letters;
}

static json_t *item_json(sp_snake_item item)
{
    json_t *json = json_pack("{sI ss so}", "id", (json_int_t)item.id, "kind", item.kind->name,
                             "cell", cell_json(item.cell));
    json = with_detail(json, "timer", item.timer);
    json = with_detail(json, "partner", (json_int_t)item.partner);
    json = with_detail(json, "blast", item.kind->blast);
    json = with_detail(json, "number", item.number);
    if (item.dir != SP_DIR_NONE) {
        json = merge(json, json_pack("{so}", "dir", dir_json(item.dir)));
    }
    if (item.shut != 0) {
        json = merge(json, json_pack("{so}", "shut", sides_json(item.shut)));
    }
    return item.owner != 0 ? merge(json, json_pack("{si}", "owner", item.owner - 1)) : json;
}

static json_t *items_json(const sp_snake_board *board)
{
    json_t *items = json_array();
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        items = json_list_add(items, item_json(sp_snake_board_item(board, i)));
    }
    return items;
}

static json_t *game_json(const sp_snake_game *game, bool held, bool bodies, bool walls)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    return json_pack(
        "{sI ss si si so so so so so}", "tick", (json_int_t)sp_snake_get_tick(game), "state",
        trace_state(game, held), "width", (int)sp_snake_board_width(board), "height",
        (int)sp_snake_board_height(board), "food",
        cells_json(board, sp_snake_board_food_count(board), sp_snake_board_food), "snakes",
        snakes_json(game, bodies), "walls",
        cells_json(board, walls ? sp_snake_board_wall_count(board) : 0, sp_snake_board_wall),
        "portals", portals_json(board), "poison",
        cells_json(board, sp_snake_board_poison_count(board), sp_snake_board_poison));
}

static json_t *rules_and_items_json(const sp_snake_game *game)
{
    return json_pack("{sb so so}", "wrap", sp_snake_get_config(game).wrap, "rules",
                     rules_json(sp_snake_get_rules(game)), "items",
                     items_json(sp_snake_get_board(game)));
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

static json_t *stages_json(const snake_match *m)
{
    return json_pack("{si si si si sI}", "round", m->round + 1, "lives", m->lives, "stage",
                     m->stage + 1, "stages", (int)m->setup.level_count, "goal",
                     (json_int_t)match_goal(m));
}

static json_t *splits_json(const snake_match *m)
{
    json_t *splits = json_array();
    for (int i = 0; i < m->split_count; i++) {
        splits = json_list_add(splits, json_integer((json_int_t)m->splits[i]));
    }
    return json_pack("{sI so}", "goal", (json_int_t)match_goal(m), "splits", splits);
}

static json_t *objectives_json(const snake_match *m)
{
    static const char *const STATES[] = {
        [OBJECTIVE_OPEN] = "open", [OBJECTIVE_MET] = "met", [OBJECTIVE_FAILED] = "failed"};
    json_t *list = json_array();
    for (int i = 0; i < objective_count(match_level(m)); i++) {
        const objective o = objective_of(m, i);
        list = json_list_add(list, json_pack("{ss ss sI sI}", "words",
                                             objective_words(match_level(m), i).text, "state",
                                             STATES[o.state], "count", (json_int_t)o.count,
                                             "target", (json_int_t)o.target));
    }
    const sp_level_settings *stage = snake_setup_stage(&m->setup);
    return json_pack("{ss sI si so}", "id", stage->id, "time_limit",
                     (json_int_t)stage_last_tick(stage), "stars", (int)objective_stars(m),
                     "objectives", list);
}

static json_t *puzzle_json(const sp_snake_level *puzzle)
{
    const sp_level_settings *settings = sp_snake_level_get_settings(puzzle);
    return with_detail(json_pack("{ss}", "id", settings->id), "par", settings->par);
}

/* Adds to a game's line what its format, rules and items have to say. */
static json_t *with_match(json_t *line, const snake_match *m)
{
    if (snake_setup_stage(&m->setup) != NULL) {
        line = merge(line, objectives_json(m));
    } else if (snake_setup_puzzle(&m->setup) != NULL) {
        line = merge(line, puzzle_json(match_level(m)));
    } else if (sp_snake_count(m->game) > 1) {
        line = merge(line, scoreboard_json(m));
        line = with_detail(line, "goal", m->setup.first_to);
        line = with_detail(line, "time_limit", (json_int_t)sp_snake_get_config(m->game).time_limit);
    }
    if (m->format->has_stages) {
        line = merge(line, stages_json(m));
    }
    if (m->format->has_splits) {
        line = merge(line, splits_json(m));
    }
    return merge(line, rules_and_items_json(m->game));
}

json_t *trace_line(const snake_match *m, bool held, bool bodies)
{
    return with_match(game_json(m->game, held, bodies, true), m);
}

json_t *trace_outline(const snake_match *m)
{
    return with_match(game_json(m->game, false, false, false), m);
}

sp_status trace_write(FILE *out, const snake_match *m, bool bodies, sp_error *error)
{
    return output_json(out, trace_line(m, false, bodies), error);
}
