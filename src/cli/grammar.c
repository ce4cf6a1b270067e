#include "cli/grammar.h"

#include "base/macros.h"

const command_spec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_SNAKE] = {"snake", "Play Snake in a window", "--size 30x20 --speed fast"},
    [COMMAND_SNAKE_RUN] = {"snake run", "Play a list of moves, or a bot's, with no window",
                           "--size 3x2 --food-at \"1,2 0,1\" --moves RDRULU"},
};

enum {
    SNAKE = 1U << COMMAND_SNAKE,
    SNAKE_RUN = 1U << COMMAND_SNAKE_RUN,
    ANY_SNAKE = SNAKE | SNAKE_RUN,
    WINDOWS = SNAKE,
    ALL = (1U << COMMAND_COUNT) - 1
};

#define SWITCH(field) FLAG_SWITCH, offsetof(options, field)
#define TEXT(field) FLAG_TEXT, offsetof(options, field)
#define SNAKE_SETUP FLAG_SNAKE, 0

const flag_spec FLAGS[] = {
    {"size", "WxH", "Board size, each side 1 to 2147483647 (24x16)", ANY_SNAKE, SNAKE_SETUP},
    {"width", "N", "Board width alone", ANY_SNAKE, SNAKE_SETUP},
    {"height", "N", "Board height alone", ANY_SNAKE, SNAKE_SETUP},
    {"speed", "N", "Ticks a second: 1 to 60, slow, normal or fast (normal)", ANY_SNAKE,
     SNAKE_SETUP},
    {"seed", "N", "The same seed and moves give the same game (random)", ANY_SNAKE, SNAKE_SETUP},
    {"start", "R,C", "Starting row and column, from 0 (the centre)", SNAKE, SNAKE_SETUP},
    {"start", "R,C", "Starting row and column, from 0 (0,0)", SNAKE_RUN, SNAKE_SETUP},
    {"food-at", "CELLS", "Serve \"R,C R,C ...\" in order; \"\" is no food (random)", ANY_SNAKE,
     SNAKE_SETUP},
    {"wrap", NULL, "The edges wrap round", ANY_SNAKE, SNAKE_SETUP},
    {"reverse", "RULE", "Turning back: ignore, allow or crash (ignore)", SNAKE, SNAKE_SETUP},
    {"reverse", "RULE", "Turning back: ignore, allow or crash (allow)", SNAKE_RUN, SNAKE_SETUP},
    {"moves", "MOVES", "The letters U D L R, or - to read standard input", SNAKE_RUN, TEXT(moves)},
    {"trace", NULL, "Print the game as JSON lines", ANY_SNAKE, SWITCH(trace)},
    {"stdin", NULL, "Also steer with U D L R from standard input", SNAKE, SWITCH(steer_from_stdin)},
    {"fullscreen", NULL, "Fill the screen", WINDOWS, SWITCH(fullscreen)},
    {"help", NULL, "Show this help", ALL, SWITCH(help)},
    {"version", NULL, "Show the version", ALL, SWITCH(version)},
};

const size_t FLAG_COUNT = COUNT_OF(FLAGS);

_Static_assert(COUNT_OF(FLAGS) <= MAX_FLAGS, "raise MAX_FLAGS");
