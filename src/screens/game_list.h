/* A list of stored games, each with its picture and one button, beside a large picture of one. */
#ifndef SCREENS_GAME_LIST_H
#define SCREENS_GAME_LIST_H

#include "screens/gallery.h"
#include "screens/scroller.h"
#include "screens/showcase.h"

/* The ids of widgets. A screen may add one of its own, as GAME_LIST_HEADER. */
enum {
    GAME_LIST_BACK = 1,
    GAME_LIST_HEADER,
    GAME_LIST_FIRST /* Each row takes two: its own, and then its button's. */
};

/* What a screen says of one game. */
typedef struct game_row {
    const char *name; /* For the gallery, or empty if there is no file to open. */
    char heading[256], detail[WIDGET_TEXT_SIZE];
    const char *hint;
    const char *button, *button_hint; /* NULL for no button. */
    int rank;                         /* From 1, or 0 for none. */
} game_row;

/* Start from zero, and set up `pictures`. */
typedef struct game_list {
    showcase places;
    form widgets;
    scroller scroll;
    gallery pictures;
    game_row rows[GALLERY_SIZE]; /* Those in view. */
    int featured;                /* The game on the card: the latest to have had the focus. */
} game_list;

/* Fills in a row, but for what comes from its picture if that has not been made. */
typedef void game_describer(const void *context, int index, game_row *row);

/*
 * Lays out `count` games under `header`, unless that is NULL, and sees to their pictures. Returns
 * whether any is still to come.
 */
bool game_list_update(game_list *l, const ui_context *ui, const widget *header, int count,
                      game_describer *describe, const void *context, notes *n);

static inline bool game_list_is_button(int id)
{
    return id >= GAME_LIST_FIRST && (id - GAME_LIST_FIRST) % 2 == 1;
}

/* Leaves off the last parts of "this · that" while it is too wide, so that no word is cut. */
void game_list_fit_heading(canvas *c, text_style style, char *heading);

/* What stands in a list that has no games. */
typedef struct game_absence {
    const char *sprite, *heading, *text;
} game_absence;

/* `note`, unless NULL, is a line under the list, and `absence` is for when there are no games. */
void game_list_draw(canvas *c, const ui_context *ui, const game_list *l, const char *title,
                    const char *note, const game_absence *absence);

#endif
