/* Who is in each seat of a game of Snake: a colour, a name and a face. */
#ifndef SCREENS_SNAKE_SEATS_H
#define SCREENS_SNAKE_SEATS_H

#include "options/snake_setup.h"
#include "ui/ui.h"

/* Returns an index into a theme's skins. */
size_t seat_skin(const snake_setup *setup, size_t seat);

/* Returns "You" for a lone person, "Player 2" for one of several, or a bot's or rival's name. */
const char *seat_name(const snake_setup *setup, size_t seat);

/* Writes the seat's name and, where several people play, the keys or pad that steer it. */
void seat_write_label(const ui_context *ui, const snake_setup *setup, size_t seat, char *text,
                      size_t size);

/* Draws the seat's head in the middle of `area`. Each rival has a look of its own. */
void seat_draw_face(canvas *c, const ui_context *ui, rect area, const snake_setup *setup,
                    size_t seat);

#endif
