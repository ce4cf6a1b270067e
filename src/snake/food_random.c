/* Food placed uniformly at random. It uses only the public view of the board. */
#include "base/alloc.h"
#include "base/fail.h"
#include "base/rng.h"
#include "snake/food.h"

typedef struct food_random {
    sp_rng rng;
    sp_rng after_peek; /* Peeking draws from a copy, so it can be repeated. */
} food_random;

/* Draws from the list of candidates on a crowded board, and from all cells on a sparse one. */
static sp_cell guess(sp_rng *rng, const sp_snake_board *board)
{
    const size_t candidates = sp_snake_board_candidate_count(board);
    if (candidates > 0) {
        return sp_snake_board_candidate(board, sp_rng_below(rng, (uint32_t)candidates));
    }
    const uint32_t row = sp_rng_below(rng, (uint32_t)sp_snake_board_height(board));
    const uint32_t col = sp_rng_below(rng, (uint32_t)sp_snake_board_width(board));
    return (sp_cell){(int32_t)row, (int32_t)col};
}

static sp_food_offer random_peek(void *context, const sp_snake_board *board, sp_cell *cell)
{
    food_random *food = context;
    if (sp_snake_board_free_count(board) == 0) {
        return SP_FOOD_BOARD_FULL;
    }
    food->after_peek = food->rng;
    do {
        *cell = guess(&food->after_peek, board);
    } while (!sp_snake_board_is_free(board, *cell));
    return SP_FOOD_READY;
}

static void random_consume(void *context)
{
    food_random *food = context;
    food->rng = food->after_peek;
}

static void *random_copy(const void *context)
{
    return sp_duplicate(context, 1, sizeof(food_random));
}

static size_t random_size(const void *context)
{
    (void)context;
    return sizeof(food_random);
}

static uint64_t random_hash(const void *context)
{
    return ((const food_random *)context)->rng.state;
}

const sp_food_class SP_RANDOM_FOOD = {random_peek, sp_free,     random_copy,
                                      random_size, random_hash, .is_chance = true};

sp_status sp_food_random(sp_food_source *source, uint64_t seed, sp_error *error)
{
    food_random *food = sp_alloc(1, sizeof *food);
    if (food == NULL) {
        return sp_fail_memory(error);
    }
    *food = (food_random){.rng = {seed}, .after_peek = {seed}};
    *source = (sp_food_source){
        .context = food, .peek = random_peek, .consume = random_consume, .destroy = sp_free};
    return SP_OK;
}
