/* Which options combine, and on what boards, for the files that implement the set-up. */
#ifndef OPTIONS_SNAKE_COMBINE_H
#define OPTIONS_SNAKE_COMBINE_H

#include "options/snake_setup.h"

/* Refuses an option that was given and makes no sense, naming it and the flag that rules it out. */
sp_status snake_combine_check(const snake_setup *setup, sp_error *error);

typedef struct rule_flag {
    char text[48];
} rule_flag;

/* Returns the flag, such as "--rules walls", that asked for a rule with `trait`. One must have. */
rule_flag snake_combine_rule_flag(const snake_setup *setup, unsigned trait);

/* Returns the flags that filled the seats, such as "--players and --bot". */
const char *snake_combine_seat_flags(const snake_setup *setup);

/* Returns the number of snakes on the board, with any twin. */
int snake_combine_bodies(const snake_setup *setup);

/* Returns the longest side of a board that the rules allow. */
int32_t snake_combine_longest_side(const snake_setup *setup);

/* Returns the shortest side of a board that the snakes can start on. */
int32_t snake_combine_shortest_side(const snake_setup *setup);

/* Returns the cells that it takes to hold the snakes, and a sprint's goal. */
int snake_combine_fewest_cells(const snake_setup *setup);

#endif
