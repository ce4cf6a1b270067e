/* What lies on Snake's board, and what a tick changed. */
#ifndef SP_SNAKE_ITEMS_H
#define SP_SNAKE_ITEMS_H

#include <serpentine/snake_board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Why a snake crashed. */
typedef enum sp_crash {
    SP_CRASH_NONE = 0,
    SP_CRASH_EDGE,
    SP_CRASH_SELF,
    SP_CRASH_REVERSED, /**< It turned back under SP_REVERSE_CRASH. */
    SP_CRASH_WALL,
    SP_CRASH_POISON,
    SP_CRASH_OTHER,   /**< It ran into another snake's body. */
    SP_CRASH_HEAD_ON, /**< It met another head on one cell, or tried to swap cells with it. */
    SP_CRASH_RULE     /**< Anything that only `sp_snake_config.rules` can bring about. */
} sp_crash;

/** A way to crash, in words. It lasts as long as the program. */
typedef struct sp_snake_cause {
    sp_crash crash;
    const char *name;   /**< For a program, such as "edge". It never changes. */
    const char *phrase; /**< For a player, to follow "You" or a name: "ran into the edge". */
} sp_snake_cause;

/** What an item does. One with none of these is passed over. */
typedef enum sp_item_trait {
    SP_ITEM_FEEDS = 1 << 0,    /**< A head that enters it eats it. */
    SP_ITEM_KILLS = 1 << 1,    /**< A head that enters it crashes. */
    SP_ITEM_BLOCKS = 1 << 2,   /**< It has made its cell a wall, for good. */
    SP_ITEM_PRIZE = 1 << 3,    /**< A head that enters it takes it, but neither grows nor scores. */
    SP_ITEM_PUSHED = 1 << 4,   /**< It kills only a head that cannot push it on to a clear cell. */
    SP_ITEM_TARGET = 1 << 5,   /**< What is pushed on to it turns into food. */
    SP_ITEM_SLIPPERY = 1 << 6, /**< A head on it cannot turn. */
    SP_ITEM_WARNS = 1 << 7,    /**< Its cell is deadly when its time is up. */
    SP_ITEM_FLAT = 1 << 8,     /**< It is part of the floor, and lies under the snakes. */
    SP_ITEM_UNLOCKS = 1 << 9,  /**< It is a key, which its taker keeps until it is used. */
    SP_ITEM_LOCKED = 1 << 10,  /**< It kills only a head with no key. It takes one, and goes. */
    SP_ITEM_ONE_WAY = 1 << 11, /**< It points to the side that is `shut`. */
    SP_ITEM_WINS = 1 << 12     /**< A head that enters it wins the game. */
} sp_item_trait;

/** A kind of item. It lasts as long as the program. */
typedef struct sp_item_kind {
    const char *name;     /**< For a program, such as "apple". It never changes. */
    unsigned traits;      /**< Any of sp_item_trait. */
    int points;           /**< For eating it. */
    int blast;            /**< If above 0, it kills this far on every side when its time is up. */
    sp_snake_cause cause; /**< Of a crash that it brings about. */
} sp_item_kind;

/** Something on the board. No two share a cell. A maze's own walls and portals are not items. */
typedef struct sp_snake_item {
    uint64_t id; /**< From 1. It lasts as long as the item, and no other in the game has it. */
    const sp_item_kind *kind;
    sp_cell cell;
    int32_t timer;    /**< The ticks until its time is up, or 0 if it has no timer. */
    int32_t lifetime; /**< What its timer began at. */
    int32_t number;   /**< A number that it shows, or 0. */
    sp_dir dir;       /**< The way that it is walking, or SP_DIR_NONE. */
    uint8_t shut;     /**< Bit `1 << dir` is set if a head crashes on entering by that side. */
    uint8_t owner;    /**< 1 more than the number of the snake that it is for, or 0. */
    bool pictured;    /**< It is one of a level's pieces, or came of one, so nothing replaces it. */
    uint64_t serving; /**< The id of the food that it was served with and leaves with, or 0. */
    uint64_t partner; /**< The id of the item that a head which eats it comes out of, or 0. */
} sp_snake_item;

/** Returns the number of items. */
size_t sp_snake_board_item_count(const sp_snake_board *board);

/** Returns the item at `index`, which must be below the count. Those that block come last. */
sp_snake_item sp_snake_board_item(const sp_snake_board *board, size_t index);

/** Finds the item on `cell`, unless that blocks, and returns whether there is one. */
bool sp_snake_board_item_at(const sp_snake_board *board, sp_cell cell, sp_snake_item *item);

/** Returns the kind of every game's food. */
const sp_item_kind *sp_snake_apple(void);

/** Returns the other kinds that a level's pieces can be, and then NULL. */
const sp_item_kind *const *sp_snake_piece_kinds(void);

/** What a change was. */
typedef enum sp_change_kind {
    SP_CHANGE_SPAWNED,  /**< `item` appeared. */
    SP_CHANGE_MOVED,    /**< `item` came to its cell from `from`. */
    SP_CHANGE_REMOVED,  /**< `item` went, and was not eaten. */
    SP_CHANGE_EATEN,    /**< `snake` ate `item`. */
    SP_CHANGE_EXPIRED,  /**< The time of `item` was up, and it went. */
    SP_CHANGE_GREW,     /**< The tail of `snake` stayed where it was, as its head moved. */
    SP_CHANGE_SHRANK,   /**< `snake` lost `count` segments from its tail, but not its head. */
    SP_CHANGE_TURNED,   /**< The tail of `snake` became its head. */
    SP_CHANGE_LEFT,     /**< `snake` had crashed, and left the board. */
    SP_CHANGE_TAKEN,    /**< `snake` took `item`, which is a prize. */
    SP_CHANGE_SCORED,   /**< `snake` gained `count` points at `from`, beyond its food's worth. */
    SP_CHANGE_RETURNED, /**< `snake` came back to the board, at length 1. */
    SP_CHANGE_OPENED    /**< `snake` used a key on `item`, which went. */
} sp_change_kind;

/** One thing that a tick did, beyond the move or crash that sp_snake_event reports. */
typedef struct sp_snake_change {
    sp_change_kind kind;
    size_t snake;
    size_t count;
    sp_cell from;
    sp_snake_item item;
} sp_snake_change;

#ifdef __cplusplus
}
#endif

#endif
