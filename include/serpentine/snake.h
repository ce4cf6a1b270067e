/*
 * The rules of Snake.
 *
 * A game knows no clock, file or screen, and shares nothing with other games, so different threads
 * may play different games. A step takes amortised constant time. Memory follows the snake's
 * length, never the board's area. The exceptions are mazes and the rules that search the board,
 * which keep a map of it, and a rule that reshapes a snake, which takes time for each segment.
 */
#ifndef SP_SNAKE_H
#define SP_SNAKE_H

#include <serpentine/error.h>
#include <serpentine/snake_board.h>
#include <serpentine/snake_food.h>
#include <serpentine/snake_items.h>
#include <serpentine/snake_level.h>
#include <serpentine/snake_rules.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What a move opposite to the last one does, from length 2. A lone head may always turn back. */
typedef enum sp_reverse {
    SP_REVERSE_ALLOW = 0, /**< Nothing special: legal at length 2, where the neck is the tail. */
    SP_REVERSE_IGNORE,    /**< The snake keeps going. */
    SP_REVERSE_CRASH      /**< The game ends. */
} sp_reverse;

/** How a game is set up. Start from zero: every field but the size has zero as its default. */
typedef struct sp_snake_config {
    int32_t width;  /**< 1 or more. */
    int32_t height; /**< 1 or more. */
    sp_cell start;  /**< Where the snake starts, at length 1 and facing right. */
    bool wrap;      /**< Whether the edges wrap round. */
    sp_reverse reverse;

    /**
     * A maze, which replaces the size and the starts. Its rules and wrap are added to those here,
     * and the greater length is used. Its food is used unless `foods` is above 1 and greater. The
     * game keeps no pointer to it.
     */
    const sp_snake_level *level;
    bool keep_start; /**< The first snake starts on `start`, even in a maze or among others. */
    int snakes;      /**< Up to SP_SNAKE_MAX_SNAKES; 0 means 1. Several start spread out. */
    int foods;       /**< On the board at once, up to SP_SNAKE_MAX_FOODS; 0 means 1. */
    int64_t goal;    /**< The score that wins, or 0 for none. */
    bool walls;      /**< Every second apple adds a wall. */
    bool pairs;      /**< Each food is a pair of apples: eat one and come out of the other. */
    bool poison;     /**< Each food has a poisonous twin, which is fatal and goes when it does. */
    bool peaceful;   /**< Nothing kills: a snake that is blocked waits. */
    uint64_t seed;   /**< Decides all that rules leave to chance. */

    /** Any rules. The four switches above stand for "walls", "portals", "poison" and "peaceful". */
    sp_snake_rules rules;
    int32_t length; /**< Each snake grows to this over its first moves; 0 means 1. */
    /** If above 0, a snake that crashes keeps its score and comes back after this many ticks. */
    int32_t comeback;
    uint64_t time_limit; /**< If above 0, the game is won by the highest score at this tick. */
} sp_snake_config;

enum {
    /** The longest side under a rule that searches the board, as walls and poison do. */
    SP_SNAKE_MAX_SEARCHED_SIDE = 256
};

/** Whether a game is still going. */
typedef enum sp_snake_state {
    SP_SNAKE_PLAYING = 0,
    SP_SNAKE_OVER, /**< The snake has crashed, or, of several, no more than one is left. */
    SP_SNAKE_WON   /**< The board is full, a goal or exit is reached, or time is up. */
} sp_snake_state;

/** One snake, as it stands. */
typedef struct sp_snake_info {
    sp_cell head;
    sp_dir dir; /**< The way it last moved, or crashed. Being blocked does not turn it. */
    size_t length;
    int64_t score;
    bool alive;

    int64_t points; /**< The worth of all that it has eaten. */
    size_t growth;  /**< The moves to come on which it grows without eating. */
    size_t seat;    /**< The seat that it plays and scores for. A twin has none of its own. */
    const sp_snake_cause *cause; /**< Why it crashed, or NULL. */
    int obstacle;                /**< The other snake that it crashed into, or -1. */
    int keys;                    /**< Those that its seat holds. */
    bool escaped;                /**< It has entered an open exit. */
} sp_snake_info;

enum {
    SP_SNAKE_MAX_GAUGES = 8
};

/** Something about a snake that a player should see, such as a meter or a power that it holds. */
typedef struct sp_snake_gauge {
    const char *name; /**< One lower-case word, which never changes. */
    int64_t left;     /**< How much of it there is... */
    int64_t full;     /**< ...out of this. */
    int number;       /**< A number that it shows, or 0. */
    bool pressing;    /**< It bears on the next few moves, so it is best shown by the head. */
} sp_snake_gauge;

/** What one step did to one snake. */
typedef struct sp_snake_event {
    bool moved;
    bool ate;       /**< It ate, and grew by one. */
    sp_crash crash; /**< It crashed into `cell` and did not move, or was killed there. */
    sp_dir dir;     /**< The way it went or tried to go, after the reversal rule. */
    sp_cell cell;   /**< Where the head went or tried to go, which may be just off the board. */
    bool blocked;   /**< It would have crashed, but the game is peaceful, so it waited. */
    bool warped;    /**< It came to `cell` through a portal or a pair of apples. */
    sp_cell meal;   /**< Where the food that it ate lay. With pairs that is not `cell`. */
} sp_snake_event;

/** Results of sp_snake_move() that are not scores. */
enum {
    SP_MOVE_GAME_OVER = -1,
    SP_MOVE_NO_MEMORY = -2, /**< The game is unchanged, and the move may be tried again. */
    SP_MOVE_INVALID = -3    /**< Not a direction. The game is unchanged. */
};

/** A game of Snake. */
typedef struct sp_snake_game sp_snake_game;

/**
 * Starts a game and serves its first food. The game takes over `food`, even when this fails.
 * Returns NULL for a bad configuration, a source that refuses the board, or lack of memory.
 */
sp_snake_game *sp_snake_create(const sp_snake_config *config, sp_food_source food, sp_error *error);

/** Frees a game and its food source. NULL is allowed. */
void sp_snake_destroy(sp_snake_game *game);

/**
 * Returns a game that goes on exactly as this one would, and shares nothing with it. Returns NULL
 * for lack of memory, or with SP_ERR_INVALID if its food is not from one of the sources that ship.
 */
sp_snake_game *sp_snake_copy(const sp_snake_game *game, sp_error *error);

/** Returns about how many bytes a copy would take. */
size_t sp_snake_copy_size(const sp_snake_game *game);

/**
 * Returns a hash of all that decides how a game goes on, but for the state of a caller's own food
 * source. It is the same on every machine, but not from one release to the next.
 */
uint64_t sp_snake_hash(const sp_snake_game *game);

/** The same, without the tick, the items' ids or chance: equal for two ways to one position. */
uint64_t sp_snake_hash_position(const sp_snake_game *game);

/**
 * Plays one tick. `commands` holds a direction for each snake, and `events`, unless NULL, receives
 * an event for each. The tail moves first, so the head may enter the cell that it vacates, unless
 * the snake is growing. All snakes move at once, so seat order decides nothing. If the game goes
 * on, a snake that crashed leaves the board, and keeps only its score and head. A step after the
 * end changes nothing and reports empty events.
 *
 * A snake that crashes or is blocked does not move, so its tail stays and stops any snake that was
 * following it. Heads that take the two apples of one pair meet head on.
 *
 * Returns SP_ERR_INVALID if a command is not a direction, or SP_ERR_MEMORY. The game is then
 * unchanged. A crash is not a failure: it returns SP_OK.
 */
sp_status sp_snake_step(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events);

/** The same, where `events` has room for SP_SNAKE_MAX_SNAKES, and receives a twin's too. */
sp_status sp_snake_step_all(sp_snake_game *game, const sp_dir *commands, sp_snake_event *events);

/**
 * The one-snake form of sp_snake_step(). Returns the score, or SP_MOVE_GAME_OVER from the fatal
 * move on, or another negative SP_MOVE_ value on failure. After a win it returns the final score.
 * Any other snakes keep going.
 */
int64_t sp_snake_move(sp_snake_game *game, sp_dir dir);

/**
 * Ends a game as `won` or lost, whatever its rules have said, for a caller with a goal of its own.
 * The board stays as it is.
 */
void sp_snake_end(sp_snake_game *game, bool won);

/** Returns whether the game is going, lost or won. */
sp_snake_state sp_snake_get_state(const sp_snake_game *game);

/**
 * Returns the snake that won a finished game, or -1. Among several it is the last one alive. If the
 * last ones crashed together, or the game was won, it is the highest scorer still on the board, or
 * coming back to it. A snake that has entered an exit comes before any other. A tie has no winner.
 */
int sp_snake_get_winner(const sp_snake_game *game);

/**
 * Returns the configuration, with the size and counts filled in, and no level. A rule that has a
 * switch of its own is given by that, and not in `rules`.
 */
sp_snake_config sp_snake_get_config(const sp_snake_game *game);

/** Returns all of its rules. */
sp_snake_rules sp_snake_get_rules(const sp_snake_game *game);

/** Returns whether its level has pieces besides walls and floor. */
bool sp_snake_has_pieces(const sp_snake_game *game);

/** Returns whether it was won by entering an exit, or by eating every apple that was pictured. */
bool sp_snake_is_cleared(const sp_snake_game *game);

/** Returns the number of steps played, a fatal one included. */
uint64_t sp_snake_get_tick(const sp_snake_game *game);

/** Returns the board, which lives as long as the game. */
const sp_snake_board *sp_snake_get_board(const sp_snake_game *game);

/** Returns the number of seats: the snakes that take commands, living or not. */
size_t sp_snake_count(const sp_snake_game *game);

/** Returns the number of snakes: those in the seats, and then any twin. */
size_t sp_snake_count_all(const sp_snake_game *game);

/** Returns the number of changes that the latest tick made, or before the first, the set-up. */
size_t sp_snake_change_count(const sp_snake_game *game);

/** Returns the change at `index`, which must be below the count. They are in order. */
sp_snake_change sp_snake_get_change(const sp_snake_game *game, size_t index);

/** Describes snake number `snake`, which must be below the count of all. */
sp_snake_info sp_snake_get_info(const sp_snake_game *game, size_t snake);

/** Writes a snake's gauges, and returns how many there are. */
size_t sp_snake_get_gauges(const sp_snake_game *game, size_t snake,
                           sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES]);

/** Returns whether a living snake in a seat would obey a turn in the next tick. */
bool sp_snake_can_turn(const sp_snake_game *game, size_t seat);

/** Returns how fast the ticks should come, as a percentage of the usual speed. */
int sp_snake_get_pace(const sp_snake_game *game);

/** Returns a segment of a snake. `index` is 0 for the head, and must be below the length. O(1). */
sp_cell sp_snake_get_segment(const sp_snake_game *game, size_t snake, size_t index);

#ifdef __cplusplus
}
#endif

#endif
