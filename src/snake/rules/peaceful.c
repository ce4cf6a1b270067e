/* Nothing kills: a snake that is stopped waits. */
#include "snake/rule.h"

static bool spare(const sp_snake_game *game, size_t snake)
{
    (void)game, (void)snake;
    return true;
}

const sp_rule SP_RULE_PEACEFUL = {
    .about = {.name = "peaceful",
              .title = "Peaceful",
              .summary = "Nothing kills: a blocked snake waits, and a key rewinds.",
              .revision = 1,
              .traits = SP_RULE_HARMLESS},
    .steady = true,
    .spare = spare,
};
