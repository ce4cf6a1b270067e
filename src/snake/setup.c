/* Checking a configuration, and laying out a game from it. */
#include <inttypes.h>

#include "base/fail.h"
#include "base/hash.h"
#include "snake/game.h"
#include "snake/level.h"

/* Fills in what a level decides and what zero stands for. */
static sp_snake_config normalise(sp_snake_config config)
{
    if (config.level != NULL) {
        config.width = config.level->width;
        config.height = config.level->height;
    }
    config.snakes = config.snakes == 0 ? 1 : config.snakes;
    config.foods = config.foods == 0 ? 1 : config.foods;
    config.length = config.length == 0 ? 1 : config.length;
    return sp_config_gather_switches(config);
}

/* Adds a level's settings to a configuration that has been checked. */
static void add_settings(sp_snake_config *config, const sp_level_settings *settings)
{
    config->rules |= settings->rules;
    config->wrap = config->wrap || settings->wrap;
    config->length = MAX(config->length, settings->length);
    config->foods = config->foods > 1 ? MAX(config->foods, settings->food) : settings->food;
}

static bool has_pieces(const sp_snake_config *config)
{
    return config->level != NULL && sp_level_item_count(config->level) > 0;
}

/* Returns the first of the game's rules that has a trait, or NULL. */
static const sp_snake_rule *rule_with(const sp_snake_config *config, sp_rule_trait trait)
{
    return sp_snake_rules_first(config->rules & sp_snake_rules_with(trait));
}

_Static_assert((int)SP_LEVEL_MAX_SIDE <= (int)SP_SNAKE_MAX_SEARCHED_SIDE,
               "any level can be searched");

static sp_status check_size(const sp_snake_config *config, sp_error *error)
{
    if (config->width < 1 || config->height < 1) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a board cannot be %" PRId32 "x%" PRId32 ": each side must be 1 or more",
                       config->width, config->height);
    }
    const sp_snake_rule *searcher = rule_with(config, SP_RULE_SEARCHES);
    if (searcher != NULL && MAX(config->width, config->height) > SP_SNAKE_MAX_SEARCHED_SIDE) {
        return sp_fail(error, SP_ERR_INVALID,
                       "a board with %s cannot be %" PRId32 "x%" PRId32
                       ": each side must be %d or less",
                       searcher->name, config->width, config->height, SP_SNAKE_MAX_SEARCHED_SIDE);
    }
    return SP_OK;
}

static sp_status check_options(const sp_snake_config *config, sp_error *error)
{
    if ((unsigned)config->reverse > SP_REVERSE_CRASH) {
        return sp_fail(error, SP_ERR_INVALID, "%d is not a reversal rule", (int)config->reverse);
    }
    if (config->snakes < 1 || config->snakes > SP_SNAKE_MAX_SNAKES) {
        return sp_fail(error, SP_ERR_INVALID, "a game has 1 to %d snakes, not %d",
                       SP_SNAKE_MAX_SNAKES, config->snakes);
    }
    if (config->foods < 1 || config->foods > SP_SNAKE_MAX_FOODS) {
        return sp_fail(error, SP_ERR_INVALID, "a game has 1 to %d foods at once, not %d",
                       SP_SNAKE_MAX_FOODS, config->foods);
    }
    if (config->length < 1) {
        return sp_fail(error, SP_ERR_INVALID, "the length cannot be negative, as %" PRId32 " is",
                       config->length);
    }
    if (config->comeback < 0) {
        return sp_fail(error, SP_ERR_INVALID, "the ticks until a comeback cannot be negative");
    }
    if (config->goal < 0) {
        return sp_fail(error, SP_ERR_INVALID, "the goal cannot be negative, as %" PRId64 " is",
                       config->goal);
    }
    return SP_OK;
}

static sp_status check_rules(const sp_snake_config *config, sp_error *error)
{
    if (config->rules >> SP_RULE_COUNT != 0) {
        return sp_fail(error, SP_ERR_INVALID, "the set of rules has a bit that is no rule");
    }
    for (sp_snake_rules one = 1; one <= config->rules; one <<= 1) {
        for (sp_snake_rules other = 1; other < one; other <<= 1) {
            const char *reason = sp_snake_rules_clash(one & config->rules, other & config->rules);
            if (reason != NULL) {
                return sp_fail(error, SP_ERR_INVALID, "%s and %s do not go together: %s",
                               sp_snake_rules_first(other)->name, sp_snake_rules_first(one)->name,
                               reason);
            }
        }
    }
    const sp_snake_rule *twinned = rule_with(config, SP_RULE_ADDS_TWIN);
    if (twinned != NULL && config->comeback > 0) {
        return sp_fail(error, SP_ERR_INVALID, "under %s a snake cannot come back", twinned->name);
    }
    if (twinned != NULL && config->snakes > 1) {
        return sp_fail(error, SP_ERR_INVALID, "%s is for one snake, not %d", twinned->name,
                       config->snakes);
    }
    return SP_OK;
}

size_t sp_config_list_rules(const sp_snake_config *config,
                            const sp_rule *rules[SP_MOST_ACTIVE_RULES])
{
    const sp_snake_rules chosen = sp_config_gather_switches(*config).rules |
                                  (config->level != NULL ? config->level->settings.rules : 0);
    size_t count = 0;
    for (size_t i = 0; i < SP_RULE_COUNT; i++) {
        if ((chosen >> i & 1U) != 0) {
            rules[count++] = SP_RULES[i];
        }
    }
    if (has_pieces(config)) {
        rules[count++] = &SP_PIECES;
    }
    if (config->comeback > 0) {
        rules[count++] = &SP_COMEBACK;
    }
    return count;
}

/* A rule's generator follows from its name, so no other rule changes what it draws. */
static void activate_rules(sp_snake_game *game, const sp_snake_config *config)
{
    const sp_rule *rules[SP_MOST_ACTIVE_RULES];
    game->rule_count = sp_config_list_rules(config, rules);
    for (size_t i = 0; i < game->rule_count; i++) {
        const sp_rng rng = {sp_hash_text(config->seed, rules[i]->about.name)};
        game->rules[i] = (sp_active_rule){rules[i], {.rng = rng}};
    }
}

static sp_status lay_out(sp_snake_game *game, const sp_snake_config *config, sp_error *error)
{
    sp_snake_board *board = &game->board;
    const bool searched = has_pieces(config) || rule_with(config, SP_RULE_SEARCHES) != NULL;
    if (!sp_board_init(board, config, searched || config->level != NULL) ||
        (searched && !sp_obstacles_init(&game->obstacles, board, config->seed)) ||
        (has_pieces(config) && !sp_game_lay_pieces(game, config->level))) {
        return sp_fail_memory(error);
    }
    sp_status status = sp_game_seat_snakes(game, config->level, error);
    game->divided = status == SP_OK && config->level != NULL && sp_board_survey(board) > 1;
    const sp_active_rule *active = NULL;
    SP_EACH_RULE_WITH (start, game, active) {
        status = status == SP_OK ? active->rule->start(game, error) : status;
    }
    const sp_move at_rest[SP_SNAKE_MAX_SNAKES] = {{0}};
    return status != SP_OK || sp_game_reserve(game, at_rest) ? status : sp_fail_memory(error);
}

sp_status sp_game_set_up(sp_snake_game *game, const sp_snake_config *config, sp_error *error)
{
    sp_snake_config normal = normalise(*config);
    if (check_size(&normal, error) != SP_OK || check_options(&normal, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    if (normal.level != NULL) {
        add_settings(&normal, &normal.level->settings);
    }
    if (check_rules(&normal, error) != SP_OK) {
        return SP_ERR_INVALID;
    }
    game->config = normal;
    game->config.level = NULL;
    activate_rules(game, &normal);
    const sp_status status = lay_out(game, &normal, error);
    game->plain = sp_game_is_plain(game);
    return status;
}
