/* The state of Mix, for the files that lay it out, draw it and answer it. */
#ifndef SCREENS_SNAKE_MIX_H
#define SCREENS_SNAKE_MIX_H

#include "app/app.h"
#include "screens/figures.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "screens/snake/mix_own.h"
#include "screens/snake/mix_preview.h"
#include "screens/snake/mix_tiles.h"
#include "screens/snake/preview.h"

/* What the panel shows. */
typedef enum mix_page {
    MIX_MAIN,
    MIX_MAZES,
    MIX_MORE
} mix_page;

/* The ids of widgets. */
enum {
    MIX_START = 1,
    MIX_BACK,
    MIX_OPEN_MORE,
    MIX_OPEN_MAZES,
    MIX_DRAW,
    MIX_PATH,
    MIX_EDIT,
    MIX_RENAME,
    MIX_DELETE,
    MIX_FIRST_ROW,
    MIX_FIRST_DETAIL =
        MIX_FIRST_ROW + MIX_ROWS,           /* And one more for each row of the option table. */
    MIX_FIRST_CELL = MIX_FIRST_DETAIL + 100 /* The page's tiles, mazes or options. */
};

typedef struct mix_maze {
    char title[WIDGET_TEXT_SIZE];
    preview picture;
} mix_maze;

typedef struct mix_screen {
    screen base;
    mix_choices choices;
    snake_setup shown; /* The choices, prepared as for a game. */
    sp_error problem;
    mix_preview demo;
    int64_t best; /* Or 0. */
    figure_text best_text;
    sp_rng rng;
    mix_maze mazes[SNAKE_MAX_STAGES]; /* Made when their page is first opened. */
    mix_own own;
    mix_page page;
    showcase places;
    form widgets;
    scroller list;
} mix_screen;

void mix_arrange(mix_screen *self, const ui_context *ui);
/* Returns the style of the title on a tile of that size. */
text_style mix_tile_style(const ui_context *ui, rect area);

void mix_draw(const mix_screen *self, const ui_context *ui, canvas *c);

/* Returns the option that a widget changes, or NULL. */
const option_spec *mix_option_of(const mix_screen *self, int id);

/* Returns the place of one of a row's names, in the row's widget. */
rect mix_name_area(const mix_row *row, rect widget_area, int index);

#endif
