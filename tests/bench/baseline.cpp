/*
 * Written to be quick without ceasing to be the usual answer: a cell is one integer, with the
 * standard hash, and a step is one erasure and one insertion that doubles as the collision test.
 */
#include "bench/baseline.h"

#include <deque>
#include <unordered_set>

namespace
{

uint64_t pack(sp_cell cell)
{
    return uint64_t{static_cast<uint32_t>(cell.row)} << 32 | static_cast<uint32_t>(cell.col);
}

int32_t wrapped(int32_t value, int32_t size)
{
    if (value < 0) {
        return size - 1;
    }
    return value == size ? 0 : value;
}

} // namespace

struct baseline_body {
    /* Returns false for a crash, after which the body is of no further use. */
    bool advance(sp_cell cell, bool growing)
    {
        if (!growing) {
            cells.erase(pack(order.back()));
            order.pop_back();
        }
        order.push_front(cell);
        return cells.insert(pack(cell)).second;
    }

    sp_cell head() const
    {
        return order.front();
    }

    bool holds(sp_cell cell) const
    {
        return cells.count(pack(cell)) != 0;
    }

  private:
    std::deque<sp_cell> order;
    std::unordered_set<uint64_t> cells;
};

struct baseline_game {
    int32_t width;
    int32_t height;
    const sp_cell *food;
    size_t food_count;
    size_t score = 0;
    bool over = false;
    baseline_body body = {};
};

baseline_body *baseline_body_create(const sp_cell *cells, size_t length)
{
    auto *body = new baseline_body;
    for (size_t i = 0; i < length; i++) {
        body->advance(cells[i], true);
    }
    return body;
}

void baseline_body_destroy(baseline_body *body)
{
    delete body;
}

bool baseline_body_holds(const baseline_body *body, sp_cell cell)
{
    return body->holds(cell);
}

size_t baseline_body_follow(baseline_body *body, const sp_cell *cells, size_t count)
{
    size_t taken = 0;
    while (taken < count && body->advance(cells[taken], false)) {
        taken++;
    }
    return taken;
}

baseline_game *baseline_game_create(int32_t width, int32_t height, sp_cell start,
                                    const sp_cell *food, size_t food_count)
{
    auto *game = new baseline_game{width, height, food, food_count};
    game->body.advance(start, true);
    return game;
}

void baseline_game_destroy(baseline_game *game)
{
    delete game;
}

bool baseline_game_holds(const baseline_game *game, sp_cell cell)
{
    return game->body.holds(cell);
}

int64_t baseline_game_move(baseline_game *game, sp_dir dir)
{
    static const sp_cell DELTAS[] = {{0, 0}, {-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    if (game->over) {
        return SP_MOVE_GAME_OVER;
    }
    const sp_cell head = game->body.head();
    const sp_cell cell = {wrapped(head.row + DELTAS[dir].row, game->height),
                          wrapped(head.col + DELTAS[dir].col, game->width)};
    const bool eating =
        game->score < game->food_count && pack(game->food[game->score]) == pack(cell);
    if (!game->body.advance(cell, eating)) {
        game->over = true;
        return SP_MOVE_GAME_OVER;
    }
    game->score += eating ? 1 : 0;
    return static_cast<int64_t>(game->score);
}
