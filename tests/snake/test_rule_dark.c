/* The dark hides the board from the player, and changes nothing in the game. */
#include "support/rule_games.h"

START_TEST(it_is_the_plain_game_with_a_trait)
{
    sp_snake_game *game = rule_game("dark", 1);
    sp_snake_game *plain = rule_game("", 1);
    game_eat_until(game, 5);
    game_eat_until(plain, 5);
    ck_assert(game_equal(game, plain));
    ck_assert_uint_ne(sp_snake_get_rules(game) & sp_snake_rules_with(SP_RULE_HIDES), 0);
    sp_snake_destroy(plain);
    sp_snake_destroy(game);
}

SUITE(it_is_the_plain_game_with_a_trait)
