/* The switches of sp_snake_config that came before its set of rules, and the rules they stand for.
 */
#include "snake/game.h"

static const struct {
    size_t offset;
    sp_snake_rules rule;
} SWITCHES[] = {
    {offsetof(sp_snake_config, walls), 1U << SP_RULE_INDEX_WALLS},
    {offsetof(sp_snake_config, pairs), 1U << SP_RULE_INDEX_PORTALS},
    {offsetof(sp_snake_config, poison), 1U << SP_RULE_INDEX_POISON},
    {offsetof(sp_snake_config, peaceful), 1U << SP_RULE_INDEX_PEACEFUL},
};

static bool *switch_at(sp_snake_config *config, size_t index)
{
    return (bool *)((char *)config + SWITCHES[index].offset);
}

sp_snake_config sp_config_gather_switches(sp_snake_config config)
{
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        config.rules |= *switch_at(&config, i) ? SWITCHES[i].rule : 0;
        *switch_at(&config, i) = false;
    }
    return config;
}

/* A caller that turns a switch off in a game's configuration must get a game without that rule. */
sp_snake_config sp_config_spread_switches(sp_snake_config config)
{
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        *switch_at(&config, i) = (config.rules & SWITCHES[i].rule) != 0;
        config.rules &= ~SWITCHES[i].rule;
    }
    return config;
}
