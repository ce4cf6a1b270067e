/* What trophies read in a roll of Snakes and Ladders. */
#include "base/macros.h"
#include "trophies/readers.h"

int64_t read_ladders(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t;
    return tally->count += roll->ladders;
}

int64_t read_snakes(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t;
    return tally->count += roll->snakes;
}

int64_t read_fall(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t, (void)tally;
    return roll->snakes > 0 ? roll->roll->landed - roll->roll->to : 0;
}

int64_t read_late_fall(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)tally;
    return roll->snakes > 0 && roll->last_square - roll->roll->landed <= t->least;
}

int64_t read_same_rolls(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t;
    tally->count = roll->roll->total == tally->last ? tally->count + 1 : 1;
    tally->last = roll->roll->total;
    return tally->count;
}

int64_t read_bump(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t, (void)tally;
    return roll->roll->bumped != 0;
}

int64_t read_bounce(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t, (void)tally;
    return roll->roll->motion == SP_MOTION_BOUNCED;
}

int64_t read_win(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t, (void)tally;
    return roll->won && roll->position.players > 1;
}

int64_t read_win_without_snakes(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    return read_snakes(t, roll, tally) == 0 && roll->won;
}

int64_t read_win_by_ladder(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    (void)t, (void)tally;
    return roll->won && roll->ladders > 0;
}

int64_t read_win_from_behind(const trophy *t, const trophy_roll *roll, trophy_tally *tally)
{
    const int own = MIN(roll->roll->from, roll->roll->to);
    for (int seat = 0; seat < roll->position.players; seat++) {
        if (seat != roll->roll->seat) {
            tally->count = MAX(tally->count, roll->position.squares[seat] - own);
        }
    }
    return roll->won && tally->count >= t->least;
}
