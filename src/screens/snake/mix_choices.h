/* What has been chosen in Mix, and the ways of changing it. It draws nothing. */
#ifndef SCREENS_SNAKE_MIX_CHOICES_H
#define SCREENS_SNAKE_MIX_CHOICES_H

#include "options/snake_choices.h"
#include "store/own_levels.h"

/* The Medium board, which the home screen's games are played on too. */
enum {
    MIX_MEDIUM_WIDTH = 20,
    MIX_MEDIUM_HEIGHT = 14
};

/* It owns nothing: its set-ups have no food list or mazes. */
typedef struct mix_choices {
    snake_setup setup;
    snake_setup wanted; /* As it was before a run of changes of format, which would lose choices. */
    bool custom_size, custom_speed; /* Custom is chosen, even if the value has a name. */
    bool from_file;                 /* The maze is a path, even while that is still empty. */
    bool typing; /* That path is the typed one, even if it leads to one of the player's mazes. */
    char path[SNAKE_LEVEL_NAME_SIZE]; /* As typed. It is kept while another maze is chosen. */
    const own_levels *own;            /* The player's mazes, or NULL for none. */
    int maze;                         /* The latest chosen of those that ship. */
    int cleared;                      /* How many of the campaign's mazes have been. */
    int stages;                       /* How many mazes a campaign may begin at. */
} mix_choices;

/* The rows of named values at the top of the screen. */
typedef enum mix_row_kind {
    MIX_PLAY,
    MIX_BOARD,
    MIX_SPEED,
    MIX_WORLD,
    MIX_ROWS
} mix_row_kind;

enum {
    MIX_MOST_NAMES = 8,
    MIX_MOST_DETAILS = 3
};

typedef struct mix_row {
    const char *label;
    const char *names[MIX_MOST_NAMES];
    int count, chosen;
    const char *hint;
    const char *why_not;                       /* Why it cannot be changed, or NULL. */
    const char *details[MIX_MOST_DETAILS + 1]; /* The options that go with the value, then NULL. */
    bool has_maze;
} mix_row;

void mix_choices_start(mix_choices *m, const snake_setup *setup, int stages_cleared);

mix_row mix_choices_row(const mix_choices *m, mix_row_kind row);
void mix_choices_name(mix_choices *m, mix_row_kind row, int index);

/* Returns why an option cannot be changed, or NULL. */
const char *mix_choices_forbid(const mix_choices *m, const option_spec *option);
void mix_choices_step(mix_choices *m, const option_spec *option, int step);

/* Mazes are numbered from 0: those that ship, the player's own, and last a file that is typed. */
int mix_choices_typed_maze(const mix_choices *m);

/* Returns NULL unless that maze is one of the player's own. */
const own_level *mix_choices_own(const mix_choices *m, int maze);

int mix_choices_maze(const mix_choices *m);
const char *mix_choices_forbid_maze(const mix_choices *m, int maze);
void mix_choices_pick_maze(mix_choices *m, int maze);

/* Call it after changing `setup` in any other way. */
void mix_choices_normalise(mix_choices *m);

#endif
