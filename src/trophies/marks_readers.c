/* What trophies read in a profile. */
#include "trophies/readers.h"

int64_t read_stars(const trophy *t, const profile *who, int today)
{
    (void)t, (void)today;
    return profile_stars(who);
}

int64_t read_perfect_stages(const trophy *t, const profile *who, int today)
{
    (void)t, (void)today;
    return profile_perfect_stages(who);
}

int64_t read_medals(const trophy *t, const profile *who, int today)
{
    (void)today;
    return profile_count(who, PROGRESS_MEDALS, t->least);
}

int64_t read_streak(const trophy *t, const profile *who, int today)
{
    (void)t;
    return profile_streak(who, today);
}

int64_t read_puzzles(const trophy *t, const profile *who, int today)
{
    (void)today;
    return profile_puzzles(who, (puzzle_grade)t->least);
}
