/* The deque and the cell set, against plain arrays. */
#include "base/rng.h"
#include "snake/cellset.h"
#include "snake/deque.h"
#include "support/suite.h"

START_TEST(the_deque_keeps_its_order_as_it_wraps_and_grows)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        sp_rng rng = {seed};
        sp_deque deque;
        require(sp_deque_init(&deque));
        int32_t pushed = 0;
        int32_t popped = 0;
        for (int i = 0; i < 1000; i++) {
            if (pushed == popped || sp_rng_below(&rng, 5) < 3) {
                require(sp_deque_reserve(&deque));
                sp_deque_push_front(&deque, (sp_cell){pushed++, 0});
            } else {
                require(sp_deque_back(&deque).row == popped++);
                sp_deque_pop_back(&deque);
            }
            require(sp_deque_length(&deque) == (size_t)(pushed - popped));
            for (int32_t at = 0; at < pushed - popped; at++) {
                require(sp_deque_at(&deque, (size_t)at).row == pushed - 1 - at);
            }
        }
        sp_deque_release(&deque);
    }
}
END_TEST

START_TEST(the_set_holds_what_was_added_and_drops_empty_tiles)
{
    enum {
        CELLS = 500
    };
    sp_rng rng = {1};
    sp_cell cells[CELLS];
    bool held[CELLS] = {false};
    /* Scattered pairs that share a tile, so that tiles collide, empty and refill. */
    for (int i = 0; i < CELLS; i += 2) {
        cells[i].row = (int32_t)sp_rng_below(&rng, INT32_MAX);
        cells[i].col = (int32_t)sp_rng_below(&rng, INT32_MAX);
        cells[i + 1] = (sp_cell){cells[i].row ^ (i / 2 % 8), cells[i].col ^ (1 + i % 7)};
    }
    sp_cellset set;
    require(sp_cellset_init(&set));
    for (int round = 0; round < 5000; round++) {
        const uint32_t pick = sp_rng_below(&rng, CELLS);
        require(sp_cellset_add(&set, cells[pick]) == (held[pick] ? SP_ALREADY_THERE : SP_ADDED));
        if (held[pick]) {
            sp_cellset_remove(&set, cells[pick]);
        }
        held[pick] = !held[pick];
        size_t tiles = 0;
        for (int i = 0; i < CELLS; i++) {
            require(sp_cellset_contains(&set, cells[i]) == held[i]);
            tiles += i % 2 == 1 && (held[i] || held[i - 1]);
        }
        require(set.tiles == tiles);
    }
    sp_cellset_release(&set);
}
END_TEST

SUITE(the_deque_keeps_its_order_as_it_wraps_and_grows,
      the_set_holds_what_was_added_and_drops_empty_tiles)
