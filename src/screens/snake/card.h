/* The card over a game of Snake: its menu, or its result and what may be done next. */
#ifndef SCREENS_SNAKE_CARD_H
#define SCREENS_SNAKE_CARD_H

#include "app/app.h"
#include "screens/snake/play.h"
#include "ui/dialog.h"

enum {
    CARD_RESUME = 1,
    CARD_NEXT_ROUND,
    CARD_RESTART,
    CARD_LAST_SECONDS,
    CARD_RACE,
    CARD_SCORES,
    CARD_SETTINGS,
    CARD_HELP,
    CARD_SETUP,
    CARD_HOME,
    CARD_QUIT
};

/* Lays out the result of a round that has ended, and otherwise the menu. */
void card_arrange(dialog *card, const ui_context *ui, const play *live);

/* Returns the button that an action stands for, or 0. */
int card_choose(dialog *card, app_context *app, const play *live, const action *act);

#endif
