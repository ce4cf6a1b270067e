/* Takes the shortest way along the lanes to the food. */
#include "pilot/tree.h"

#include "base/alloc.h"
#include "base/macros.h"
#include "snake/cell.h"

struct tree {
    int32_t width, height;
    int32_t *free_at, *time, *queue;
    sp_dir *came, *plan;
    size_t count, next;
};

tree *tree_create(int32_t width, int32_t height)
{
    tree *t = sp_alloc(1, sizeof *t);
    if (t == NULL) {
        return NULL;
    }
    const size_t area = (size_t)width * (size_t)height;
    t->width = width;
    t->height = height;
    t->free_at = sp_alloc(3 * area, sizeof *t->free_at);
    t->came = sp_alloc(2 * area, sizeof *t->came);
    if (t->free_at == NULL || t->came == NULL) {
        tree_destroy(t);
        return NULL;
    }
    t->time = t->free_at + area;
    t->queue = t->time + area;
    t->plan = t->came + area;
    return t;
}

void tree_destroy(tree *t)
{
    if (t != NULL) {
        sp_free(t->free_at);
        sp_free(t->came);
        sp_free(t);
    }
}

bool tree_adopt(tree *t, const sp_snake_game *game)
{
    t->count = t->next = 0;
    for (size_t i = 1; i < sp_snake_get_info(game, 0).length; i++) {
        const sp_cell from = sp_snake_get_segment(game, 0, i);
        const sp_cell to = sp_snake_get_segment(game, 0, i - 1);
        bool found = false;
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            found |= tree_lane_allows(from, dir) && sp_cell_equal(sp_cell_step(from, dir), to);
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

static int32_t index_of(const tree *t, sp_cell cell)
{
    return cell.row * t->width + cell.col;
}

static void replan(tree *t, const sp_snake_game *game)
{
    const sp_snake_info info = sp_snake_get_info(game, 0);
    const sp_snake_board *board = sp_snake_get_board(game);
    memset(t->free_at, 0, 2 * (size_t)(t->width * t->height) * sizeof *t->free_at);
    for (size_t i = 0; i < info.length; i++) {
        t->free_at[index_of(t, sp_snake_get_segment(game, 0, i))] = (int32_t)(info.length - i);
    }
    int32_t goal = -1;
    if (sp_snake_board_food_count(board) > 0) {
        goal = index_of(t, sp_snake_board_food(board, 0));
        t->free_at[goal]++;
    }
    int32_t end = 0;
    t->queue[end++] = index_of(t, info.head);
    t->time[t->queue[0]] = 1;
    for (int32_t i = 0; i < end; i++) {
        const int32_t at = t->queue[i];
        const sp_cell from = {at / t->width, at % t->width};
        for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
            const sp_cell to = sp_cell_step(from, dir);
            const int32_t n = index_of(t, to);
            if (tree_lane_allows(from, dir) && to.row >= 0 && to.row < t->height && to.col >= 0 &&
                to.col < t->width && t->time[n] == 0 && t->free_at[n] <= t->time[at]) {
                t->time[n] = t->time[at] + 1;
                t->came[n] = dir;
                t->queue[end++] = n;
            }
        }
    }
    if (goal < 0 || t->time[goal] < 2) {
        goal = t->queue[MIN(1, end - 1)];
    }
    t->next = 0;
    t->count = (size_t)t->time[goal] - 1;
    for (size_t i = t->count; i-- > 0;) {
        t->plan[i] = t->came[goal];
        goal -= index_of(t, sp_dir_delta(t->plan[i]));
    }
}

sp_dir tree_choose(tree *t, const sp_snake_game *game)
{
    if (t->next == t->count) {
        replan(t, game);
    }
    return t->count == 0 ? sp_snake_get_info(game, 0).dir : t->plan[t->next++];
}

size_t tree_plan(const tree *t, sp_dir *moves, size_t capacity)
{
    const size_t count = t->next == 0 ? 0 : MIN(capacity, t->count - t->next + 1);
    for (size_t i = 0; i < count; i++) {
        moves[i] = t->plan[t->next - 1 + i];
    }
    return count;
}
