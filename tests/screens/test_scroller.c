/* A grid with more tiles than fit. */
#include "screens/scroller.h"
#include "support/suite.h"

enum {
    TILES = 23,
    COLUMNS = 6,
    FIRST = 10
};

typedef struct tiles {
    scroller list;
    form widgets;
} tiles;

/* Two of the four rows are in view. */
static void arrange(tiles *t)
{
    const ui_context ui = ui_make(theme_default(), 1280, 720);
    scroller_arrange(&t->list, &ui, (rect){0, 0, 600, 200},
                     (scroller_shape){TILES, COLUMNS, FIRST, 1, FORM_MAX_WIDGETS, 100},
                     &t->widgets);
    form_clear(&t->widgets);
    for (int i = scroller_first(&t->list); i < scroller_end(&t->list); i++) {
        form_add(
            &t->widgets,
            (widget){.id = FIRST + i, .kind = WIDGET_TILE, .area = scroller_cell(&t->list, i)});
    }
}

/* Returns the tile that then has the focus. */
static int send(tiles *t, action act)
{
    arrange(t);
    if (!scroller_handle(&t->list, &t->widgets, &act)) {
        form_handle(&t->widgets, &act);
    }
    arrange(t);
    return form_focused(&t->widgets)->id - FIRST;
}

START_TEST(tab_visits_every_tile_in_order_either_way)
{
    static tiles t;
    for (int i = 1; i < TILES; i++) {
        ck_assert_int_eq(send(&t, (action){.kind = ACTION_NEXT}), i);
    }
    for (int i = TILES - 2; i >= 0; i--) {
        ck_assert_int_eq(send(&t, (action){.kind = ACTION_PREVIOUS}), i);
    }
}

START_TEST(down_keeps_its_column_until_the_short_last_row)
{
    static tiles t = {.widgets.focus = FIRST + 5};
    const action down = {.kind = ACTION_ARROW, .arrow = ARROW_DOWN};
    ck_assert_int_eq(send(&t, down), 11);
    ck_assert_int_eq(send(&t, down), 17);
    ck_assert_int_eq(send(&t, down), 22);
}

START_TEST(the_wheel_and_the_bar_scroll_and_bring_the_focus_along)
{
    static tiles t = {.widgets.focus = FIRST};
    ck_assert_int_eq(send(&t, (action){.kind = ACTION_WHEEL, .arrow = ARROW_DOWN}), COLUMNS);
    send(&t, (action){.kind = ACTION_POINTER_DOWN, .pointer = {610, 100}});
    send(&t, (action){.kind = ACTION_POINTER_UP, .pointer = {0, 900}});
    ck_assert_int_eq(scroller_end(&t.list), TILES);
    send(&t, (action){.kind = ACTION_POINTER_MOVE, .pointer = {610, 0}});
    ck_assert_int_eq(scroller_end(&t.list), TILES);
}

SUITE(tab_visits_every_tile_in_order_either_way, down_keeps_its_column_until_the_short_last_row,
      the_wheel_and_the_bar_scroll_and_bring_the_focus_along)
