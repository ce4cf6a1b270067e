/* The advice for a player who asks for help with a puzzle. */
#include "ai/solver_hint.h"
#include "support/heap.h"
#include "support/puzzles.h"

enum {
    MOST_MOVES = 32
};

/* Past the arrow there is no way back to the apple. */
static const char ONE_WAY[] = PUZZLE_LEGEND "o.1.>............\n";

static advice advice_for(const sp_snake_level *level, const char *letters, uint32_t state_limit)
{
    sp_dir moves[MOST_MOVES];
    const size_t count = strlen(letters);
    for (size_t i = 0; i < count; i++) {
        moves[i] = puzzle_dir(letters[i]);
    }
    adviser *a = sp_adviser_create(level, moves, count, state_limit, NULL);
    advice answer = {.kind = a != NULL ? ADVICE_THINKING : ADVICE_NO_MEMORY};
    while (answer.kind == ADVICE_THINKING) {
        answer = sp_adviser_run(a, 2);
    }
    sp_adviser_destroy(a);
    return answer;
}

static advice advice_after(const char *text, const char *letters, uint32_t state_limit)
{
    sp_snake_level *level = puzzle_level(text);
    const advice answer = advice_for(level, letters, state_limit);
    sp_snake_level_destroy(level);
    return answer;
}

START_TEST(it_gives_the_next_move_from_where_the_player_stands)
{
    const advice answer = advice_after(ONE_WAY, "R", SP_SOLVER_STATE_LIMIT);
    ck_assert(answer.kind == ADVICE_MOVE && answer.move == SP_DIR_LEFT && answer.count == 3);
    ck_assert_int_eq(advice_after(ONE_WAY, "LL", SP_SOLVER_STATE_LIMIT).kind, ADVICE_SOLVED);
}

START_TEST(it_gives_the_fewest_moves_to_undo)
{
    char letters[MOST_MOVES] = "RR"; /* On the arrow, it can still step back off. */
    for (size_t beyond = 1; beyond <= 12; beyond++) {
        letters[1 + beyond] = 'R';
        const advice answer = advice_after(ONE_WAY, letters, SP_SOLVER_STATE_LIMIT);
        ck_assert_int_eq(answer.kind, ADVICE_UNDO);
        ck_assert_uint_eq(answer.count, beyond);
    }
    const advice all =
        advice_after(PUZZLE_LEGEND "length 2\no1...\n", "RRR", SP_SOLVER_STATE_LIMIT);
    ck_assert(all.kind == ADVICE_UNDO && all.count == 3);
}

START_TEST(it_owns_up_to_having_no_advice)
{
    static const char WALLED[] = PUZZLE_LEGEND "1...#o\n";
    ck_assert_int_eq(advice_after(WALLED, "", SP_SOLVER_STATE_LIMIT).kind, ADVICE_UNSOLVABLE);
    ck_assert_int_eq(advice_after(WALLED, "RR", SP_SOLVER_STATE_LIMIT).kind, ADVICE_UNSOLVABLE);
    ck_assert_int_eq(advice_after(ONE_WAY, "R", 2).kind, ADVICE_UNKNOWN);
}

START_TEST(cancelling_leaves_nothing_behind)
{
    const long blocks = heap_blocks();
    sp_snake_level *level = puzzle_level(ONE_WAY);
    adviser *a = sp_adviser_create(level, NULL, 0, SP_SOLVER_STATE_LIMIT, NULL);
    sp_snake_level_destroy(level);
    ck_assert_int_eq(sp_adviser_run(a, 1).kind, ADVICE_THINKING);
    sp_adviser_destroy(a);
    ck_assert_int_eq(heap_blocks(), blocks);
}

START_TEST(lack_of_memory_never_gives_wrong_advice)
{
    sp_snake_level *level = puzzle_level(PUZZLE_LEGEND "o....1>..#H\n");
    const long blocks = heap_blocks();
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        heap_fail_after(successes);
        const advice answer = advice_for(level, "RRR", SP_SOLVER_STATE_LIMIT);
        failed = heap_recover();
        require(answer.kind == ADVICE_UNDO ? answer.count == 2
                                           : failed && answer.kind == ADVICE_NO_MEMORY);
        require(heap_blocks() == blocks);
    }
    sp_snake_level_destroy(level);
}

SUITE(it_gives_the_next_move_from_where_the_player_stands, it_gives_the_fewest_moves_to_undo,
      it_owns_up_to_having_no_advice, cancelling_leaves_nothing_behind,
      lack_of_memory_never_gives_wrong_advice)
