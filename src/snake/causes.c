/* The ways to crash that any game has, in words. */
#include "snake/game.h"

static const sp_snake_cause CAUSES[] = {
    [SP_CRASH_EDGE] = {SP_CRASH_EDGE, "edge", "ran into the edge"},
    [SP_CRASH_SELF] = {SP_CRASH_SELF, "self", "got in a tangle"},
    [SP_CRASH_REVERSED] = {SP_CRASH_REVERSED, "reversed", "turned straight back"},
    [SP_CRASH_WALL] = {SP_CRASH_WALL, "wall", "ran into a wall"},
    [SP_CRASH_OTHER] = {SP_CRASH_OTHER, "other", "ran into another snake"},
    [SP_CRASH_HEAD_ON] = {SP_CRASH_HEAD_ON, "head-on", "met another snake head on"},
};

const sp_snake_cause SP_TWIN_CRASHED = {SP_CRASH_RULE, "twin", "lost a twin"};

const sp_snake_cause *sp_cause_of(sp_crash crash)
{
    assert(crash == SP_CRASH_NONE || (crash < COUNT_OF(CAUSES) && CAUSES[crash].name != NULL));
    return crash != SP_CRASH_NONE ? &CAUSES[crash] : NULL;
}
