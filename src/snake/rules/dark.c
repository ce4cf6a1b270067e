/* Only the ground near heads and apples is lit. The game is the same: its trait tells the view. */
#include "snake/rule.h"

const sp_rule SP_RULE_DARK = {
    .about = {.name = "dark",
              .title = "Dark",
              .summary = "Only the ground near heads and apples is lit. Remember the rest.",
              .revision = 1,
              .traits = SP_RULE_HIDES},
    .steady = true,
};
