/* A maze for Snake: walls, starts and paired portals. */
#ifndef SP_SNAKE_LEVEL_H
#define SP_SNAKE_LEVEL_H

#include <serpentine/error.h>
#include <serpentine/snake_board.h>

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

#ifdef __cplusplus
}
#endif

#endif
