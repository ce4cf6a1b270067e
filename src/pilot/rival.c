/* A computer snake that takes the empty cell nearest to the food. */
#include "pilot/rival.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "snake/cell.h"

struct rival {
    sp_dir choice;
};

rival *rival_create(sp_error *error)
{
    rival *r = sp_alloc(1, sizeof *r);
    if (r == NULL) {
        sp_fail_memory(error);
    }
    return r;
}

void rival_destroy(rival *r)
{
    sp_free(r);
}

sp_dir rival_choose(rival *r, const sp_snake_game *game, size_t snake, rival_strength strength)
{
    (void)strength;
    const sp_snake_board *board = sp_snake_get_board(game);
    const sp_snake_info me = sp_snake_get_info(game, snake);
    const sp_cell food =
        sp_snake_board_food_count(board) > 0 ? sp_snake_board_food(board, 0) : me.head;
    int64_t least = INT64_MAX;
    r->choice = me.dir;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        const sp_cell to = sp_cell_step(me.head, dir);
        const int64_t gap = llabs((int64_t)to.row - food.row) + llabs((int64_t)to.col - food.col);
        if (sp_snake_board_contains(board, to) && !sp_snake_board_has_body(board, to) &&
            gap < least) {
            least = gap;
            r->choice = dir;
        }
    }
    return r->choice;
}
