/* Changing a set-up of Snake as a form does. */
#include "options/snake_choices.h"
#include "support/suite.h"

START_TEST(people_and_rivals_make_room_for_each_other)
{
    const option_spec *players = option_find(SNAKE_OPTIONS, "players");
    snake_setup setup = snake_setup_default();
    snake_choices_step(&setup, players, -1);
    require(setup.players == 0 && setup.rivals == 1);
    setup.rivals = 4;
    snake_choices_step(&setup, players, 1);
    require(setup.players == 1 && setup.rivals == 3);
    setup.players = 4;
    setup.rivals = 0;
    snake_choices_step(&setup, option_find(SNAKE_OPTIONS, "rivals"), 1);
    require(setup.players == 3 && setup.rivals == 1);
}
END_TEST

START_TEST(a_chosen_length_is_kept_but_not_played_in_a_campaign)
{
    const option_spec *length = option_find(SNAKE_OPTIONS, "length");
    snake_setup setup = snake_setup_default();
    setup.rules.length = 10;
    ck_assert_ptr_null(snake_choices_forbid(&setup, length));
    ck_assert_int_eq(snake_choices_for_play(&setup).rules.length, 10);
    setup.mode = MODE_CAMPAIGN;
    ck_assert_pstr_eq(snake_choices_forbid(&setup, length),
                      "everyone starts this game at the same length");
    ck_assert_int_eq(snake_choices_for_play(&setup).rules.length, 1);
}
END_TEST

START_TEST(a_shuffle_gives_two_or_three_rules_that_can_be_played_and_never_the_same)
{
    sp_rng rng = sp_rng_of_game(1, 0);
    for (int rivals = 0; rivals <= 1; rivals++) {
        snake_setup setup = snake_setup_default();
        setup.rivals = rivals;
        for (int i = 0; i < 100; i++) {
            const sp_snake_rules before = snake_setup_rules(&setup);
            snake_choices_shuffle(&setup, &rng);
            const sp_snake_rules after = snake_setup_rules(&setup);
            const int count = __builtin_popcountll(after);
            require(after != before && count >= 2 && count <= 3 && setup.rivals == rivals);
            require(snake_setup_check(&setup, NULL) == SP_OK);
            require(snake_setup_try(&setup, NULL) == SP_OK);
        }
    }
}
END_TEST

SUITE(people_and_rivals_make_room_for_each_other,
      a_chosen_length_is_kept_but_not_played_in_a_campaign,
      a_shuffle_gives_two_or_three_rules_that_can_be_played_and_never_the_same)
