/* A maze for Snake: walls, starts, paired portals and pieces, and the settings to play it with. */
#ifndef SP_SNAKE_LEVEL_H
#define SP_SNAKE_LEVEL_H

#include <serpentine/error.h>
#include <serpentine/snake_board.h>
#include <serpentine/snake_rules.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_LEVEL_MAX_SIDE = 256,
    SP_LEVEL_MAX_TEXT = 1 << 20 /**< Bytes in the text of a level. */
};

/** It never changes, so any number of threads may read one at once. */
typedef struct sp_snake_level sp_snake_level;

/**
 * Reads the text of a level file. A failure begins with `name`, line and column. Like every
 * function that makes a level, it returns NULL on failure.
 */
sp_snake_level *sp_snake_level_parse(const char *text, size_t size, const char *name,
                                     sp_error *error);

/** Returns the name of a level that ships, from gentle to hard, or NULL past the last. */
const char *sp_snake_level_name(size_t index);

/** Makes a level that ships, from its name in any case. */
sp_snake_level *sp_snake_level_named(const char *name, sp_error *error);

/** Makes an independent copy. */
sp_snake_level *sp_snake_level_copy(const sp_snake_level *level, sp_error *error);

/** Frees a level. NULL is allowed. */
void sp_snake_level_destroy(sp_snake_level *level);

/** What a level says of itself. The strings live as long as the level. */
typedef struct sp_snake_level_info {
    const char *title; /**< One short line of UTF-8, which may be empty. */
    const char *text;  /**< A tidy level file that reads back as the same level. */
    int32_t width;
    int32_t height;
    int starts; /**< 1 to SP_SNAKE_MAX_SNAKES. */
    int quota;  /**< The apples that clear it in a campaign. */
} sp_snake_level_info;

/** Describes a level. */
sp_snake_level_info sp_snake_level_get_info(const sp_snake_level *level);

/**
 * Returns one thing that was assumed in reading a level, or NULL past the last. Like a failure, it
 * is a printable line that begins with the name, line and column. It lives as long as the level.
 */
const char *sp_snake_level_warning(const sp_snake_level *level, size_t index);

/** What a cell of the picture holds. A start or a portal is floor. */
typedef enum sp_piece {
    SP_PIECE_FLOOR = 0,
    SP_PIECE_WALL,
    SP_PIECE_APPLE,
    SP_PIECE_POISON,
    SP_PIECE_CRATE,
    SP_PIECE_MARK,
    SP_PIECE_KEY,
    SP_PIECE_GATE,
    SP_PIECE_ICE,
    SP_PIECE_HEDGEHOG, /**< It walks across, and sets off to the right. */
    SP_PIECE_HEDGEHOG_DOWN,
    SP_PIECE_EXIT,
    SP_PIECE_ARROW_UP,
    SP_PIECE_ARROW_RIGHT,
    SP_PIECE_ARROW_DOWN,
    SP_PIECE_ARROW_LEFT
} sp_piece;

/** Returns a piece's word in a level file, such as "arrow-up", or NULL past the last. */
const char *sp_piece_name(sp_piece piece);

/** Returns the piece on a cell. A cell off the picture is a wall. */
sp_piece sp_snake_level_piece(const sp_snake_level *level, sp_cell cell);

/** Returns how many cells hold a piece. */
size_t sp_snake_level_count(const sp_snake_level *level, sp_piece piece);

enum {
    SP_LEVEL_MAX_PIECES = 1024, /**< In one picture, apart from walls and floor. */
    SP_LEVEL_MAX_STARS = 2,
    SP_LEVEL_MAX_RIVALS = SP_SNAKE_MAX_SNAKES - 1,
    SP_LEVEL_WORD_SIZE = 48, /**< Bytes, with the terminator. */
    SP_LEVEL_IDEA_SIZE = 160
};

/** What clears a level that is played as a stage. */
typedef enum sp_goal_kind {
    SP_GOAL_NONE = 0,
    SP_GOAL_EAT,     /**< `amount` apples. */
    SP_GOAL_SURVIVE, /**< For `amount` seconds. */
    SP_GOAL_EXIT,    /**< It opens after `amount` apples, which may be 0. */
    SP_GOAL_OUTLAST, /**< Every rival. */
    SP_GOAL_RACE     /**< Be the first to `amount` apples. */
} sp_goal_kind;

typedef struct sp_level_goal {
    sp_goal_kind kind;
    int amount;
} sp_level_goal;

/** What earns a star, in a run that also reaches the goal. */
typedef enum sp_star_kind {
    SP_STAR_TIME,   /**< At most `amount` seconds. */
    SP_STAR_EAT,    /**< At least `amount` apples. */
    SP_STAR_DIET,   /**< At most `amount` apples. */
    SP_STAR_TURNS,  /**< At most. */
    SP_STAR_TAKE,   /**< At least `amount` of the prize `item`. */
    SP_STAR_POINTS, /**< At least. */
    SP_STAR_LEAD,   /**< End `amount` apples ahead of every rival. */
    SP_STAR_PUSHES, /**< At most. */
    SP_STAR_WARPS   /**< At most. */
} sp_star_kind;

typedef struct sp_level_star {
    sp_star_kind kind;
    int amount;
    char item[SP_LEVEL_WORD_SIZE]; /**< The name of a kind of item, or empty. */
} sp_level_star;

typedef struct sp_level_rival {
    int strength;                  /**< 0 for easy, 1 for normal and 2 for hard. */
    char name[SP_LEVEL_WORD_SIZE]; /**< One word, in small letters. */
} sp_level_rival;

/**
 * The lines above the picture. A game applies `rules`, `length`, `wrap` and `food`, and the apples
 * that open an exit. The rest are for its caller.
 */
typedef struct sp_level_settings {
    char id[SP_LEVEL_WORD_SIZE];    /**< It outlasts changes to the level. It may be empty. */
    char idea[SP_LEVEL_IDEA_SIZE];  /**< One line of UTF-8, which may be empty. */
    char world[SP_LEVEL_WORD_SIZE]; /**< One word in small letters, which may be empty. */
    sp_snake_rules rules;
    int length; /**< 1 by default. */
    int speed;  /**< The ticks in each of this level's seconds, 8 by default. */
    bool wrap;
    int food; /**< Random apples at once: by default 1, or 0 with apples, crates or an exit. */
    bool has_seed;
    uint64_t seed;
    sp_level_goal goal;
    int limit; /**< The seconds after which a stage is lost, 180 by default. */
    sp_level_star stars[SP_LEVEL_MAX_STARS];
    size_t star_count;
    sp_level_rival rivals[SP_LEVEL_MAX_RIVALS]; /**< They take the starts from 2 on. */
    size_t rival_count;
    int par; /**< The fewest moves that it claims for a puzzle, or 0. Reading does not check it. */
} sp_level_settings;

/** Returns the settings, which live as long as the level. */
const sp_level_settings *sp_snake_level_get_settings(const sp_snake_level *level);

/** Returns whether it has no pieces but walls and floor, and every setting at its default. */
bool sp_snake_level_is_plain(const sp_snake_level *level);

/** Returns the end of the tidy text that bears on play: no title, quota, id, idea, world or par. */
const char *sp_snake_level_layout(const sp_snake_level *level);

#ifdef __cplusplus
}
#endif

#endif
