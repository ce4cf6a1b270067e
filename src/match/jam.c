#include "match/jam.h"

#include "base/macros.h"
#include "snake/cell.h"

static bool is_wall(const sp_snake_board *board, sp_cell cell)
{
    return !sp_snake_board_contains(board, cell) || sp_snake_board_has_wall(board, cell);
}

/* A push along a line needs floor on both sides: for the head, and for the crate. */
static bool is_pinned(const sp_snake_board *board, sp_cell cell, sp_dir line)
{
    return is_wall(board, sp_snake_board_next(board, cell, line)) ||
           is_wall(board, sp_snake_board_next(board, cell, sp_dir_opposite(line)));
}

/* Returns whether a crate that is pushed only this way meets no mark, and never leaves the wall. */
static bool is_dead_end(const sp_snake_board *board, sp_cell crate, sp_dir way)
{
    sp_cell cell = crate;
    do {
        sp_snake_item item;
        if (!is_pinned(board, cell, sp_dir_turn(way, 1)) ||
            (sp_snake_board_item_at(board, cell, &item) &&
             (item.kind->traits & SP_ITEM_TARGET) != 0)) {
            return false;
        }
        cell = sp_snake_board_next(board, cell, way);
    } while (!is_wall(board, cell) && !sp_cell_equal(cell, crate));
    return true;
}

static bool is_jammed(const sp_snake_board *board, sp_cell crate)
{
    return (is_pinned(board, crate, SP_DIR_UP) && is_pinned(board, crate, SP_DIR_LEFT)) ||
           (is_dead_end(board, crate, SP_DIR_UP) && is_dead_end(board, crate, SP_DIR_DOWN)) ||
           (is_dead_end(board, crate, SP_DIR_LEFT) && is_dead_end(board, crate, SP_DIR_RIGHT));
}

/* Rules, served food, portals and rivals each make ways that this file does not follow. */
static bool is_simple(const sp_level_settings *stage, const sp_snake_game *game)
{
    return (stage->goal.kind == SP_GOAL_EAT || stage->goal.kind == SP_GOAL_EXIT) &&
           sp_snake_get_rules(game) == 0 && sp_snake_get_config(game).foods == 0 &&
           sp_snake_count(game) == 1 && sp_snake_board_portal_count(sp_snake_get_board(game)) == 0;
}

bool jam_has_lost_stage(const sp_level_settings *stage, const sp_snake_game *game)
{
    if (sp_snake_get_tick(game) == 0 || !is_simple(stage, game)) {
        return false;
    }
    const sp_snake_board *board = sp_snake_get_board(game);
    int64_t apples = sp_snake_get_info(game, 0).score;
    int64_t crates = 0;
    int64_t jammed = 0;
    int64_t marks = 0;
    for (size_t i = 0; i < sp_snake_board_item_count(board); i++) {
        const sp_snake_item item = sp_snake_board_item(board, i);
        const unsigned traits = item.kind->traits;
        if ((traits & SP_ITEM_WINS) != 0) {
            return false;
        }
        apples += (traits & SP_ITEM_FEEDS) != 0;
        marks += (traits & SP_ITEM_TARGET) != 0;
        crates += (traits & SP_ITEM_PUSHED) != 0;
        jammed += (traits & SP_ITEM_PUSHED) != 0 && is_jammed(board, item.cell);
    }
    const int64_t usable = crates - jammed;
    return usable < MIN(crates, marks) && apples + usable < stage->goal.amount;
}
