/*
 * A rule is a file of hooks, which the game calls in the order given here. Any may be NULL. Each
 * hook of every rule runs before the next hook of any, and rules take turns in the order of their
 * list. Only `start` may allocate or fail: a tick's memory is reserved through `plan`.
 */
#ifndef SNAKE_RULE_H
#define SNAKE_RULE_H

#include <serpentine/snake.h>

#include "base/rng.h"

/* One snake's move in this tick. `moves` always has one for each snake, in order. */
typedef struct sp_move {
    bool going;   /* Nothing has stopped it. */
    bool eating;  /* It eats what is on `entry`, unless it is stopped. */
    bool fed;     /* It grows by a meal, its own or another's. */
    bool growing; /* Its tail stays. This is worked out after `aim`. */
    bool spared;  /* It would have crashed, and a rule has saved it. */
    int obstacle; /* The other snake that stopped it, or -1. */
    sp_cell from;
    sp_cell entry;               /* The cell that the head steps into. */
    sp_cell landing;             /* Where it ends up. */
    const sp_snake_cause *cause; /* Of what stopped it, or NULL. */
    sp_snake_event event;        /* Whole only once every move is resolved. */
} sp_move;

enum {
    SP_MOST_LATE_FOODS =
        96 /* The most foods that can appear in a tick, for a rule that moves them. */
};

/* The most that a rule may add in one tick. */
typedef struct sp_needs {
    size_t items;    /* Those that do not block. */
    size_t fixtures; /* Those that do. It decides when vacant cells are listed, so it is fixed. */
    size_t changes;  /* Beyond one for each item that comes, and each that was there and goes. */
} sp_needs;

typedef struct sp_rule {
    sp_snake_rule about;
    /* It heeds neither the tick nor chance, so a position alone decides what it does. */
    bool steady;
    bool leaves_food; /* It makes apples even in a game that serves none. */

    /* Once, when the seats' snakes are on the board, and before any food. */
    sp_status (*start)(sp_snake_game *game, sp_error *error);

    /* These three decide the moves, and change nothing in the game. */
    /* May change the commands, of which there is one for each snake. */
    void (*steer)(const sp_snake_game *game, sp_dir *commands);
    /* May change where the moves land, what stops them and if they feed, before bodies count. */
    void (*aim)(const sp_snake_game *game, sp_move *moves);
    /* Returns whether a snake that has been stopped waits, and does not crash. */
    bool (*spare)(const sp_snake_game *game, size_t snake);

    /* Before anything changes. It is also called before the first food, with no snake moving. */
    sp_needs (*plan)(const sp_snake_game *game, const sp_move *moves);

    /* The snakes have moved and eaten. Items take their turn, and may kill. */
    void (*act)(sp_snake_game *game, sp_move *moves);

    /* The rest are called only if the game goes on. */
    /* A snake that has crashed is about to leave the board. */
    void (*depart)(sp_snake_game *game, size_t snake);
    /* The others have left. May reshape the snakes, and move items. */
    void (*react)(sp_snake_game *game, const sp_move *moves);
    /* Before each new serving of food, completes the last one. Returns false if it cannot yet. */
    bool (*garnish)(sp_snake_game *game);
    /* Begins a serving in place of the food source. Returns false if it has none for now. */
    bool (*serve)(sp_snake_game *game);
    /* The food is out. May add items. */
    void (*place)(sp_snake_game *game);

    /* These two answer questions between ticks. The first writes gauges, and returns how many. */
    size_t (*gauge)(const sp_snake_game *game, size_t snake, sp_snake_gauge *gauges);
    int (*pace)(const sp_snake_game *game);
} sp_rule;

enum {
    SP_RULE_VALUES = 12
};

/* All that a rule remembers in one game. It is copied and hashed with the game. */
typedef struct sp_rule_memory {
    sp_rng rng;                     /* Its own, so that no other rule changes what it draws. */
    int64_t values[SP_RULE_VALUES]; /* They start at 0. */
} sp_rule_memory;

/* A rule in one game. */
typedef struct sp_active_rule {
    const sp_rule *rule;
    sp_rule_memory memory;
} sp_active_rule;

enum {
#define RULE(name) SP_RULE_INDEX_##name,
#include "snake/rules/list.h"
#undef RULE
    SP_RULE_COUNT,
    SP_MOST_ACTIVE_RULES = SP_RULE_COUNT + 2
};

#define RULE(name) extern const sp_rule SP_RULE_##name;
#include "snake/rules/list.h"
#undef RULE

extern const sp_rule *const SP_RULES[SP_RULE_COUNT];

/* Brings back snakes that crash. It has the hooks of a rule, but an option turns it on. */
extern const sp_rule SP_COMEBACK;

/* Plays the pieces of a level. It too has the hooks of a rule, and any piece turns it on. */
extern const sp_rule SP_PIECES;

#endif
