/* Where things lie on the home screen. */
#ifndef SCREENS_MENUS_HOME_LAYOUT_H
#define SCREENS_MENUS_HOME_LAYOUT_H

#include "screens/menus/home_tiles.h"

typedef struct home_layout {
    rect heading;
    rect big;
    rect tiles[HOME_TILE_COUNT];
    rect foot; /* The row of buttons. */
} home_layout;

/* The big tile is beside the others, or above them in a tall window. */
home_layout home_layout_of(const ui_context *ui);

/* Takes the foot of the big tile's room, for the game to go on with, and returns it. */
rect home_layout_add_save(home_layout *l, const ui_context *ui);

#endif
