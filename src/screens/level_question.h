/* The cards that rename one of the player's levels or boards, or ask whether to delete it. */
#ifndef SCREENS_LEVEL_QUESTION_H
#define SCREENS_LEVEL_QUESTION_H

#include "app/app.h"
#include "store/own_boards.h"
#include "store/own_levels.h"

/* Each is pushed over the screen that lists the level, changes the file, and pops itself. */
screen *rename_level_screen_create(app_context *app, const own_level *level);
screen *delete_level_screen_create(app_context *app, const own_level *level);
screen *rename_board_screen_create(app_context *app, const own_board *board);
screen *delete_board_screen_create(app_context *app, const own_board *board);

#endif
