/* What is inside a game, for the files that share its rules. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "snake/board.h"
#include "snake/obstacles.h"

/* All of a snake but its body, which lies on the board. */
typedef struct sp_seat {
    sp_dir dir;
    bool crashed;
    int64_t score;
    sp_cell last_head; /* Set when its body leaves the board. */
} sp_seat;

struct sp_snake_game {
    bool plain;   /* Still playing, with one snake and one apple on an open board that can kill. */
    bool divided; /* The snakes started in rooms with no way between. */
    sp_snake_state state;
    uint64_t tick;
    sp_seat seats[SP_SNAKE_MAX_SNAKES];
    sp_snake_board board;
    sp_snake_config config;
    sp_food_source food;
    sp_obstacles obstacles;
};

/* setup.c: checks `config` and lays out the game, all but its food. */
sp_status sp_game_set_up(sp_snake_game *game, const sp_snake_config *config, sp_error *error);

/* starts.c: puts the snakes on the empty board, and turns them to face a clear run. */
sp_status sp_game_seat_snakes(sp_snake_game *game, const sp_snake_level *level, sp_error *error);

/* moves.c: works out each snake's event, and changes nothing. */
void sp_game_resolve(const sp_snake_game *game, const sp_dir *commands, sp_snake_event *events);

/* tick.c: sp_snake_step() under any rules. */
sp_status sp_game_tick(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events);

/* serve.c: tops up the food, or finds the game won, then adds `walls` walls and any poison due. */
void sp_game_serve(sp_snake_game *game, size_t walls);

static inline void sp_game_end(sp_snake_game *game, sp_snake_state state)
{
    game->state = state;
    game->plain = false;
}

static inline bool sp_game_reached_goal(const sp_snake_game *game, size_t snake)
{
    return game->config.goal > 0 && game->seats[snake].score >= game->config.goal;
}

/* Starts an event with the way that a command sends a snake, under the reversal rule. */
static ALWAYS_INLINE sp_snake_event sp_game_steer(const sp_snake_game *game, size_t snake,
                                                  sp_dir command)
{
    const sp_dir last = game->seats[snake].dir;
    sp_snake_event event = {.dir = command == SP_DIR_NONE ? last : command};
    if (UNLIKELY(event.dir == sp_dir_opposite(last)) &&
        sp_body_length(&game->board.bodies[snake]) > 1) {
        if (game->config.reverse == SP_REVERSE_IGNORE) {
            event.dir = last;
        } else if (game->config.reverse == SP_REVERSE_CRASH) {
            event.crash = SP_CRASH_REVERSED;
        }
    }
    return event;
}

#endif
