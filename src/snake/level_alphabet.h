/* The characters that people draw mazes with. */
#ifndef SNAKE_LEVEL_ALPHABET_H
#define SNAKE_LEVEL_ALPHABET_H

#include "snake/level_grid.h"

/* Gives each cell its symbol: # or ., a start from 1 to 4, or a portal from a to z. */
sp_status sp_level_translate(const level_reader *reader, const level_grid *grid);

/* Returns whether a character is a wall, floor, start or goal in any alphabet. */
bool sp_level_draws_with(uint32_t character);

/* Returns whether a character is floor unless the picture shows it to be a wall. */
bool sp_level_is_plain_floor(uint32_t character);

/* Returns the place of a letter from A to Z, counted from 0 and in either case, or else -1. */
int sp_level_letter(uint32_t character);

#endif
