/*
 * The rules of Snakes and Ladders.
 *
 * A game knows no clock, file or screen, and shares nothing with other games. Once it has been
 * made, playing it allocates nothing.
 */
#ifndef SP_LADDERS_H
#define SP_LADDERS_H

#include <serpentine/ladders_course.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    SP_LADDERS_MAX_PLAYERS = 6,
    SP_LADDERS_NAME_LENGTH = 20, /**< Characters in a name. */
    SP_LADDERS_NAME_SIZE = 81,   /**< Bytes that hold any name, with its terminator. */
    SP_LADDERS_MAX_ROLLS = 3,    /**< In one turn. */
    SP_LADDERS_NOBODY = -1
};

/** How a roll moved its player, before any jump. */
typedef enum sp_ladders_motion {
    SP_MOTION_ADVANCED = 0,
    SP_MOTION_BOUNCED,     /**< It went up to the last square, and counted back from there. */
    SP_MOTION_OVERSHOT,    /**< It stayed: the finish must be exact. */
    SP_MOTION_NOT_ENTERED, /**< It stayed: only the highest roll enters. */
    SP_MOTION_CANCELLED    /**< A third highest roll put it back where the turn began. */
} sp_ladders_motion;

/**
 * What one roll did. The path runs square by square from `from` to `landed`, by way of the last
 * square if it bounced. Then come the jumps: the first is from `landed` to what
 * sp_ladders_board_follow() gives for it, each later one starts where the last ended, and the last
 * ends on `to`.
 */
typedef struct sp_ladders_roll {
    int seat;
    int faces[SP_DICE_MAX_COUNT];
    int total;
    sp_ladders_motion motion;
    int from;
    int landed;
    int jumps;
    int to;
    bool again;      /**< The turn goes on: the same player rolls next. */
    unsigned bumped; /**< A bit for each seat that was sent back to 0. */
} sp_ladders_roll;

/** What one turn did. */
typedef struct sp_ladders_turn {
    size_t count; /**< 0 after the end of the game, or if the dice had run out. */
    sp_ladders_roll rolls[SP_LADDERS_MAX_ROLLS];
} sp_ladders_turn;

/** Where everybody is, and who is to play. */
typedef struct sp_ladders_position {
    int players;
    int squares[SP_LADDERS_MAX_PLAYERS];
    int next; /**< The seat to roll, counting from 0. */
} sp_ladders_position;

/** A game of Snakes and Ladders. */
typedef struct sp_ladders_game sp_ladders_game;

/** Refuses too few or too many names, and any that is empty, too long, repeated or not text. */
sp_status sp_ladders_check_names(const char *const *names, int players, sp_error *error);

/**
 * Starts a game on a copy of `course`, with a seat for each name. The game takes over `dice`, even
 * when this fails. Returns NULL for bad names, dice that refuse the rules, or lack of memory.
 * With bumping it plays seeded trial games, and refuses a number of players for whom those average
 * over SP_LADDERS_MAX_MEAN_TURNS each.
 */
sp_ladders_game *sp_ladders_create(const sp_ladders_course *course, const char *const *names,
                                   int players, sp_dice dice, sp_error *error);

/** Frees a game and its dice. NULL is allowed. */
void sp_ladders_destroy(sp_ladders_game *game);

/**
 * Plays one roll, and describes it in `roll` unless that is NULL. Returns false, and changes
 * nothing, if the game is over or the dice have run out. A face that the dice do not have counts
 * as running out.
 */
bool sp_ladders_play_roll(sp_ladders_game *game, sp_ladders_roll *roll);

/** Plays rolls to the end of the turn, as far as the dice last. */
sp_ladders_turn sp_ladders_play_turn(sp_ladders_game *game);

/** Returns whether somebody has won. */
bool sp_ladders_is_over(const sp_ladders_game *game);

/** Returns the winner's seat, or SP_LADDERS_NOBODY. */
int sp_ladders_get_winner(const sp_ladders_game *game);

/** Returns the number of turns begun, by all players together. */
uint64_t sp_ladders_get_turns(const sp_ladders_game *game);

/** Returns where the players stand. */
sp_ladders_position sp_ladders_get_position(const sp_ladders_game *game);

/** Returns the name in a seat that exists. It lives as long as the game. */
const char *sp_ladders_get_name(const sp_ladders_game *game, int seat);

/** Returns the course, which lives as long as the game. */
const sp_ladders_course *sp_ladders_get_course(const sp_ladders_game *game);

#ifdef __cplusplus
}
#endif

#endif
