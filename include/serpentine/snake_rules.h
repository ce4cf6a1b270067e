/* Snake's optional rules: what there is, and which of them go together. */
#ifndef SP_SNAKE_RULES_H
#define SP_SNAKE_RULES_H

#include <stddef.h>
#include <stdint.h>

#include <serpentine/snake_items.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A set of rules, with a bit for each. The bits may differ between releases, so store names. */
typedef uint32_t sp_snake_rules;

/** What a rule asks of a game, or does to it. */
typedef enum sp_rule_trait {
    SP_RULE_HARMLESS = 1 << 0,   /**< No snake crashes, so nobody is knocked out. */
    SP_RULE_DEADLY = 1 << 1,     /**< It kills snakes that have run into nothing. */
    SP_RULE_SEARCHES = 1 << 2,   /**< It limits each side to SP_SNAKE_MAX_SEARCHED_SIDE. */
    SP_RULE_TELEPORTS = 1 << 3,  /**< Food carries a snake elsewhere, so it should be random. */
    SP_RULE_ADDS_TWIN = 1 << 4,  /**< It adds a second snake, and takes a game with one seat. */
    SP_RULE_SERVES = 1 << 5,     /**< It chooses where food goes, in place of the food source. */
    SP_RULE_KEEPS_TAIL = 1 << 6, /**< A tail never moves. */
    SP_RULE_SHORTENS = 1 << 7,   /**< It is about losing segments. */
    SP_RULE_HIDES = 1 << 8,      /**< A player sees only what is near a head or food. */
    SP_RULE_POINTS = 1 << 9      /**< A game is better judged by its points than by its apples. */
} sp_rule_trait;

/** A rule. Its text lasts as long as the program. */
typedef struct sp_snake_rule {
    const char *name;    /**< One lower-case word, which never changes. */
    const char *title;   /**< For a player. */
    const char *summary; /**< One line, for a player. */
    int revision;        /**< From 1. It rises whenever a seed and its moves give another game. */
    unsigned traits;     /**< Any of sp_rule_trait. */
    const sp_item_kind *const *kinds; /**< The items that it adds, and then NULL; or NULL. */
} sp_snake_rule;

/** Returns the rule at `index`, whose bit is `1 << index`, or NULL past the last. */
const sp_snake_rule *sp_snake_rule_at(size_t index);

/** Returns the set of just the rule with this name, in any case, or 0 if there is none. */
sp_snake_rules sp_snake_rules_named(const char *name);

/** Returns the set of rules that have any of `traits`. */
sp_snake_rules sp_snake_rules_with(unsigned traits);

/** Returns the first rule of a set, or NULL if it is empty. */
const sp_snake_rule *sp_snake_rules_first(sp_snake_rules rules);

/** Returns why a rule of `a` cannot be played with another of `b`, for a player, or NULL. */
const char *sp_snake_rules_clash(sp_snake_rules a, sp_snake_rules b);

#ifdef __cplusplus
}
#endif

#endif
