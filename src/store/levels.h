/* Turning the choices for Snake into a game that can start. */
#ifndef STORE_LEVELS_H
#define STORE_LEVELS_H

#include "options/snake_setup.h"

/*
 * Makes every choice that is left: a fresh seed if there is none, today's date and its rules for a
 * daily game, and the mazes, from those that ship or from a file. It can be called again for
 * another game, and then reads no file twice. It fails if the set-up cannot be played.
 */
sp_status levels_prepare(snake_setup *setup, sp_error *error);

/* Returns whether the maze is meant to be a file, and is not a name, known or mistyped. */
bool levels_names_a_file(const snake_setup *setup);

#endif
