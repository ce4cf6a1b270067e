/* Puzzles from a test's own level text. */
#ifndef SUPPORT_PUZZLES_H
#define SUPPORT_PUZZLES_H

#include <string.h>

#include "match/moves.h"
#include "support/suite.h"
#include <serpentine/snake_solver.h>

/* A legend for every piece that a puzzle can have. */
#define PUZZLE_LEGEND                                                                              \
    "apple o\npoison x\ncrate $\nmark +\nkey k\ngate G\nice ~\nhedgehog H\narrow-up ^\n"           \
    "arrow-right >\narrow-down v\narrow-left <\nhedgehog-down V\n"

static inline sp_snake_level *puzzle_level(const char *text)
{
    sp_error error = {0};
    sp_snake_level *level = sp_snake_level_parse(text, strlen(text), "puzzle", &error);
    ck_assert_msg(level != NULL, "%s\n%s", error.message, text);
    return level;
}

static inline sp_dir puzzle_dir(char letter)
{
    sp_dir dir = SP_DIR_NONE;
    ck_assert_int_eq(move_read(&(move_reader){0}, letter, &dir, NULL), SP_OK);
    return dir;
}

/* Makes a move, which must be allowed. */
static inline void puzzle_make(sp_snake_game *game, sp_dir dir)
{
    sp_puzzle_move move;
    ck_assert_int_eq(sp_puzzle_ask(game, dir, &move), SP_OK);
    ck_assert(move.made);
    ck_assert_int_ge(sp_snake_move(game, dir), 0);
}

/* Starts a puzzle and makes some moves, such as "RRD". */
static inline sp_snake_game *puzzle_after(const char *text, const char *moves)
{
    sp_snake_level *level = puzzle_level(text);
    sp_snake_game *game = sp_puzzle_start(level, NULL);
    ck_assert_ptr_nonnull(game);
    sp_snake_level_destroy(level);
    for (; *moves != '\0'; moves++) {
        puzzle_make(game, puzzle_dir(*moves));
    }
    return game;
}

#endif
