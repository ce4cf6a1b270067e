/* Editing a line of text. */
#include <stdio.h>

#include "support/suite.h"
#include "ui/line_editor.h"

#define LEFT .kind = ACTION_ARROW, .arrow = ARROW_LEFT
#define RIGHT .kind = ACTION_ARROW, .arrow = ARROW_RIGHT

START_TEST(each_action_leaves_the_text_and_the_selection_as_expected)
{
    static const struct {
        const char *text;
        size_t anchor, caret;
        action act;
    } STEPS[] = {
        {"aé 蛇🐍", 7, 7, {LEFT}},
        {"aé 蛇🐍", 7, 4, {LEFT, .selecting = true}},
        {"aé 蛇🐍", 7, 7, {RIGHT}},
        {"aé 蛇", 7, 7, {.kind = ACTION_DELETE}},
        {"aé 蛇", 7, 7, {.kind = ACTION_DELETE}},
        {"aé 蛇", 4, 4, {LEFT, .by_word = true}},
        {"aé xy蛇", 6, 6, {.kind = ACTION_TEXT, .text = "xy"}},
        {"aé 蛇", 4, 4, {.kind = ACTION_ERASE, .by_word = true}},
        {"aé 蛇", 0, 0, {.kind = ACTION_HOME}},
        {"aé 蛇", 0, 0, {.kind = ACTION_ERASE}},
        {"aé 蛇", 0, 3, {RIGHT, .by_word = true, .selecting = true}},
        {"aé 蛇", 0, 3, {.kind = ACTION_TEXT, .text = ""}},
        {"ü 蛇", 2, 2, {.kind = ACTION_TEXT, .text = "ü"}},
        {"ü 蛇", 2, 6, {.kind = ACTION_END, .selecting = true}},
        {"ü", 2, 2, {.kind = ACTION_CUT}},
        {"ü", 0, 2, {.kind = ACTION_SELECT_ALL}},
        {"", 0, 0, {.kind = ACTION_ERASE}},
    };
    char text[32] = "aé 蛇🐍";
    line_editor e = line_editor_at_end(text);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        const bool differs = strcmp(text, STEPS[i].text) != 0;
        ck_assert(line_editor_apply(&e, (text_buffer){text, sizeof text, 9}, &STEPS[i].act) ==
                  differs);
        ck_assert_str_eq(text, STEPS[i].text);
        ck_assert_uint_eq(e.anchor, STEPS[i].anchor);
        ck_assert_uint_eq(e.caret, STEPS[i].caret);
    }
}

START_TEST(typed_text_keeps_within_its_limits)
{
    static const struct {
        size_t size, limit;
        const char *typed, *result;
    } CASES[] = {
        {16, 9, "蛇🐍", "é蛇🐍"},
        {16, 2, "蛇🐍", "é蛇"},
        {10, 9, "蛇🐍", "é蛇🐍"},
        {9, 9, "蛇🐍", "é蛇"},
        {16, 9, "\033x\n\177\302\233y", "éxy"},
        {16, 9, "x\350\233", "éx"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char text[16] = "é";
        line_editor e = line_editor_at_end(text);
        action act = {.kind = ACTION_TEXT};
        snprintf(act.text, sizeof act.text, "%s", CASES[i].typed);
        line_editor_apply(&e, (text_buffer){text, CASES[i].size, CASES[i].limit}, &act);
        ck_assert_str_eq(text, CASES[i].result);
    }
}

START_TEST(a_composition_enters_the_text_only_when_it_is_finished)
{
    char text[16] = "a";
    const text_buffer line = {text, sizeof text, 9};
    line_editor e = line_editor_at_end(text);
    ck_assert(!line_editor_apply(&e, line, &(action){.kind = ACTION_COMPOSE, .text = "へび"}));
    ck_assert_str_eq(e.composition, "へび");
    ck_assert(line_editor_apply(&e, line, &(action){.kind = ACTION_TEXT, .text = "蛇"}));
    ck_assert_str_eq(text, "a蛇");
    ck_assert_str_eq(e.composition, "");
}

START_TEST(a_character_of_several_code_points_is_passed_and_erased_whole)
{
    char text[64] = "क्ष्मी👩\u200D🚀🇮🇳e\u0301";
    const text_buffer line = {text, sizeof text, 9};
    line_editor e = line_editor_at_end(text);
    line_editor_apply(&e, line, &(action){LEFT});
    line_editor_apply(&e, line, &(action){.kind = ACTION_ERASE});
    ck_assert_str_eq(text, "क्ष्मी👩\u200D🚀e\u0301");
    line_editor_apply(&e, line, &(action){LEFT});
    line_editor_apply(&e, line, &(action){.kind = ACTION_DELETE});
    ck_assert_str_eq(text, "क्ष्मीe\u0301");
    line_editor_apply(&e, line, &(action){.kind = ACTION_ERASE});
    ck_assert_str_eq(text, "e\u0301");
}

START_TEST(a_character_that_does_not_fit_is_left_out_whole)
{
    char text[12] = "a";
    line_editor e = line_editor_at_end(text);
    line_editor_apply(&e, (text_buffer){text, sizeof text, 9},
                      &(action){.kind = ACTION_TEXT, .text = "b👩\u200D🚀"});
    ck_assert_str_eq(text, "ab");
}

START_TEST(the_caret_leaves_a_character_that_forms_around_it)
{
    char text[32] = "कष";
    line_editor e = line_editor_at_end("क");
    line_editor_apply(&e, (text_buffer){text, sizeof text, 9},
                      &(action){.kind = ACTION_TEXT, .text = "\u094D"});
    ck_assert_uint_eq(e.caret, strlen("क्ष"));
}

START_TEST(the_arrows_point_the_way_in_a_name_that_reads_leftwards)
{
    char text[32] = "דנה";
    const text_buffer line = {text, sizeof text, 9};
    line_editor e = line_editor_at_end(text);
    line_editor_apply(&e, line, &(action){RIGHT});
    ck_assert_uint_eq(e.caret, strlen("דנ"));
    line_editor_apply(&e, line, &(action){LEFT});
    ck_assert_uint_eq(e.caret, strlen("דנה"));
}

SUITE(a_character_of_several_code_points_is_passed_and_erased_whole,
      a_character_that_does_not_fit_is_left_out_whole,
      the_caret_leaves_a_character_that_forms_around_it,
      the_arrows_point_the_way_in_a_name_that_reads_leftwards,
      each_action_leaves_the_text_and_the_selection_as_expected, typed_text_keeps_within_its_limits,
      a_composition_enters_the_text_only_when_it_is_finished)
