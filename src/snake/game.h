/* What is inside a game, for the files that share its rules. */
#ifndef SNAKE_GAME_H
#define SNAKE_GAME_H

#include "snake/board.h"
#include "snake/obstacles.h"
#include "snake/rule.h"

/* All of a snake but its body, which lies on the board. */
typedef struct sp_snake {
    sp_dir dir;
    const sp_snake_cause *cause; /* Of its crash, or NULL while it lives. */
    int obstacle;                /* The other snake that it crashed into, or -1. */
    int64_t score, points;
    size_t growth;     /* The moves to come on which it grows without eating. */
    size_t seat;       /* Its own number, unless it is a twin. */
    sp_cell last_head; /* Set when its body leaves the board. */
    int keys;          /* These two are kept for a seat, not for its twin. */
    bool escaped;
} sp_snake;

/* The changes of one tick. They are stale once the game is past it, so no tick need clear them. */
typedef struct sp_change_log {
    sp_snake_change *changes;
    size_t count, capacity;
    uint64_t tick;
} sp_change_log;

struct sp_snake_game {
    bool plain; /* Still playing, with no rule, one full-grown snake and one apple, in the open. */
    bool divided; /* The snakes started in rooms with no way between. */
    bool cleared; /* The pieces of its level have been beaten, which wins. */
    sp_snake_state state;
    uint64_t tick;
    sp_snake snakes[SP_SNAKE_MAX_SNAKES];
    sp_snake_board board;
    sp_snake_config config; /* With every rule in `rules`. */
    sp_food_source food;
    sp_obstacles obstacles;
    uint64_t last_id;
    sp_change_log log;
    size_t rule_count;
    sp_active_rule rules[];
};

/* Returns the bytes of a game with this many active rules. */
static inline size_t sp_game_size(size_t rule_count)
{
    return sizeof(sp_snake_game) + rule_count * sizeof(sp_active_rule);
}

/* Runs a statement for each active rule that has a hook, in the order of the list of rules. */
#define SP_EACH_RULE_WITH(hook, game, active)                                                      \
    for ((active) = (game)->rules; (active) < (game)->rules + (game)->rule_count; (active)++)      \
        if ((active)->rule->hook != NULL)

/* setup.c: writes the rules that `config` turns on, in their order, and returns how many. */
size_t sp_config_list_rules(const sp_snake_config *config,
                            const sp_rule *rules[SP_MOST_ACTIVE_RULES]);

/* setup.c: checks `config` and lays out the game, all but its food. */
sp_status sp_game_set_up(sp_snake_game *game, const sp_snake_config *config, sp_error *error);

/* pieces.c: puts the pieces on the empty board. Fails without memory. */
bool sp_game_lay_pieces(sp_snake_game *game, const sp_snake_level *level);

/* switches.c: the rules that sp_snake_config has switches for, to and from its set of rules. */
sp_snake_config sp_config_gather_switches(sp_snake_config config);
sp_snake_config sp_config_spread_switches(sp_snake_config config);

/* starts.c: puts the seats' snakes on the empty board, and turns them to face a clear run. */
sp_status sp_game_seat_snakes(sp_snake_game *game, const sp_snake_level *level, sp_error *error);

/* starts.c: adds a snake that plays for `seat`. Fails without memory. */
bool sp_game_add_snake(sp_snake_game *game, size_t seat, sp_cell cell, sp_dir dir);

/* starts.c: returns the way in which a head has the longest clear run. */
sp_dir sp_game_longest_run(const sp_snake_game *game, sp_cell head);

/* moves.c: returns whether a rule saves a snake from a crash. */
bool sp_game_spares(const sp_snake_game *game, size_t snake);

/* moves.c: works out each snake's move, and changes nothing. */
void sp_game_resolve(const sp_snake_game *game, const sp_dir *commands, sp_move *moves);

/* tick.c: takes all the memory that these moves and what follows from them can need. */
bool sp_game_reserve(sp_snake_game *game, const sp_move *moves);

/* tick.c: plays a tick under any rules, and gives the events of the first `reported` snakes. */
sp_status sp_game_tick(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events,
                       size_t reported);

/* serve.c: tops up the food, or finds the game won, and lets the rules place what they add. */
void sp_game_serve(sp_snake_game *game);

/* serve.c: asks for an apple, to join a serving or begin an SP_NEW_SERVING. Returns NULL if none
 * was served. */
sp_snake_item *sp_game_serve_apple(sp_snake_game *game, uint64_t serving);

/* causes.c: the cause of a crash that no item or rule has its own words for. */
const sp_snake_cause *sp_cause_of(sp_crash crash);
extern const sp_snake_cause SP_TWIN_CRASHED;

/* Returns an active rule's place in `rules`. */
static inline size_t sp_game_rule_index(const sp_snake_game *game, const sp_rule *rule)
{
    size_t index = 0;
    while (game->rules[index].rule != rule) {
        index++;
    }
    return index;
}

/* The memory of an active rule. It is const if the game is. */
#define SP_MEMORY(game, rule) (&(game)->rules[sp_game_rule_index(game, rule)].memory)

static inline bool sp_game_is_alive(const sp_snake_game *game, size_t snake)
{
    return game->snakes[snake].cause == NULL;
}

/* Returns the apples that all snakes together have eaten. */
static inline int64_t sp_game_apples(const sp_snake_game *game)
{
    int64_t eaten = 0;
    for (size_t i = 0; i < game->board.body_count; i++) {
        eaten += game->snakes[i].score;
    }
    return eaten;
}

static inline void sp_game_end(sp_snake_game *game, sp_snake_state state)
{
    game->state = state;
    game->plain = false;
}

/* Returns whether the short way through a tick gives the same game. Any rule turns it off. */
static inline bool sp_game_is_plain(const sp_snake_game *game)
{
    return game->state == SP_SNAKE_PLAYING && game->rule_count == 0 && game->config.snakes == 1 &&
           game->config.foods == 1 && game->config.time_limit == 0 && game->snakes[0].growth == 0 &&
           game->board.terrain.ground == NULL;
}

static inline bool sp_game_reached_goal(const sp_snake_game *game, size_t snake)
{
    return game->config.goal > 0 && game->snakes[snake].score >= game->config.goal;
}

/* Starts an event with the way that a command sends a snake, under the reversal rule. */
static ALWAYS_INLINE sp_snake_event sp_game_steer(const sp_snake_game *game, size_t snake,
                                                  sp_dir command)
{
    const sp_dir last = game->snakes[snake].dir;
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
