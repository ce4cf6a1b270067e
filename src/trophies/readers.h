/* What the rows of the table of trophies are shown, and the functions that they read it with. */
#ifndef TROPHIES_READERS_H
#define TROPHIES_READERS_H

#include "trophies/trophies.h"

/* A row's memory of one game. It starts from zero. */
struct trophy_tally {
    int64_t count;
    int64_t last;
};

/* A tick of Snake, just played. The player has the first snake. */
struct trophy_tick {
    const snake_match *match;
    const sp_snake_game *game;
    sp_snake_event event; /* The player's. */
    sp_snake_info snake;
    int64_t room; /* The cells that a snake could be on when the game began. */
};

/* One of the player's own rolls in Snakes and Ladders, just played. */
struct trophy_roll {
    const sp_ladders_roll *roll;
    sp_ladders_position position;
    int last_square;
    int ladders, snakes; /* Those that the roll met. */
    bool won;
};

typedef int64_t tick_reader(const trophy *t, const trophy_tick *tick, trophy_tally *tally);
typedef int64_t roll_reader(const trophy *t, const trophy_roll *roll, trophy_tally *tally);
typedef int64_t marks_reader(const trophy *t, const profile *who, int today);
typedef const char *collector(const trophy_tick *tick, size_t index);

tick_reader read_apples;             /* Under the rule `subject`, if it names one. */
tick_reader read_apples_at_speed;    /* At `least` ticks a second. */
tick_reader read_apples_under_rules; /* Under `least` rules at once. */
tick_reader read_apples_since_left;  /* Since the last left turn. */
tick_reader read_board_filled;       /* As a percentage. */
tick_reader read_crash;              /* 1 for a crash whose cause is `subject`. */
tick_reader read_prizes;             /* Of the kind `subject`. */
tick_reader read_warps;
tick_reader read_wraps;
tick_reader read_tail_chase;     /* Moves in a row beside the tail, at length `least`. */
tick_reader read_blast_survived; /* 1 for losing segments to one. */
tick_reader read_rival_blocked;  /* 1 if another snake ran into the player's. */
tick_reader read_rivals_beaten;  /* In a match that is won, at strength `least`. */
tick_reader read_sprint;         /* Its apples. */

collector collect_crashes;
collector collect_prizes;
collector collect_rules; /* Those under which an apple is eaten. */

roll_reader read_ladders;
roll_reader read_snakes;
roll_reader read_fall;      /* The squares lost down snakes in one roll. */
roll_reader read_late_fall; /* 1 for a snake within `least` squares of the last. */
roll_reader read_same_rolls;
roll_reader read_bump;
roll_reader read_bounce;
roll_reader read_win; /* Each of these is 1 for a win. */
roll_reader read_win_without_snakes;
roll_reader read_win_by_ladder;
roll_reader read_win_from_behind; /* By `least` squares. */

marks_reader read_stars;
marks_reader read_perfect_stages;
marks_reader read_medals; /* Of rank `least`, where bronze is 1. */
marks_reader read_streak;
marks_reader read_puzzles; /* Of the grade `least`. */

#endif
