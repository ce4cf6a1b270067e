#include "screens/puzzles/standing.h"

#include "base/macros.h"
#include "options/puzzles.h"

puzzle_grade standing_grade(const profile *who, int puzzle)
{
    return (puzzle_grade)MIN(profile_mark(who, PROGRESS_PUZZLES, puzzle_id(puzzle)),
                             PUZZLE_CROWNED);
}

bool standing_is_open(const profile *who, int puzzle)
{
    int waiting = 0;
    for (int earlier = 0; earlier < puzzle; earlier++) {
        waiting += standing_grade(who, earlier) == PUZZLE_UNSOLVED;
    }
    return waiting < PUZZLES_OPEN || standing_grade(who, puzzle) != PUZZLE_UNSOLVED;
}

int standing_next(const profile *who, int after)
{
    for (int step = 1; step <= puzzle_count(); step++) {
        const int puzzle = (after + step) % puzzle_count();
        if (standing_grade(who, puzzle) == PUZZLE_UNSOLVED && standing_is_open(who, puzzle)) {
            return puzzle;
        }
    }
    return -1;
}

snake_setup standing_setup(int puzzle)
{
    snake_setup setup = snake_setup_default();
    setup.mode = MODE_PUZZLE;
    setup.stage = puzzle;
    return setup;
}

const char *standing_set_title(int puzzle)
{
    static const char *const TITLES[] = {"Warm-up", "Twisty", "Tangled", "Knotty", "Fiendish"};
    return TITLES[MIN((size_t)puzzle / PUZZLE_SET_SIZE, COUNT_OF(TITLES) - 1)];
}

const char *standing_sprite(puzzle_grade grade)
{
    return grade == PUZZLE_CROWNED ? "board/crown" : "puzzle/tick";
}
