/* A board for Snakes and Ladders: its squares, and the jumps between them. */
#ifndef SP_LADDERS_BOARD_H
#define SP_LADDERS_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <serpentine/error.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_LADDERS_MIN_SQUARES = 4,
    SP_LADDERS_MAX_SQUARES = 10000,
    SP_LADDERS_TITLE_SIZE = 128,  /**< Bytes that hold any title, with its terminator. */
    SP_LADDERS_MAX_TEXT = 1 << 20 /**< Bytes in the text of a board. */
};

/** A ladder if `to` is the higher square, and a snake if it is the lower. */
typedef struct sp_ladders_jump {
    int from;
    int to;
} sp_ladders_jump;

/** Squares count from 1. Players start off the board, on 0. */
typedef struct sp_ladders_board sp_ladders_board;

/** Makes a board with no jumps. Like every function that makes one, it returns NULL on failure. */
sp_ladders_board *sp_ladders_board_create(int squares, sp_error *error);

/** Makes an independent copy. */
sp_ladders_board *sp_ladders_board_copy(const sp_ladders_board *board, sp_error *error);

/** Reads the text of a board file. A failure begins with `name` and the line at fault. */
sp_ladders_board *sp_ladders_board_parse(const char *text, size_t size, const char *name,
                                         sp_error *error);

/**
 * Writes a board file that reads back as the same board. Like snprintf(), it stores at most `size`
 * bytes with the terminator, and returns the length of the whole. With a size of 0, `text` may be
 * NULL.
 */
size_t sp_ladders_board_write(const sp_ladders_board *board, char *text, size_t size);

/**
 * Returns something that was assumed in reading the board's text, or NULL past the last. Each is
 * one line in the form of a failure's message, and lasts as long as the board. A copy keeps them.
 */
const char *sp_ladders_board_warning(const sp_ladders_board *board, size_t index);

/** Returns the name of a board that ships, or NULL past the last. "classic" is the first. */
const char *sp_ladders_board_name(size_t index);

/** Makes a board that ships, from its name in any case. */
sp_ladders_board *sp_ladders_board_named(const char *name, sp_error *error);

/** Makes a board with well-spread jumps. A seed gives the same board on every machine. */
sp_ladders_board *sp_ladders_board_random(int squares, uint64_t seed, sp_error *error);

/** Frees a board. NULL is allowed. */
void sp_ladders_board_destroy(sp_ladders_board *board);

/**
 * Adds a snake or a ladder. It refuses a square off the board, a jump to its own square, one from
 * the last square, and a second jump from one square. The board is then unchanged.
 */
sp_status sp_ladders_board_add_jump(sp_ladders_board *board, int from, int to, sp_error *error);

/** The same, but the jump must lead down. */
sp_status sp_ladders_board_add_snake(sp_ladders_board *board, int head, int tail, sp_error *error);

/** The same, but the jump must lead up. */
sp_status sp_ladders_board_add_ladder(sp_ladders_board *board, int foot, int top, sp_error *error);

/** Returns the title that the board's file gave it, or "". It is one line of printable UTF-8. */
const char *sp_ladders_board_title(const sp_ladders_board *board);

/** Keeps as much of a title as fits, with spaces for controls. It has no effect on play. */
void sp_ladders_board_set_title(sp_ladders_board *board, const char *title);

/** Returns the number of the last square. */
int sp_ladders_board_squares(const sp_ladders_board *board);

/** Returns how many squares make a row when the board is laid out back and forth. */
int sp_ladders_board_columns(const sp_ladders_board *board);

/** Returns the number of snakes and ladders. */
size_t sp_ladders_board_jump_count(const sp_ladders_board *board);

/** Returns the jump at `index`, which must be below the count, in the order they were added. */
sp_ladders_jump sp_ladders_board_jump(const sp_ladders_board *board, size_t index);

/** Returns where the jump from `square` leads, or `square` itself if it has none. */
int sp_ladders_board_follow(const sp_ladders_board *board, int square);

#ifdef __cplusplus
}
#endif

#endif
