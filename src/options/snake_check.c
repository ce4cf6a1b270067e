/* Whether a set-up can be played, and if not, which flag is at fault. */
#include <inttypes.h>

#include "base/fail.h"
#include "base/text.h"
#include "options/snake_combine.h"

static sp_status check_seats(const snake_setup *setup, sp_error *error)
{
    const int snakes = snake_setup_snakes(setup);
    if (snakes >= 1 && snakes <= SP_SNAKE_MAX_SNAKES) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID,
                   "--players %d and --rivals %d make %d snakes: a game takes 1 to %d",
                   setup->players, setup->rivals, snakes, SP_SNAKE_MAX_SNAKES);
}

static sp_status check_room(const snake_setup *setup, uint64_t cells, sp_error *error)
{
    const int needed = snake_combine_fewest_cells(setup);
    const char *board = snake_setup_has_maze(setup) ? "--level" : "--size";
    if (cells >= (uint64_t)needed) {
        return SP_OK;
    }
    if (setup->mode == MODE_SPRINT) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--goal: --mode sprint to %d%s needs %d cells, and %s gives %" PRIu64,
                       setup->goal, setup->rules.length > 1 ? " with that --length" : "", needed,
                       board, cells);
    }
    return sp_fail(error, SP_ERR_INVALID, "%s: %d snakes need %d cells, and %s gives %" PRIu64,
                   snake_setup_snakes(setup) > 1 ? snake_combine_seat_flags(setup) : "--rules",
                   snake_combine_bodies(setup), needed, board, cells);
}

static sp_status check_cell(const sp_snake_config *rules, const char *flag, sp_cell cell,
                            sp_error *error)
{
    if (cell.row < rules->height && cell.col < rules->width) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID,
                   "%s: %" PRId32 ",%" PRId32 " is off the %" PRId32 "x%" PRId32
                   " board, which has rows 0 to %" PRId32 " and columns 0 to %" PRId32,
                   flag, cell.row, cell.col, rules->width, rules->height, rules->height - 1,
                   rules->width - 1);
}

static sp_status check_board(const snake_setup *setup, const sp_snake_config *board,
                             sp_error *error)
{
    const int32_t longest = snake_combine_longest_side(setup);
    if (MAX(board->width, board->height) > longest) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--size: %s takes sides of up to %" PRId32 ", not %" PRId32 "x%" PRId32
                       "; the nearest is %" PRId32 "x%" PRId32,
                       snake_combine_rule_flag(setup, SP_RULE_SEARCHES).text, longest, board->width,
                       board->height, MIN(board->width, longest), MIN(board->height, longest));
    }
    const int32_t shortest = snake_combine_shortest_side(setup);
    if (MIN(board->width, board->height) < shortest) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--size: %s make %d snakes, so each side is %" PRId32
                       " or more, not %" PRId32 "x%" PRId32,
                       snake_combine_seat_flags(setup), snake_setup_snakes(setup), shortest,
                       board->width, board->height);
    }
    sp_status status = check_room(setup, (uint64_t)board->width * (uint64_t)board->height, error);
    if (status == SP_OK && setup->has_start) {
        status = check_cell(board, "--start", setup->rules.start, error);
    }
    for (size_t i = 0; status == SP_OK && setup->food != NULL && i < setup->food_count; i++) {
        status = check_cell(board, "--food-at", setup->food[i], error);
    }
    return status;
}

static sp_status check_playable_as_stage(const snake_setup *setup, sp_error *error)
{
    const sp_level_settings *stage = snake_setup_stage(setup);
    if (stage->goal.kind == SP_GOAL_NONE) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--level: --mode %s needs a level with a goal; add a line such as "
                       "'goal eat 8' above its picture",
                       SNAKE_MODES[setup->mode].name);
    }
    for (size_t i = 0; i < stage->rival_count; i++) {
        if (snake_setup_rival(setup, i + 1) == COUNT_OF(SNAKE_RIVALS)) {
            return sp_fail(error, SP_ERR_INVALID, "--level: the rival '%s' is not %s, %s, %s or %s",
                           sp_quote(stage->rivals[i].name).text, SNAKE_RIVALS[0], SNAKE_RIVALS[1],
                           SNAKE_RIVALS[2], SNAKE_RIVALS[3]);
        }
    }
    return SP_OK;
}

static sp_status check_maze(const snake_setup *setup, const sp_snake_level *level, sp_error *error)
{
    const sp_snake_level_info maze = sp_snake_level_get_info(level);
    if (snake_setup_stage(setup) != NULL && check_playable_as_stage(setup, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    if (maze.starts < snake_setup_snakes(setup)) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--level: the maze has starts for %d, and %s make %d snakes; "
                       "draw a start for each, numbered from 1",
                       maze.starts, snake_combine_seat_flags(setup), snake_setup_snakes(setup));
    }
    return check_board(setup, &(sp_snake_config){.width = maze.width, .height = maze.height},
                       error);
}

static sp_status check_stage(const snake_setup *setup, sp_error *error)
{
    const int stages = snake_format_stages(snake_setup_format_spec(setup));
    if (stages == 0 || setup->stage < stages) {
        return SP_OK;
    }
    return sp_fail(error, SP_ERR_INVALID, "--stage: --mode %s has stages 1 to %d, not %d",
                   SNAKE_MODES[setup->mode].name, stages, setup->stage + 1);
}

sp_status snake_setup_check(const snake_setup *setup, sp_error *error)
{
    if (snake_combine_check(setup, error) != SP_OK || check_seats(setup, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    if (setup->mode == MODE_SPRINT && setup->food != NULL &&
        setup->food_count < (size_t)setup->goal) {
        return sp_fail(error, SP_ERR_INVALID,
                       "--food-at: --mode sprint needs %d apples to reach its --goal, not %zu",
                       setup->goal, setup->food_count);
    }
    if (!snake_setup_has_maze(setup)) {
        return check_board(setup, &setup->rules, error);
    }
    const sp_snake_level *maze = snake_setup_maze(setup, setup->stage);
    return maze != NULL ? check_maze(setup, maze, error) : check_stage(setup, error);
}

sp_status snake_setup_try(const snake_setup *setup, sp_error *error)
{
    if (snake_setup_check(setup, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    sp_error cause = {0};
    sp_snake_game *game = snake_setup_start(setup, &cause);
    if (game == NULL) {
        /* All that is left for the rules to refuse is a maze, or a cell that is taken. */
        return cause.status == SP_ERR_MEMORY
                   ? sp_fail_memory(error)
                   : sp_fail(error, cause.status, "%s%s%s: %s",
                             snake_setup_has_maze(setup) ? "--level" : "--rules",
                             setup->has_start ? ", --start" : "",
                             setup->food != NULL ? ", --food-at" : "", cause.message);
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    const uint64_t cells = sp_snake_board_free_count(board) + sp_snake_board_food_count(board) +
                           sp_snake_board_poison_count(board) + sp_snake_count_all(game);
    sp_snake_destroy(game);
    return check_room(setup, cells, error);
}
