/* The seats that bots take, and their names. No bot is run. */
#include "options/snake_setup.h"
#include "support/suite.h"

START_TEST(a_bot_is_named_after_its_strength_or_its_file)
{
    static const char *const NAMES[][2] = {
        {"HARD", "Hard bot"},
        {"autopilot", "Autopilot"},
        {"python3 bots/greedy.py --fast", "greedy.py"},
        {"java -Xmx1.5g -jar 'my.jar'", "my.jar"},
        {"timeout 2.5 ./wander", "wander"},
        {"wander left", "wander"},
        {"./a-name-that-is-far-too-long", "a-name-that-is-far-"},
        {"???", "Bot 2"},
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        snake_setup setup = snake_setup_default();
        require(snake_setup_seat_bot(&setup, NAMES[i][0], NULL) == SP_OK);
        ck_assert_ptr_null(snake_setup_bot_name(&setup, 0));
        ck_assert_pstr_eq(snake_setup_bot_name(&setup, 1), NAMES[i][1]);
    }
}
END_TEST

START_TEST(a_fifth_snake_is_refused)
{
    snake_setup setup = snake_setup_default();
    sp_error error;
    setup.rivals = 2;
    require(snake_setup_seat_bot(&setup, "easy", NULL) == SP_OK);
    ck_assert_int_eq(snake_setup_seat_bot(&setup, "hard", &error), SP_ERR_INVALID);
    assert_contains(error.message, "--bot: no seat is left for 'hard'");
    require(setup.rivals == 3 && snake_setup_bots(&setup) == 1);
}
END_TEST

START_TEST(a_rival_stands_in_for_a_program_that_a_record_cannot_name)
{
    snake_setup setup = snake_setup_default();
    setup.rivals = 1;
    setup.bots[1] = BOT_COMMAND + 1;
    require(snake_setup_lacks_program(&setup, 1) && !snake_setup_lacks_program(&setup, 0));
    snake_setup_replace_bot(&setup, 1);
    require(!snake_setup_lacks_program(&setup, 1));
    ck_assert_pstr_eq(snake_setup_bot_name(&setup, 1), SNAKE_RIVALS[1]);
}
END_TEST

SUITE(a_bot_is_named_after_its_strength_or_its_file, a_fifth_snake_is_refused,
      a_rival_stands_in_for_a_program_that_a_record_cannot_name)
