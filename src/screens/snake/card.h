/*
 * The card beside a game of Snake: its menu, or its result and what may be done next. The board
 * makes room for it, so it hides nothing.
 */
#ifndef SCREENS_SNAKE_CARD_H
#define SCREENS_SNAKE_CARD_H

#include "screens/snake/attempts.h"
#include "ui/dialog.h"

typedef enum card_button {
    CARD_NOTHING,
    CARD_RESUME,
    CARD_NEXT_ROUND,
    CARD_RESTART,
    CARD_SAME_MAZE,
    CARD_FIRST_MAZE,
    CARD_NEW_GAME,
    CARD_NEXT_STAGE,
    CARD_SLOWER,
    CARD_FULL_SPEED,
    CARD_MAP,
    CARD_LAST_SECONDS,
    CARD_RACE,
    CARD_SCORES,
    CARD_SETTINGS,
    CARD_HELP,
    CARD_SETUP,
    CARD_VERSUS,
    CARD_COPY,
    CARD_CALENDAR,
    CARD_HOME,
    CARD_QUIT,
    CARD_MORE /* It turns the card over, and back. */
} card_button;

/* Start from zero, each time that it is to appear. */
typedef struct card {
    dialog box;
    bool turned_over;    /* It shows the buttons that are behind More. */
    float entrance;      /* How far it has slid in, from 0 to 1. */
    float age;           /* The seconds for which a result has been shown. */
    float unlock_height; /* The units given to the next unlock, or 0 if it is not named. */
    char main_label[32];
} card;

/*
 * Lays out the result of a round that has ended, or else the menu, which stays outside the window
 * until it is `shown`. Returns whether it has yet to come to rest.
 */
bool card_update(card *self, const ui_context *ui, const attempts *a, bool shown, int64_t elapsed);

/* Returns the part of the window that the board may use, which is all of it for a zero card. */
rect card_board_room(const card *self, const ui_context *ui);

/* Returns the button that an action stands for. A button's key works on both sides of the card. */
card_button card_choose(card *self, app_context *app, const attempts *a, const action *act);

void card_draw(canvas *c, const ui_context *ui, const card *self, const attempts *a);

#endif
