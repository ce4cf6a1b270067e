/* The dice and the buttons of a game of Snakes and Ladders, which follow what the game asks for. */
#ifndef SCREENS_LADDERS_CONTROLS_H
#define SCREENS_LADDERS_CONTROLS_H

#include "screens/ladders/panel.h"
#include "ui/dialog.h"

enum {
    CONTROL_GO = 1, /* The main button: it rolls, hurries, counts or starts a rematch. */
    CONTROL_DICE,   /* The dice themselves, which do the same during play. */
    CONTROL_MORE_FACES,
    CONTROL_CHOICE,                                        /* Plus the die, from 0. */
    CONTROL_FACE = CONTROL_CHOICE + GUIDE_CHOICES,         /* Plus what came up, from 1. */
    CONTROL_OTHERS = CONTROL_FACE + SP_DICE_MAX_SIDES + 1, /* The first id that a screen may use. */
    CONTROLS_IN_ROW = 3
};

/* Start from zero. */
typedef struct controls {
    form buttons;
    rect dice;     /* Empty while the faces of a real die are in their place. */
    int face_page; /* A die with many sides shows them a page at a time. */
} controls;

/* Lists the widgets, with the screen's own `row` last. Real dice take room from the log. */
widget *controls_arrange(controls *k, const ui_context *ui, panel *places, const ladders_play *live,
                         const dialog_button row[CONTROLS_IN_ROW]);

/* Gives the board a tap, or an arrow while a square is being sought. Returns whether it took it. */
bool controls_point_at_board(controls *k, app_context *app, const panel *places, ladders_play *live,
                             const action *act);

void controls_draw(canvas *c, const ui_context *ui, const controls *k, const ladders_play *live);

#endif
