/* An apple can be entered from only one or two sides. */
#include "support/rule_games.h"

START_TEST(only_an_open_side_feeds)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        static const char *const WAYS_IN[] = {NULL, "UUUURRRRDDDD", "DDDRRRRRRRUUULLL",
                                              "DDDRRRRUUU", "RRRR"};
        int open = 0;
        for (sp_dir side = SP_DIR_UP; side <= SP_DIR_LEFT; side++) {
            sp_snake_game *game =
                game_with_list(rule_config("shields", seed), &(sp_cell){7, 14}, 1);
            const bool shut = (game_item(game, "apple").shut & 1U << side) != 0;
            require(game_play(game, WAYS_IN[side]) == (shut ? SP_MOVE_GAME_OVER : 1));
            require(!shut || strcmp(sp_snake_get_info(game, 0).cause->name, "shield") == 0);
            open += !shut;
            sp_snake_destroy(game);
        }
        ck_assert(open == 1 || open == 2);
    }
}

START_TEST(an_apple_never_closes_a_corridor_or_a_corner)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        sp_snake_game *game =
            game_in_maze(rule_config("shields", seed), "1......\n", &(sp_cell){0, 4}, 1);
        ck_assert_int_eq(game_play(game, "RRRR"), 1);
        sp_snake_destroy(game);
        game = game_with_list(rule_config("shields", seed), &(sp_cell){0, 0}, 1);
        const unsigned inner = 1U << SP_DIR_RIGHT | 1U << SP_DIR_DOWN;
        ck_assert_uint_ne(game_item(game, "apple").shut & inner, inner);
        sp_snake_destroy(game);
    }
}

SUITE(only_an_open_side_feeds, an_apple_never_closes_a_corridor_or_a_corner)
