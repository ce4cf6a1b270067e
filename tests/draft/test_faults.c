#include "draft/drafts.h"
#include "draft/faults.h"
#include "draft/paint.h"

static const struct {
    const char *text;
    const char *reason; /* Of the first fault, or NULL if there is none. */
    int col;            /* Of its cell, or -1. */
    bool playable;
} CASES[] = {
    {"1.@\n", NULL, -1, true},
    {"...\n", "no start", -1, false},
    {"1.3\n", "start before", 2, false},
    {"1.a.\n", "no other end", 2, false},
    {"1#\n", "no floor for an apple.", -1, false},
    {"goal: exit\n1..\n", "no exit.", -1, false},
    {"goal: eat 2\n1.@\n", "needs 2 apples", -1, false},
    {"rival: easy fang\n1..\n", "rival has no start", -1, false},
    {"goal: outlast\nrival: easy bob\n1.2\n", "'bob'", -1, false},
    {"1.#.\n", "floor is out", 3, true},
    {"1.#@\n", "apple is out", 3, true},
    {"wrap: on\n1.#@\n", NULL, -1, true},
    {"1a#a@\n", NULL, -1, true},
    {"1a#@a\n", "apple is out", 3, true},
    {"1!@\n", "apple is out", 2, true},
    {"1>@\n", NULL, -1, true},
    {"1<@\n", "apple is out", 2, true},
    {"1%@?\n", "apple is out", 2, true},
    {"?1%@\n", NULL, -1, true},
    {"?1%%@\n", "apple is out", 4, true},
    {"?1%?%@\n", NULL, -1, true},
    {"#@#\n1~.\n", "apple is out", 1, true},
    {"1.#*\n", "piece is out", 3, true},
};

static void check_case(size_t i)
{
    draft *d = drawn(CASES[i].text);
    draft_faults faults;
    sp_snake_level *level = draft_check(d, &faults);
    ck_assert_msg((level != NULL) == CASES[i].playable, "%s", CASES[i].text);
    ck_assert_msg((faults.count > 0) == (CASES[i].reason != NULL), "%s", CASES[i].text);
    if (faults.count > 0) {
        const draft_fault *fault = faults.list;
        assert_contains(fault->reason, CASES[i].reason);
        ck_assert_int_eq(fault->fatal, !CASES[i].playable);
        ck_assert_int_eq(fault->has_cell ? fault->cell.col : -1, CASES[i].col);
        ck_assert_int_eq(draft_is_marked(&faults, fault->cell), fault->has_cell);
    }
    sp_snake_level_destroy(level);
    draft_destroy(d);
}

START_TEST(each_fault_has_its_reason_and_cell)
{
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        check_case(i);
    }
}
END_TEST

START_TEST(only_the_pieces_past_the_limit_are_marked)
{
    draft *d = draft_create(32, 34);
    draft_fill(d, (draft_brush){.tile = SP_PIECE_APPLE}, (sp_cell){0, 0});
    draft_pen(d, (draft_brush){.tile = DRAFT_START}, (sp_cell){33, 0});
    draft_faults faults;
    ck_assert_ptr_null(draft_check(d, &faults));
    assert_contains(faults.list[0].reason, "too many pieces");
    ck_assert(!draft_is_marked(&faults, (sp_cell){31, 31}));
    ck_assert(draft_is_marked(&faults, (sp_cell){32, 0}));
    draft_destroy(d);
}
END_TEST

SUITE(each_fault_has_its_reason_and_cell, only_the_pieces_past_the_limit_are_marked)
