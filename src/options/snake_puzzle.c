/* A set-up whose level is played as a puzzle. */
#include <string.h>

#include "options/puzzles.h"
#include "options/snake_setup.h"

const sp_snake_level *snake_setup_puzzle(const snake_setup *setup)
{
    return snake_setup_format_spec(setup)->is_puzzle ? snake_setup_maze(setup, 0) : NULL;
}

int snake_setup_shipped_puzzle(const snake_setup *setup)
{
    const sp_snake_level *puzzle = snake_setup_puzzle(setup);
    for (int i = 0; puzzle != NULL && setup->level[0] == '\0' && i < puzzle_count(); i++) {
        if (strcmp(sp_snake_level_get_settings(puzzle)->id, puzzle_id(i)) == 0) {
            return i;
        }
    }
    return -1;
}
