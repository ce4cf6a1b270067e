/* Everything that is chosen before a game of Snake, and how each choice is spelt. */
#ifndef RECORD_SNAKE_SETUP_H
#define RECORD_SNAKE_SETUP_H

#include <serpentine/snake.h>

enum {
    SNAKE_SPEED_SLOW = 5,
    SNAKE_SPEED_NORMAL = 8,
    SNAKE_SPEED_FAST = 13,
    SNAKE_SPEED_MAX = 60
};

typedef struct snake_setup {
    sp_snake_config rules;
    bool has_start; /* Otherwise the snake starts in the centre. */
    int speed;      /* Ticks a second. */
    bool has_seed;  /* Otherwise each game draws its own. */
    uint64_t seed;
    sp_cell *food; /* Served in order, or NULL for random food. Owned. */
    size_t food_count;
    bool autopilot; /* The computer has the controls at the start. */
} snake_setup;

snake_setup snake_setup_default(void);

/* Makes `copy` independent of `setup`. Release it even if this fails. */
sp_status snake_setup_copy(snake_setup *copy, const snake_setup *setup, sp_error *error);
void snake_setup_release(snake_setup *setup);

/* Goes back to the usual start and to random food. */
void snake_setup_forget_cells(snake_setup *setup);

/* Sets the option that the flag `--name` stands for. On failure the set-up is unchanged. */
sp_status snake_setup_set(snake_setup *setup, const char *name, const char *text, sp_error *error);

/* Checks the options against each other. A failure begins with the flag at fault. */
sp_status snake_setup_check(const snake_setup *setup, sp_error *error);

/* Returns "slow", "normal" or "fast", or NULL for a speed with no name. */
const char *snake_speed_name(int speed);

sp_snake_game *snake_setup_start(const snake_setup *setup, sp_error *error);

#endif
