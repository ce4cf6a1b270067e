/* Decides between going for the food and biding time. */
#include "ai/forage.h"

#include "ai/forage_search.h"
#include "base/alloc.h"
#include "base/macros.h"
#include "base/rng.h"

enum {
    /* While it bides its time, chance outweighs this much of its liking for walls. */
    WALL_WEIGHT = 2,
    JITTER = 5
};

struct forage {
    forage_map map;
    sp_dir *moves;
    size_t planned;
    size_t played;
};

forage *sp_forage_create(const sp_snake_board *board)
{
    forage *f = sp_alloc(1, sizeof *f);
    const size_t spots = sp_forage_map_spots(board, FORAGE_WINDOW);
    if (f != NULL && sp_forage_map_init(&f->map, spots)) {
        f->moves = sp_alloc(spots, sizeof *f->moves);
        if (f->moves != NULL) {
            return f;
        }
    }
    sp_forage_destroy(f);
    return NULL;
}

void sp_forage_destroy(forage *f)
{
    if (f != NULL) {
        sp_forage_map_release(&f->map);
        sp_free(f->moves);
        sp_free(f);
    }
}

void sp_forage_forget(forage *f)
{
    f->planned = f->played = 0;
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
        if (sp_forage_map_landing(map, dir) >= 0) {
            const int32_t prospect = sp_forage_search_prospect(map, &dir, 1);
            if (prospect > best) {
                best = prospect;
                f->moves[0] = dir;
            }
        }
    }
    f->planned = 1;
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
        const int32_t to = sp_forage_map_landing(&f->map, (sp_dir)(SP_DIR_UP + i));
        const int32_t exposure = to >= 0 ? sp_forage_map_exposure(&f->map, to) : 0;
        costs[i] = WALL_WEIGHT * exposure + (int32_t)sp_rng_below(&rng, JITTER);
    }
    plan_step(f, game, costs, FORAGE_SAFE);
}

static bool plan_meal(forage *f)
{
    forage_map *map = &f->map;
    f->planned = sp_forage_search_route(map, 0, f->moves);
    /* No meal is safe in a corridor with two ends, so waiting for a safe one gains nothing. */
    const bool corridor = !map->wrap && MIN(map->rows.board, map->cols.board) == 1;
    return f->planned > 0 &&
           (corridor || sp_forage_search_prospect(map, f->moves, f->planned) == FORAGE_SAFE);
}

sp_dir sp_forage_choose(forage *f, const sp_snake_game *game)
{
    if (f->played == f->planned) {
        sp_forage_map_look(&f->map, game, 0, FORAGE_WINDOW);
        if (!plan_meal(f)) {
            plan_wait(f, game);
        }
        f->played = 0;
    }
    return f->moves[f->played++];
}

sp_dir sp_forage_steer(forage *f, const sp_snake_game *game, const int32_t costs[FORAGE_DIRS])
{
    sp_forage_map_look(&f->map, game, 0, FORAGE_WINDOW);
    plan_step(f, game, costs, FORAGE_AMPLE);
    f->played = 1;
    return f->moves[0];
}

size_t sp_forage_plan(const forage *f, sp_dir *moves, size_t capacity)
{
    const size_t count = f->played == 0 ? 0 : MIN(capacity, f->planned - f->played + 1);
    for (size_t i = 0; i < count; i++) {
        moves[i] = f->moves[f->played - 1 + i];
    }
    return count;
}
