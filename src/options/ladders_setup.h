/* Everything that is chosen before a game of Snakes and Ladders, and how each choice is spelt. */
#ifndef OPTIONS_LADDERS_SETUP_H
#define OPTIONS_LADDERS_SETUP_H

#include <serpentine/ladders.h>

enum {
    LADDERS_BOARD_NAME_SIZE = 4096,
    LADDERS_TOKEN_COUNT = 8
};

/* It owns nothing, so it is copied by assignment. */
typedef struct ladders_setup {
    char board[LADDERS_BOARD_NAME_SIZE]; /* One that ships, "random", or the path of a file. */
    int squares;                         /* Of a random board. */
    bool has_squares;
    int people;
    int computers;                                            /* Seated after the people. */
    char names[SP_LADDERS_MAX_PLAYERS][SP_LADDERS_NAME_SIZE]; /* People's; empty for a default. */
    sp_ladders_rules rules;
    bool has_finish; /* Otherwise it follows from the number of dice. */
    bool has_seed;   /* Otherwise each game draws its own. */
    uint64_t seed;
    int first;      /* The seat that starts. */
    bool places;    /* Play goes on until everyone is home. */
    bool real_dice; /* People throw their own. Computers still roll from the seed. */
    /* The rest change nothing in the rules. */
    int world;     /* An index into WORLD_WORDS. */
    bool counting; /* People move their own tokens after a roll. */
    bool hides_chances;
    int tokens[SP_LADDERS_MAX_PLAYERS];       /* As picked. Read ladders_setup_token(). */
    int64_t profiles[SP_LADDERS_MAX_PLAYERS]; /* The id of each person's profile, or 0. */
} ladders_setup;

ladders_setup ladders_setup_default(void);

/* Sets the option that the flag `--name` stands for. On failure the set-up is unchanged. */
sp_status ladders_setup_set(ladders_setup *setup, const char *name, const char *text,
                            sp_error *error);

/* Checks the options against each other. A failure begins with the flag at fault. */
sp_status ladders_setup_check(const ladders_setup *setup, sp_error *error);

/* Returns the rules, with the default finish filled in. */
sp_ladders_rules ladders_setup_rules(const ladders_setup *setup);

sp_ladders_order ladders_setup_order(const ladders_setup *setup);

/* Returns the bytes that a match or a record takes for a throw: its faces, and any choice. */
size_t ladders_setup_throw_size(const ladders_setup *setup);

bool ladders_setup_is_random(const ladders_setup *setup);

/* Writes the name in a seat: as it was given, or "Player 2", "Computer" or "Computer 2". */
void ladders_setup_name(const ladders_setup *setup, int seat, char name[SP_LADDERS_NAME_SIZE]);

/* Returns a seat's index into LADDERS_TOKENS: its pick, unless an earlier seat has that one. */
int ladders_setup_token(const ladders_setup *setup, int seat);

/* Seats the players, with fair dice from the seed. */
sp_ladders_game *ladders_setup_start(const ladders_setup *setup, const sp_ladders_course *course,
                                     sp_error *error);

/* The same with other dice, which it takes over even when it fails. */
sp_ladders_game *ladders_setup_start_with(const ladders_setup *setup,
                                          const sp_ladders_course *course, sp_dice dice,
                                          sp_error *error);

#endif
