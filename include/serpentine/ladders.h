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
    int total; /**< What the player moved by: the sum, or the face that was chosen. */
    sp_ladders_motion motion;
    int from;
    int landed;
    int jumps;
    int to;
    bool again;      /**< The turn goes on: the same player rolls next. */
    unsigned bumped; /**< A bit for each seat that was sent back to 0. */
} sp_ladders_roll;

/** Dice as they fell, before the move. */
typedef struct sp_ladders_throw {
    int faces[SP_DICE_MAX_COUNT];
    int die; /**< With `either_die`, the one to move by: 0 or 1. Otherwise it is ignored. */
} sp_ladders_throw;

/** How the turns go round. Zero is the default. */
typedef struct sp_ladders_order {
    int first;   /**< The seat that starts. */
    bool places; /**< Play goes on after the winner, until everyone is home. */
} sp_ladders_order;

/** Who is home, in the order they came. */
typedef struct sp_ladders_places {
    int count;
    int seats[SP_LADDERS_MAX_PLAYERS];
    uint64_t turns[SP_LADDERS_MAX_PLAYERS]; /**< For each place, that player's own turns. */
} sp_ladders_places;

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
 * as running out. Where there is a choice of dice, it makes the best.
 */
bool sp_ladders_play_roll(sp_ladders_game *game, sp_ladders_roll *roll);

/**
 * Puts everyone back at the start, to play in `order`. The dice go on from where they were. To undo
 * a turn, restart and play the throws before it. Refuses a first seat that does not exist.
 */
sp_status sp_ladders_restart(sp_ladders_game *game, sp_ladders_order order, sp_error *error);

/** Throws the game's dice and picks the best die, but moves nobody. Fails as a roll does. */
bool sp_ladders_throw_dice(sp_ladders_game *game, sp_ladders_throw *thrown);

/**
 * Plays a throw of any dice, and leaves the game's own alone. `roll` may be NULL. Returns false,
 * and changes nothing, if the game is over or the throw has a face or a die that does not exist.
 */
bool sp_ladders_play_throw(sp_ladders_game *game, const sp_ladders_throw *thrown,
                           sp_ladders_roll *roll);

/** The same, but it only tells what the throw would do. */
bool sp_ladders_preview(const sp_ladders_game *game, const sp_ladders_throw *thrown,
                        sp_ladders_roll *roll);

/**
 * Returns which of two faces, 0 or 1, leaves the player to roll the fewest turns on average, as if
 * alone. It is 0 where there is no choice, or for a face that the dice do not have.
 */
int sp_ladders_best_die(const sp_ladders_game *game, const int *faces);

/** Plays rolls to the end of the turn, as far as the dice last. */
sp_ladders_turn sp_ladders_play_turn(sp_ladders_game *game);

/** Returns whether somebody has won or, in a game for places, whether everyone is home. */
bool sp_ladders_is_over(const sp_ladders_game *game);

/** Returns false while a player is owed another roll in the same turn. */
bool sp_ladders_is_between_turns(const sp_ladders_game *game);

/** Returns how the turns go round. */
sp_ladders_order sp_ladders_get_order(const sp_ladders_game *game);

/** Returns who is home so far. The first is the winner. */
sp_ladders_places sp_ladders_get_places(const sp_ladders_game *game);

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
