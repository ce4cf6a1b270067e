/* Finding the board that a set-up names. */
#ifndef STORE_BOARDS_H
#define STORE_BOARDS_H

#include "options/ladders_setup.h"

/* Makes the board: one that ships, a random one from the seed, or one read from a file. */
sp_ladders_board *boards_load(const ladders_setup *setup, sp_error *error);

/* Loads the board and checks it with the rules. This can take a while on the largest boards. */
sp_ladders_course *boards_load_course(const ladders_setup *setup, sp_error *error);

/* Returns whether the board ships or is random, so that no file is read for it. */
bool boards_is_built_in(const ladders_setup *setup);

/* Returns whether the board is a plain word that names neither a board nor a file. */
bool boards_is_unknown(const ladders_setup *setup);

#endif
