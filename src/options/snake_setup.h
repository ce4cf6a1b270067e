/* Everything that is chosen before a game of Snake, and how each choice is spelt. */
#ifndef OPTIONS_SNAKE_SETUP_H
#define OPTIONS_SNAKE_SETUP_H

#include <serpentine/snake.h>

#include <serpentine/snake_rival.h>

enum {
    SNAKE_SPEED_SLOW = 5,
    SNAKE_SPEED_NORMAL = 8,
    SNAKE_SPEED_FAST = 13,
    SNAKE_SPEED_MAX = 60,
    SNAKE_MAX_ROUNDS = 9,
    SNAKE_MAX_FIRST_TO = 1000000,
    SNAKE_MAX_SECONDS = 86400,
    SNAKE_COMEBACK_SECONDS = 2,
    SNAKE_GOAL_SHORT = 25, /* Each longer sprint doubles it. */
    SNAKE_GOAL_LONG = 100,
    SNAKE_MAX_STAGES = 64,
    SNAKE_SCREEN_LENGTH = 3, /* What a new game from the menus starts at. By flag it is 1. */
    SNAKE_MAX_LENGTH = 1000000,
    SNAKE_LABEL_SIZE = 20,
    SNAKE_LEVEL_NAME_SIZE = 4096
};

typedef enum snake_mode {
    MODE_CLASSIC,
    MODE_WALLS,
    MODE_PORTALS,
    MODE_POISON,
    MODE_PEACEFUL,
    MODE_SPRINT,
    MODE_CAMPAIGN,
    MODE_DAILY,
    MODE_ADVENTURE,
    MODE_CHALLENGE,
    MODE_PUZZLE,
    MODE_COUNT
} snake_mode;

/* What ends a match, and how it is ranked. A mode is a format, and perhaps a rule. */
typedef enum snake_format {
    FORMAT_ENDLESS,
    FORMAT_SPRINT,
    FORMAT_CAMPAIGN,
    FORMAT_DAILY,
    FORMAT_ADVENTURE,
    FORMAT_CHALLENGE,
    FORMAT_PUZZLE,
    FORMAT_COUNT
} snake_format;

/* What a format may decide for itself. Each stands for the options named. */
typedef enum format_part {
    BRINGS_RULES,   /* rules */
    BRINGS_LEVEL,   /* level */
    BRINGS_BOARD,   /* size, width, height, start and food-at */
    BRINGS_FOOD,    /* seed, wrap and food */
    BRINGS_SEATS,   /* players and rivals, and so first-to and time */
    BRINGS_GOAL,    /* first-to and time */
    BRINGS_LENGTH,  /* length */
    BRINGS_REVERSE, /* reverse */
    FORMAT_PARTS
} format_part;

typedef struct format_spec {
    const char *brings[FORMAT_PARTS]; /* Why that part cannot be chosen, or NULL if it can. */
    int (*stage_count)(void);         /* NULL unless `stage` picks one of its levels. */
    /* Makes that level, if a game has only the one. Otherwise it is NULL. */
    sp_snake_level *(*load_stage)(int stage, sp_error *error);
    bool has_date;  /* `day` picks the game. */
    bool is_stage;  /* Its level brings a goal, stars and rivals. It keeps no scores. */
    bool is_puzzle; /* A move that would crash is not made. It keeps no scores either. */
} format_spec;

extern const format_spec SNAKE_FORMATS[FORMAT_COUNT];

typedef struct mode_spec {
    const char *name;        /* As the flag spells it. */
    const char *title;       /* As the window does. */
    const char *explanation; /* One line. */
    snake_format format;
    const char *rule; /* The one that it is a preset for, or NULL. */
} mode_spec;

extern const mode_spec SNAKE_MODES[MODE_COUNT];

/* By seat, so that a rival keeps its name when another joins or leaves. A stage picks by name. */
extern const char *const SNAKE_RIVALS[SP_SNAKE_MAX_SNAKES];

/* What a value of --bot stands for. Records store these numbers. */
typedef enum bot_kind {
    BOT_NONE = -1,
    BOT_EASY = SP_RIVAL_EASY,
    BOT_NORMAL = SP_RIVAL_NORMAL,
    BOT_HARD = SP_RIVAL_HARD,
    BOT_AUTOPILOT,
    BOT_COMMAND
} bot_kind;

bot_kind bot_kind_of(const char *name);

/* A set of options, with a bit for each. */
typedef uint64_t snake_options;

typedef struct snake_setup {
    snake_options given; /* Those set by name, which are refused if they make no sense. */
    snake_mode mode;
    sp_snake_config rules; /* The board's options, and in `rules` those beyond the mode's. */
    bool has_start;        /* Otherwise it is the centre, or the maze's own. */
    int speed;             /* Ticks a second, at the start. */
    bool rising;           /* The speed rises with the score. */
    bool has_seed;         /* Otherwise each game draws its own. */
    uint64_t seed;
    sp_cell *food; /* Served in order, or NULL for random food. Owned. */
    size_t food_count;
    bool autopilot; /* The computer has the first snake's controls at the start. */

    int world; /* An index into WORLD_WORDS. */

    int players, rivals; /* People have the first seats. */
    sp_rival_strength strength;
    int rounds; /* Wins that take a match between several snakes. */
    /* At most one of these is above 0. With neither, the last snake alive takes a round. */
    int first_to;     /* The apples that take a round. */
    int time_seconds; /* How long a round lasts, at the starting speed. */
    /* For each seat, 0 is its usual. Neither changes the game. */
    uint8_t colours[SP_SNAKE_MAX_SNAKES];  /* Otherwise 1 more than its skin. */
    uint8_t controls[SP_SNAKE_MAX_SNAKES]; /* Otherwise 1 more than its key set and pad. */

    uint8_t bots[SP_SNAKE_MAX_SNAKES]; /* 0, or 1 more than a bot_kind. `rivals` counts them. */
    /* For BOT_COMMAND. These have no option's row, so that no file can hold or set them. */
    const char *programs[SP_SNAKE_MAX_SNAKES]; /* Borrowed. With NULL, a rival plays the seat. */
    char labels[SP_SNAKE_MAX_SNAKES][SNAKE_LABEL_SIZE];
    bool in_arena; /* There `players` counts the values of --bot, which messages must then name. */

    int goal;  /* Of a sprint. */
    int stage; /* From 0: the adventure's stage, the puzzle, or the maze where a campaign begins. */

    bool has_day;       /* Otherwise a daily game is today's. */
    int day;            /* Days since 1970-01-01, in UTC. */
    snake_mode variant; /* The mode whose rules the day has picked. */

    char level[SNAKE_LEVEL_NAME_SIZE];        /* One that ships, the path of a file, or empty. */
    sp_snake_level *levels[SNAKE_MAX_STAGES]; /* Once loaded: that one, or a campaign's. Owned. */
    size_t level_count;
} snake_setup;

snake_setup snake_setup_default(void);

/* Makes `copy` independent of `setup`. Release it even if this fails. */
sp_status snake_setup_copy(snake_setup *copy, const snake_setup *setup, sp_error *error);
void snake_setup_release(snake_setup *setup);

/* Frees the mazes. Setting the mode or level does so, and so does normalising. */
void snake_setup_unload(snake_setup *setup);

/* Goes back to the usual start and to random food. */
void snake_setup_forget_cells(snake_setup *setup);

/* Sets the option that the flag `--name` stands for. On failure the set-up is unchanged. */
sp_status snake_setup_set(snake_setup *setup, const char *name, const char *text, sp_error *error);

/* Returns why the option `name` makes no sense beside the mode and other options, or NULL. */
const char *snake_setup_forbids(const snake_setup *setup, const char *name);

/* Puts each option that makes no sense back to its default, and brings numbers into range. */
void snake_setup_normalise(snake_setup *setup);

snake_format snake_setup_format(const snake_setup *setup);
const format_spec *snake_setup_format_spec(const snake_setup *setup);

/* Returns the number of stages that ship for a format, or 0 if it has none. */
int snake_format_stages(const format_spec *format);

/* Returns every rule that applies. */
sp_snake_rules snake_setup_rules(const snake_setup *setup);

/* Returns the mode that is a format alone. */
snake_mode snake_format_mode(snake_format format);

/* Returns the mode that names this game: the preset for its rules, or else its format's. */
snake_mode snake_setup_preset(const snake_setup *setup);

/* Returns the rules that the preset, or the day, does not bring. */
sp_snake_rules snake_setup_added_rules(const snake_setup *setup);

/* These two spell the same game by its preset, and by its format and rules. */
void snake_setup_use_preset(snake_setup *setup);
void snake_setup_expand_preset(snake_setup *setup);

/* Returns whether 1.0.0 has its mode and rules. */
bool snake_setup_mode_is_in_1_0(const snake_setup *setup);

/* Writes a line such as "Walls · Harbour · wrap-around · 3 apples", with no speed. */
void snake_setup_describe(const snake_setup *setup, char *text, size_t size);

/* Writes the same line for the screen, where an endless game of several snakes is "Versus". */
void snake_setup_title(const snake_setup *setup, char *text, size_t size);

/* Checks the options against each other. A failure begins with the flag at fault. */
sp_status snake_setup_check(const snake_setup *setup, sp_error *error);

/* Checks that the first game can be played, once the mazes are loaded. It blames a flag too. */
sp_status snake_setup_try(const snake_setup *setup, sp_error *error);

/* Returns the number of people and rivals together, with those of a loaded stage. */
int snake_setup_snakes(const snake_setup *setup);

/* Returns whether play is in a maze, loaded or not. */
bool snake_setup_has_maze(const snake_setup *setup);

/* Returns the loaded maze, which in a campaign is that of `stage`, or NULL. */
const sp_snake_level *snake_setup_maze(const snake_setup *setup, int stage);

/* Returns what a level is made for: the adventure if it has a goal, a puzzle, or else Classic. */
snake_mode snake_level_mode(const sp_snake_level *level);

/* Returns the world that was chosen, or else the one that its maze names, or else WORLD_AUTO. */
int snake_setup_world(const snake_setup *setup, int stage);

/* Returns something that was assumed in reading its maze, or NULL past the last. */
const char *snake_setup_warning(const snake_setup *setup, size_t index);

/* Writes in the seed and rules that `day` picks. They depend on nothing else. */
void snake_setup_apply_day(snake_setup *setup);

/* Returns the settings of a loaded level that is played as a stage, or else NULL. */
const sp_level_settings *snake_setup_stage(const snake_setup *setup);

/* Returns which of the adventure's stages that is, by its id, or -1 if it is none of them. */
int snake_setup_shipped_stage(const snake_setup *setup);

/* Takes the speed and world of a stage that has just been loaded, unless they were given. */
void snake_setup_apply_stage(snake_setup *setup);

/* Returns a loaded level that is played as a puzzle, or else NULL. */
const sp_snake_level *snake_setup_puzzle(const snake_setup *setup);

/* Returns which of the puzzles that ship that is, by its id, or -1 if it is none of them. */
int snake_setup_shipped_puzzle(const snake_setup *setup);

/* Takes the world of a stage or puzzle that has just been loaded, unless one was chosen. */
void snake_setup_apply_world(snake_setup *setup);

/* Chooses a loaded stage's own speed, or its slower one. */
void snake_setup_choose_slower(snake_setup *setup, bool slower);

/* Returns which of SNAKE_RIVALS has a seat, or their count if a stage names none of them. */
size_t snake_setup_rival(const snake_setup *setup, size_t seat);

/* Returns how well the computer plays a seat. */
sp_rival_strength snake_setup_strength(const snake_setup *setup, size_t seat);

/* Gives the next seat to a value of --bot. The text must outlive every copy made. */
sp_status snake_setup_seat_bot(snake_setup *setup, const char *name, sp_error *error);

/* Gives the seat of a bot that is a program to a rival, who plays under its own name. */
void snake_setup_replace_bot(snake_setup *setup, size_t seat);

/* Takes away the bots and their seats. */
void snake_setup_drop_bots(snake_setup *setup);

bot_kind snake_setup_bot(const snake_setup *setup, size_t seat);
int snake_setup_bots(const snake_setup *setup);

/* Returns whether a seat is a program's, and came from a file, which does not say which program. */
bool snake_setup_lacks_program(const snake_setup *setup, size_t seat);

/* Returns the name of the bot in a seat, or NULL if it has none. */
const char *snake_setup_bot_name(const snake_setup *setup, size_t seat);

/* Returns the number of mazes in a campaign. */
int snake_campaign_length(void);

/* Returns "slow", "normal" or "fast", or NULL for a speed with no name. */
const char *snake_speed_name(int speed);

/* Starts the first game of a set-up whose mazes, if it has any, are loaded. */
sp_snake_game *snake_setup_start(const snake_setup *setup, sp_error *error);

/* Starts any game of a match. Both `round` and a campaign's `stage` count from 0. */
sp_snake_game *snake_setup_start_round(const snake_setup *setup, int round, int stage,
                                       sp_error *error);

#endif
