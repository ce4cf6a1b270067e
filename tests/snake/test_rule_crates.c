/* Push a crate on to a mark for the apple. */
#include "support/rule_games.h"

/* Goes round the crate without touching it, and pushes it one cell. */
static void push(sp_snake_game *game, sp_dir dir)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_cell crate = game_item(game, "crate").cell;
    const sp_cell behind = sp_cell_step(crate, sp_dir_opposite(dir));
    while (!sp_cell_equal(game_head(game), behind)) {
        const sp_dir back = sp_dir_opposite(sp_snake_get_info(game, 0).dir);
        sp_dir best = SP_DIR_NONE;
        int64_t least = INT64_MAX;
        for (sp_dir way = SP_DIR_UP; way <= SP_DIR_LEFT; way++) {
            const sp_cell to = sp_cell_step(game_head(game), way);
            const int64_t distance = sp_board_distance(board, to, behind);
            if (way != back && sp_board_contains(board, to) && !sp_cell_equal(to, crate) &&
                distance < least) {
                least = distance;
                best = way;
            }
        }
        require(sp_snake_move(game, best) >= 0 && sp_snake_get_tick(game) < 500);
    }
    require(sp_snake_move(game, dir) >= 0);
}

START_TEST(a_crate_on_its_mark_is_an_apple)
{
    for (uint64_t seed = 1; seed <= 10; seed++) {
        sp_snake_game *game = rule_game("crates", seed);
        const sp_cell mark = game_item(game, "mark").cell;
        ck_assert(game_count_items(game, "crate") == 1 && game_count_items(game, "apple") == 0);
        while (game_count_items(game, "crate") > 0) {
            const sp_cell crate = game_item(game, "crate").cell;
            const sp_dir along = crate.col < mark.col ? SP_DIR_RIGHT : SP_DIR_LEFT;
            const sp_dir down = crate.row < mark.row ? SP_DIR_DOWN : SP_DIR_UP;
            push(game, crate.col != mark.col ? along : down);
        }
        ck_assert(sp_cell_equal(game_food(game), mark) && game_count_items(game, "mark") == 0);
        game_eat_until(game, 1);
        ck_assert(game_count_items(game, "crate") == 1 && game_count_items(game, "mark") == 1);
        sp_snake_destroy(game);
    }
}

START_TEST(a_crate_against_the_edge_is_replaced)
{
    sp_snake_game *game = rule_game("crates", 1);
    const sp_snake_item first = game_item(game, "crate");
    const sp_cell mark = game_item(game, "mark").cell;
    ck_assert(mark.row > 0 && mark.row < 13);
    while (game_item(game, "crate").id == first.id) {
        push(game, first.cell.row < mark.row ? SP_DIR_UP : SP_DIR_DOWN);
    }
    ck_assert(sp_snake_get_info(game, 0).alive && sp_snake_get_info(game, 0).score == 0);
    ck_assert(game_count_items(game, "crate") == 1 && game_count_items(game, "mark") == 1);
    sp_snake_destroy(game);
}

SUITE(a_crate_on_its_mark_is_an_apple, a_crate_against_the_edge_is_replaced)
