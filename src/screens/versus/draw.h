/* The cards of the Versus screen. */
#ifndef SCREENS_VERSUS_DRAW_H
#define SCREENS_VERSUS_DRAW_H

#include "screens/versus/layout.h"
#include "screens/versus/lobby.h"

void versus_draw_game(canvas *c, const ui_context *ui, rect area, const versus_game *game,
                      const home_picture *p);

/* Rivals past the first `seats` are shown as sitting out. */
void versus_draw_seats(canvas *c, const ui_context *ui, const versus_layout *layout, const lobby *l,
                       int seats);

#endif
