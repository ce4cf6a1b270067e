/* Decides between going for the food and biding time. */
#include "pilot/forage.h"

#include "base/alloc.h"
#include "base/macros.h"
#include "base/rng.h"
#include "pilot/forage_map.h"
#include "snake/cell.h"

enum {
    /* While it bides its time, chance outweighs this much of its liking for walls. */
    WALL_WEIGHT = 2,
    WHIM = 5
};

struct forage {
    forage_map map;
    sp_dir *moves;
    size_t planned;
    size_t played;
};

forage *forage_create(const sp_snake_board *board)
{
    forage *f = sp_alloc(1, sizeof *f);
    if (f != NULL && forage_map_init(&f->map, board)) {
        f->moves = sp_alloc((size_t)f->map.rows.size * (size_t)f->map.cols.size, sizeof *f->moves);
        if (f->moves != NULL) {
            return f;
        }
    }
    forage_destroy(f);
    return NULL;
}

void forage_destroy(forage *f)
{
    if (f != NULL) {
        forage_map_release(&f->map);
        sp_free(f->moves);
        sp_free(f);
    }
}

void forage_forget(forage *f)
{
    f->planned = f->played = 0;
}

/* Reads the game into the map. Returns whether there is food, and where. */
static bool look(forage *f, const sp_snake_game *game, sp_cell *food)
{
    const sp_snake_board *board = sp_snake_get_board(game);
    const bool has_food = sp_snake_board_food_count(board) > 0;
    if (has_food) {
        *food = sp_snake_board_food(board, 0);
    }
    forage_map_look(&f->map, game, has_food ? food : NULL);
    return has_food;
}

static bool is_open(const forage_map *map, int32_t spot)
{
    return spot >= 0 && forage_map_free_at(&map->now, spot) <= 1;
}

/* Plans the cheapest move whose prospect is `enough`, or else the one with the best prospect. */
static void plan_step(forage *f, const sp_snake_game *game, const int32_t costs[FORAGE_DIRS],
                      int32_t enough)
{
    sp_dir order[FORAGE_DIRS];
    for (int i = 0; i < FORAGE_DIRS; i++) {
        int slot = i;
        for (; slot > 0 && costs[order[slot - 1] - SP_DIR_UP] > costs[i]; slot--) {
            order[slot] = order[slot - 1];
        }
        order[slot] = (sp_dir)(SP_DIR_UP + i);
    }
    forage_map *map = &f->map;
    f->moves[0] = sp_snake_get_info(game, 0).dir; /* If every move is fatal. */
    int32_t best = 0;
    for (int i = 0; i < FORAGE_DIRS && best < enough; i++) {
        const sp_dir dir = order[i];
        if (dir != map->now.back && is_open(map, forage_map_neighbour(map, map->now.head, dir))) {
            const int32_t prospect = forage_map_prospect(map, &dir, 1);
            if (prospect > best) {
                best = prospect;
                f->moves[0] = dir;
            }
        }
    }
    f->planned = 1;
}

static int32_t open_neighbours(const forage_map *map, int32_t spot)
{
    int32_t count = 0;
    for (sp_dir dir = SP_DIR_UP; dir <= SP_DIR_LEFT; dir++) {
        count += is_open(map, forage_map_neighbour(map, spot, dir)) ? 1 : 0;
    }
    return count;
}

/*
 * Hugging walls and the body keeps the empty cells together. An element of chance keeps the snake
 * out of ruts, and seeding it with the tick gives the same game the same moves.
 */
static void plan_wait(forage *f, const sp_snake_game *game)
{
    sp_rng rng = {sp_snake_get_tick(game)};
    int32_t costs[FORAGE_DIRS];
    for (int i = 0; i < FORAGE_DIRS; i++) {
        const int32_t to = forage_map_neighbour(&f->map, f->map.now.head, (sp_dir)(SP_DIR_UP + i));
        const int32_t exposure = to >= 0 ? open_neighbours(&f->map, to) : 0;
        costs[i] = WALL_WEIGHT * exposure + (int32_t)sp_rng_below(&rng, WHIM);
    }
    plan_step(f, game, costs, FORAGE_SAFE);
}

static bool plan_meal(forage *f, sp_cell food)
{
    forage_map *map = &f->map;
    f->planned = forage_map_route(map, food, f->moves);
    /* No meal is safe in a corridor with two ends, so waiting for a safe one gains nothing. */
    const bool corridor = !map->wrap && MIN(map->rows.board, map->cols.board) == 1;
    return f->planned > 0 &&
           (corridor || forage_map_prospect(map, f->moves, f->planned) == FORAGE_SAFE);
}

sp_dir forage_choose(forage *f, const sp_snake_game *game)
{
    if (f->played == f->planned) {
        sp_cell food = {0, 0};
        if (!look(f, game, &food) || !plan_meal(f, food)) {
            plan_wait(f, game);
        }
        f->played = 0;
    }
    return f->moves[f->played++];
}

sp_dir forage_steer(forage *f, const sp_snake_game *game, const int32_t costs[FORAGE_DIRS])
{
    sp_cell food = {0, 0};
    look(f, game, &food);
    plan_step(f, game, costs, FORAGE_AMPLE);
    f->played = 1;
    return f->moves[0];
}

size_t forage_plan(const forage *f, sp_dir *moves, size_t capacity)
{
    const size_t count = f->played == 0 ? 0 : MIN(capacity, f->planned - f->played + 1);
    for (size_t i = 0; i < count; i++) {
        moves[i] = f->moves[f->played - 1 + i];
    }
    return count;
}
