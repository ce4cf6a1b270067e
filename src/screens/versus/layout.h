/* Where things lie on the Versus screen. */
#ifndef SCREENS_VERSUS_LAYOUT_H
#define SCREENS_VERSUS_LAYOUT_H

#include "screens/versus/games.h"

typedef struct versus_layout {
    rect heading;
    rect games[VERSUS_GAME_COUNT];
    rect bench; /* All the seats together. */
    rect seats[SP_SNAKE_MAX_SNAKES];
    rect leave[SP_SNAKE_MAX_SNAKES]; /* The cross in a seat's corner. */
    rect back;
    rect rivals;
    rect strength;
} versus_layout;

versus_layout versus_layout_of(const ui_context *ui);

/* Returns the place of a skin in a seat's row of colours. Either side of the row is an arrow. */
rect versus_swatch(const ui_context *ui, rect seat, int index);

#endif
