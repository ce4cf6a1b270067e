/* Food served in order from a list. */
#include <inttypes.h>

#include "base/alloc.h"
#include "base/fail.h"
#include "base/hash.h"
#include "snake/cell.h"
#include "snake/food.h"

typedef struct food_list {
    sp_cell *cells;
    size_t count;
    size_t served;
} food_list;

static sp_food_offer list_peek(void *context, const sp_snake_board *board, sp_cell *cell)
{
    (void)board;
    const food_list *list = context;
    if (list->served == list->count) {
        return SP_FOOD_NONE;
    }
    *cell = list->cells[list->served];
    return SP_FOOD_READY;
}

static void list_consume(void *context)
{
    food_list *list = context;
    if (list->served < list->count) {
        list->served++;
    }
}

static sp_status list_check(void *context, const sp_snake_board *board, sp_error *error)
{
    const food_list *list = context;
    for (size_t i = 0; i < list->count; i++) {
        const sp_cell cell = list->cells[i];
        if (!sp_snake_board_contains(board, cell)) {
            return sp_fail(
                error, SP_ERR_INVALID,
                "food at %" PRId32 ",%" PRId32 " is off the %" PRId32 "x%" PRId32 " board",
                cell.row, cell.col, sp_snake_board_width(board), sp_snake_board_height(board));
        }
        if (!sp_snake_board_is_free(board, cell) && !sp_snake_board_has_body(board, cell)) {
            return sp_fail(error, SP_ERR_INVALID,
                           "food at %" PRId32 ",%" PRId32
                           " is on a wall or portal, or out of reach",
                           cell.row, cell.col);
        }
    }
    return SP_OK;
}

static void list_destroy(void *context)
{
    food_list *list = context;
    sp_free(list->cells);
    sp_free(list);
}

/* Returns NULL for lack of memory. */
static food_list *make_list(const sp_cell *cells, size_t count)
{
    food_list *list = sp_alloc(1, sizeof *list);
    sp_cell *copy = sp_duplicate(cells, count, sizeof *copy);
    if (list == NULL || copy == NULL) {
        sp_free(list);
        sp_free(copy);
        return NULL;
    }
    *list = (food_list){.cells = copy, .count = count};
    return list;
}

static void *list_copy(const void *context)
{
    const food_list *list = context;
    return make_list(list->cells + list->served, list->count - list->served);
}

static size_t list_size(const void *context)
{
    const food_list *list = context;
    return sizeof *list + (list->count - list->served) * sizeof *list->cells;
}

static uint64_t list_hash(const void *context)
{
    const food_list *list = context;
    uint64_t hash = 0;
    for (size_t i = list->served; i < list->count; i++) {
        hash = sp_hash_add(hash, sp_cell_bits(list->cells[i]));
    }
    return hash;
}

const sp_food_class SP_LISTED_FOOD = {list_peek, list_destroy, list_copy,
                                      list_size, list_hash,    .is_chance = false};

sp_status sp_food_list(sp_food_source *source, const sp_cell *cells, size_t count, sp_error *error)
{
    food_list *list = make_list(cells, count);
    if (list == NULL) {
        return sp_fail_memory(error);
    }
    *source = (sp_food_source){.context = list,
                               .peek = list_peek,
                               .consume = list_consume,
                               .check = list_check,
                               .destroy = list_destroy};
    return SP_OK;
}
