/* What the files of the list of puzzles share. */
#ifndef SCREENS_PUZZLES_LIST_H
#define SCREENS_PUZZLES_LIST_H

#include "app/app.h"
#include "screens/scroller.h"
#include "screens/showcase.h"
#include "screens/snake/preview.h"
#include "store/own_levels.h"

/* Above each row of tiles, in units. */
#define PUZZLE_LIST_HEADING 24.0F

typedef struct puzzle_entry {
    const own_level *own; /* NULL for a puzzle that ships. */
    bool read;            /* The rest is filled in when it first comes into view. */
    char title[WIDGET_TEXT_SIZE];
    int par;
    preview picture; /* It has no game if the file cannot be read. */
} puzzle_entry;

typedef struct puzzle_list {
    screen base;
    own_levels own;
    puzzle_entry *entries; /* Those that ship come first. */
    int count;
    int chosen; /* The latest to have had the focus. */
    showcase places;
    scroller grid;
    form widgets;
} puzzle_list;

/* Returns the place of a tile that is in view. */
rect puzzle_list_tile(const puzzle_list *self, const ui_context *ui, int index);

bool puzzle_list_is_open(const puzzle_list *self, const app_context *app, int index);

void puzzle_list_draw(const screen *base, const app_context *app, canvas *c);

#endif
