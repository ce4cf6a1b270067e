#include "screens/snake/mix_tiles.h"

#include <stdio.h>

#include "options/rule_set.h"

/* These follow the rules. */
enum {
    TILE_WRAP,
    TILE_SHUFFLE,
    OTHER_TILES
};

int mix_tile_count(void)
{
    return snake_choices_rule_count() + OTHER_TILES;
}

mix_tile mix_tile_at(const snake_setup *shown, int index)
{
    if (index == snake_choices_rule_count() + TILE_WRAP) {
        return (mix_tile){"Wrap", "Leave by one edge, and come back by the other.",
                          snake_setup_forbids(shown, "wrap"), "mix/wrap", .on = shown->rules.wrap};
    }
    if (index == snake_choices_rule_count() + TILE_SHUFFLE) {
        return (mix_tile){"Shuffle", "Picks two or three rules that go together.",
                          snake_setup_forbids(shown, "rules"), "mix/shuffle", .on = false};
    }
    const sp_snake_rule *rule = sp_snake_rule_at((size_t)index);
    const sp_snake_rules bit = (sp_snake_rules)1 << index;
    mix_tile tile = {rule->title, rule->summary, snake_choices_forbid_rule(shown, bit),
                     .on = (snake_setup_rules(shown) & bit) != 0};
    const sp_snake_rules other = rule_set_first_clash(bit, snake_setup_rules(shown));
    if (other != 0 && tile.why_not == sp_snake_rules_clash(bit, other)) {
        tile.clash = sp_snake_rules_first(other)->title;
    }
    snprintf(tile.sprite, sizeof tile.sprite, "rules/%s", rule->name);
    return tile;
}

void mix_tile_press(mix_choices *m, int index, sp_rng *rng)
{
    switch (index - snake_choices_rule_count()) {
    case TILE_WRAP: m->setup.rules.wrap ^= true; break;
    case TILE_SHUFFLE: snake_choices_shuffle(&m->setup, rng); break;
    default: snake_choices_switch_rule(&m->setup, (sp_snake_rules)1 << index); break;
    }
    mix_choices_normalise(m);
}
