/* Stepping through an option's values, and how a form shows each. */
#include "options/snake_options.h"
#include "support/suite.h"

START_TEST(a_step_goes_to_the_next_value_that_is_offered)
{
    static const struct {
        const char *name, *from, *down, *up; /* The last two are titles. */
    } STEPS[] = {
        {"food", "1", "1", "2"},
        {"rounds", "9", "8", "9"},
        {"length", "7", "6", "8"},
        {"length", "500", "100", "500"},
        {"goal", "50", "25", "100"},
        {"width", "4", "4", "5"},
        {"width", "40", "39", "50"},
        {"height", "70", "60", "80"},
        {"height", "1000", "500", "1000"},
        {"speed", "6", "5 (slow)", "7"},
        {"time", "off", "Off", "30"},
        {"time", "30", "Off", "45"},
        {"first-to", "12", "10", "15"},
        {"wrap", "off", "Wrap round", "Wrap round"},
        {"autopilot", "on", "Off", "Off"},
        {"strength", "easy", "Hard", "Normal"},
        {"strength", "hard", "Normal", "Easy"},
        {"mode", "classic", "Puzzle", "Sprint"},
        {"mode", "walls", "Puzzle", "Sprint"},
        {"mode", "sprint", "Classic", "Campaign"},
    };
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const option_spec *option = option_find(SNAKE_OPTIONS, STEPS[i].name);
        for (int step = -1; step <= 1; step += 2) {
            snake_setup setup = snake_setup_default();
            require(option_set(option, &setup, STEPS[i].from, NULL) == SP_OK);
            option_step(option, &setup, step);
            const option_view view = option_show(option, &setup);
            ck_assert_msg(strcmp(view.title, step < 0 ? STEPS[i].down : STEPS[i].up) == 0,
                          "%s %s %+d gives '%s'", option->name, STEPS[i].from, step, view.title);
        }
    }
}
END_TEST

START_TEST(a_value_has_its_own_hint_or_else_that_of_its_option)
{
    const snake_setup setup = snake_setup_default();
    const option_view edges = option_show(option_find(SNAKE_OPTIONS, "wrap"), &setup);
    const option_view width = option_show(option_find(SNAKE_OPTIONS, "width"), &setup);
    ck_assert_str_eq(edges.hint, "The edges of the board stop the snake.");
    ck_assert_str_eq(width.hint, "Cells across.");
}
END_TEST

SUITE(a_step_goes_to_the_next_value_that_is_offered,
      a_value_has_its_own_hint_or_else_that_of_its_option)
