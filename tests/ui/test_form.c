/* Every kind of widget, by keyboard and by mouse. */
#include "support/suite.h"
#include "ui/form.h"

/* The sample form's rows, from the top. */
enum {
    BUTTON = 1,
    CHOICE,
    TOGGLE,
    DISABLED,
    TEXT,
    SLIDER,
    AREA
};

#define assert_event(actual, expected_kind, expected_id, expected_step)                            \
    do {                                                                                           \
        const form_event got = actual;                                                             \
        ck_assert_int_eq(got.kind, expected_kind);                                                 \
        ck_assert_int_eq(got.id, expected_id);                                                     \
        ck_assert_int_eq(got.step, expected_step);                                                 \
    } while (0)

#define assert_nothing(actual) assert_event(actual, FORM_NOTHING, 0, 0)
#define assert_focus(f, expected) ck_assert_int_eq(form_focused(f)->id, expected)

/* Each row's shortcut is the digit of its id. */
static void add_rows(form *f)
{
    const widget_kind kinds[] = {WIDGET_BUTTON, WIDGET_CHOICE, WIDGET_TOGGLE, WIDGET_BUTTON,
                                 WIDGET_TEXT,   WIDGET_SLIDER, WIDGET_TILE};
    static char text[8];
    text[0] = '\0';
    for (int id = BUTTON; id <= AREA; id++) {
        form_add(f, (widget){.id = id,
                             .kind = kinds[id - BUTTON],
                             .area = {0, 50 * (float)id, 400, 40},
                             .label = "Label",
                             .buffer = {text, sizeof text, sizeof text},
                             .shortcut = (char)('0' + id),
                             .disabled = id == DISABLED});
    }
}

static form sample(int focus)
{
    form f = {.focus = focus};
    add_rows(&f);
    return f;
}

static form_event key(form *f, action_kind kind)
{
    return form_handle(f, &(action){.kind = kind});
}

static form_event steer(form *f, arrow way)
{
    return form_handle(f, &(action){.kind = ACTION_ARROW, .arrow = way});
}

static form_event letter(form *f, char typed)
{
    return form_handle(f, &(action){.kind = ACTION_LETTER, .letter = typed});
}

/* `across` goes from 0 to 1 over the row's control, and is below 0 over its label. */
static form_event point(form *f, action_kind kind, int id, float across)
{
    const rect control = widget_control_area(&f->widgets[id - BUTTON]);
    const vec at = {control.x + across * control.w, rect_centre(control).y};
    return form_handle(f, &(action){.kind = kind, .pointer = at});
}

static form_event click(form *f, int id, float across)
{
    point(f, ACTION_POINTER_DOWN, id, across);
    return point(f, ACTION_POINTER_UP, id, across);
}

START_TEST(focus_goes_round_and_skips_what_is_disabled)
{
    const int order[] = {BUTTON, CHOICE, TOGGLE, TEXT, SLIDER, AREA, BUTTON};
    form tabbed = sample(0);
    form steered = sample(0);
    for (size_t i = 1; i < COUNT_OF(order); i++) {
        assert_nothing(key(&tabbed, ACTION_NEXT));
        assert_nothing(steer(&steered, ARROW_DOWN));
        assert_focus(&tabbed, order[i]);
        assert_focus(&steered, order[i]);
    }
    for (size_t i = COUNT_OF(order) - 1; i-- > 0;) {
        key(&tabbed, ACTION_PREVIOUS);
        steer(&steered, ARROW_UP);
        assert_focus(&tabbed, order[i]);
        assert_focus(&steered, order[i]);
    }
}

START_TEST(arrows_cross_a_grid)
{
    const vec corners[] = {{0, 0}, {100, 0}, {0, 50}, {100, 50}};
    form f = {0};
    for (int i = 0; i < 4; i++) {
        form_add(&f, (widget){.id = i + 1, .area = {corners[i].x, corners[i].y, 90, 40}});
    }
    const arrow ways[] = {ARROW_RIGHT, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT, ARROW_UP};
    const int reached[] = {2, 2, 4, 3, 1};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        steer(&f, ways[i]);
        assert_focus(&f, reached[i]);
    }
}

START_TEST(up_and_down_never_move_along_a_row_of_buttons)
{
    const vec corners[] = {{0, 0}, {100, 0}, {0, 50}, {100, 50}};
    form f = {.focus = 3};
    for (int i = 0; i < 4; i++) {
        form_add(&f, (widget){.id = i + 1, .area = {corners[i].x, corners[i].y, 90, 40}});
    }
    steer(&f, ARROW_DOWN);
    assert_focus(&f, 1);
    f.focus = 2;
    steer(&f, ARROW_UP);
    assert_focus(&f, 4);

    f.count = 2;
    f.focus = 2;
    steer(&f, ARROW_DOWN);
    assert_focus(&f, 2);
    f.widgets[1].kind = WIDGET_TOGGLE; /* Left changes this one, so it needs another way out. */
    steer(&f, ARROW_DOWN);
    assert_focus(&f, 1);
}

START_TEST(only_a_value_that_can_be_changed_counts)
{
    form f = sample(0);
    ck_assert(form_has_values(&f));
    for (size_t i = 0; i < f.count; i++) {
        f.widgets[i].disabled = f.widgets[i].kind != WIDGET_BUTTON;
    }
    ck_assert(!form_has_values(&f));
}

START_TEST(focus_outlives_a_rebuild)
{
    form f = sample(SLIDER);
    form_clear(&f);
    ck_assert_ptr_null(form_focused(&f));
    assert_nothing(key(&f, ACTION_NEXT));
    add_rows(&f);
    assert_focus(&f, SLIDER);
    f.widgets[SLIDER - BUTTON].disabled = true;
    assert_focus(&f, BUTTON);
}

START_TEST(buttons_and_areas_are_pressed)
{
    const int ids[] = {BUTTON, AREA};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        form f = sample(CHOICE);
        assert_event(letter(&f, (char)('0' + ids[i])), FORM_PRESS, ids[i], 0);
        assert_event(key(&f, ACTION_CONFIRM), FORM_PRESS, ids[i], 0);
        assert_nothing(form_handle(&f, &(action){.kind = ACTION_CONFIRM, .repeat = true}));
        f.focus = CHOICE;
        assert_event(click(&f, ids[i], 0.5F), FORM_PRESS, ids[i], 0);
    }
}

START_TEST(a_click_must_end_where_it_began)
{
    form f = sample(0);
    assert_nothing(point(&f, ACTION_POINTER_UP, BUTTON, 0.5F));
    assert_nothing(point(&f, ACTION_POINTER_DOWN, BUTTON, 0.5F));
    assert_nothing(point(&f, ACTION_POINTER_UP, AREA, 0.5F));
}

START_TEST(a_disabled_widget_does_nothing)
{
    form f = sample(CHOICE);
    assert_nothing(letter(&f, '0' + DISABLED));
    assert_nothing(click(&f, DISABLED, 0.5F));
    assert_focus(&f, CHOICE);
}

START_TEST(choices_toggles_and_sliders_step_by_key_and_wheel)
{
    const int ids[] = {CHOICE, TOGGLE, SLIDER};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        form f = sample(ids[i]);
        const action wheel = {.kind = ACTION_WHEEL, .arrow = ARROW_DOWN};
        assert_event(steer(&f, ARROW_LEFT), FORM_STEP, ids[i], -1);
        assert_event(steer(&f, ARROW_RIGHT), FORM_STEP, ids[i], 1);
        assert_event(key(&f, ACTION_CONFIRM), FORM_STEP, ids[i], 1);
        assert_event(form_handle(&f, &wheel), FORM_STEP, ids[i], -1);
    }
}

START_TEST(choices_and_toggles_step_by_click)
{
    form f = sample(0);
    assert_event(click(&f, CHOICE, 0.1F), FORM_STEP, CHOICE, -1);
    assert_event(click(&f, CHOICE, 0.9F), FORM_STEP, CHOICE, 1);
    assert_nothing(click(&f, CHOICE, -0.3F));
    assert_event(click(&f, TOGGLE, -0.3F), FORM_STEP, TOGGLE, 1);
}

START_TEST(a_slider_follows_a_drag_until_it_is_let_go)
{
    form f = sample(0);
    assert_nothing(point(&f, ACTION_POINTER_DOWN, SLIDER, -0.3F)); /* On its label. */
    assert_nothing(point(&f, ACTION_POINTER_MOVE, SLIDER, 0.5F));
    const form_event grabbed = point(&f, ACTION_POINTER_DOWN, SLIDER, 0.5F);
    assert_event(grabbed, FORM_SLIDE, SLIDER, 0);
    ck_assert_float_eq_tol(grabbed.level, 0.5F, 0.01F);
    ck_assert_float_eq(point(&f, ACTION_POINTER_MOVE, SLIDER, 3).level, 1);
    const form_event strayed = point(&f, ACTION_POINTER_MOVE, BUTTON, -0.3F);
    assert_event(strayed, FORM_SLIDE, SLIDER, 0);
    ck_assert_float_eq(strayed.level, 0);
    assert_nothing(point(&f, ACTION_POINTER_UP, BUTTON, 0.5F));
    assert_nothing(point(&f, ACTION_POINTER_MOVE, SLIDER, 0.5F));
}

START_TEST(typing_is_not_interrupted_by_shortcuts_or_hovering)
{
    form f = sample(0);
    point(&f, ACTION_POINTER_MOVE, AREA, 0.5F);
    assert_focus(&f, AREA);
    assert_nothing(key(&f, ACTION_TEXT));
    assert_nothing(click(&f, TEXT, 0.5F));

    point(&f, ACTION_POINTER_MOVE, AREA, 0.5F);
    assert_nothing(letter(&f, '0' + BUTTON));
    assert_nothing(form_handle(&f, &(action){.kind = ACTION_ARROW, .letter = 'w'}));
    assert_nothing(form_handle(&f, &(action){.kind = ACTION_CONFIRM, .letter = ' '}));
    assert_nothing(steer(&f, ARROW_LEFT));
    assert_event(form_handle(&f, &(action){.kind = ACTION_TEXT, .text = "w"}), FORM_EDIT, TEXT, 0);
    assert_event(key(&f, ACTION_ERASE), FORM_EDIT, TEXT, 0);
    assert_nothing(key(&f, ACTION_CONFIRM));
    assert_focus(&f, SLIDER);
}

START_TEST(a_disabled_widget_with_a_reason_takes_the_focus_and_says_why)
{
    for (widget_kind kind = WIDGET_BUTTON; kind <= WIDGET_TILE; kind++) {
        form f = sample(TOGGLE);
        f.widgets[DISABLED - BUTTON].kind = kind;
        f.widgets[DISABLED - BUTTON].why_not = "a reason";
        ck_assert_ptr_null(form_why_not(&f));
        steer(&f, ARROW_DOWN);
        ck_assert_pstr_eq(form_why_not(&f), "a reason");
        assert_nothing(steer(&f, ARROW_RIGHT));
        assert_nothing(form_handle(&f, &(action){.kind = ACTION_TEXT, .text = "w"}));
        assert_nothing(key(&f, ACTION_CONFIRM));
        point(&f, ACTION_POINTER_MOVE, CHOICE, 0.5F);
        ck_assert_ptr_null(form_why_not(&f));
        assert_nothing(point(&f, ACTION_POINTER_DOWN, DISABLED, 0.8F));
        assert_nothing(point(&f, ACTION_POINTER_UP, DISABLED, 0.8F));
        ck_assert_pstr_eq(form_why_not(&f), "a reason");
    }
}

START_TEST(arrows_reach_a_button_on_a_tile)
{
    form f = {.focus = 2};
    form_add(&f, (widget){.id = 1, .area = {110, 10, 80, 30}});
    form_add(&f, (widget){.id = 2, .kind = WIDGET_TILE, .area = {0, 0, 200, 200}});
    form_add(&f, (widget){.id = 3, .area = {0, 220, 200, 40}});
    steer(&f, ARROW_UP);
    assert_focus(&f, 1);
    steer(&f, ARROW_DOWN);
    assert_event(key(&f, ACTION_CONFIRM), FORM_PRESS, 2, 0);
}

START_TEST(a_long_value_is_cut_between_characters)
{
    widget w = {0};
    widget_set_value(&w, "%*s蛇", WIDGET_TEXT_SIZE - 3, "");
    ck_assert_uint_eq(strlen(w.value), WIDGET_TEXT_SIZE - 3);
}

SUITE(focus_goes_round_and_skips_what_is_disabled, arrows_cross_a_grid,
      up_and_down_never_move_along_a_row_of_buttons, only_a_value_that_can_be_changed_counts,
      focus_outlives_a_rebuild, buttons_and_areas_are_pressed, a_click_must_end_where_it_began,
      a_disabled_widget_does_nothing, a_disabled_widget_with_a_reason_takes_the_focus_and_says_why,
      arrows_reach_a_button_on_a_tile, choices_toggles_and_sliders_step_by_key_and_wheel,
      choices_and_toggles_step_by_click, a_slider_follows_a_drag_until_it_is_let_go,
      typing_is_not_interrupted_by_shortcuts_or_hovering, a_long_value_is_cut_between_characters)
