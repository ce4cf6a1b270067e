#include "cli/grammar.h"

#include "base/macros.h"

const command_spec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_SNAKE] = {"snake", "Play Snake in a window", "--size 30x20 --speed fast"},
    [COMMAND_SNAKE_RUN] = {"snake run", "Play a list of moves, or a bot's, with no window",
                           "--size 3x2 --food-at \"1,2 0,1\" --moves RDRULU"},
    [COMMAND_SNAKE_SOLVE] = {"snake solve", "Let the autopilot fill the board, with no window",
                             "--size 30x30 --games 100 --seed 1 --json"},
    [COMMAND_LADDERS] = {"ladders", "Play Snakes and Ladders in a window",
                         "--players \"Ada,Ben\" --computers 1"},
    [COMMAND_LADDERS_RUN] = {"ladders run", "Play Snakes and Ladders with no window",
                             "--players 2 --rolls \"1 4 6\" --json"},
    [COMMAND_LADDERS_ODDS] = {"ladders odds",
                              "Work out how long a game lasts, and who is likely to win",
                              "--board classic --players 4"},
};

enum {
    SNAKE = 1U << COMMAND_SNAKE,
    SNAKE_RUN = 1U << COMMAND_SNAKE_RUN,
    SNAKE_SOLVE = 1U << COMMAND_SNAKE_SOLVE,
    PLAYED_SNAKE = SNAKE | SNAKE_RUN,
    ANY_SNAKE = PLAYED_SNAKE | SNAKE_SOLVE,
    LADDERS = 1U << COMMAND_LADDERS,
    LADDERS_RUN = 1U << COMMAND_LADDERS_RUN,
    LADDERS_ODDS = 1U << COMMAND_LADDERS_ODDS,
    ANY_LADDERS = LADDERS | LADDERS_RUN | LADDERS_ODDS,
    WINDOWS = SNAKE | LADDERS,
    ALL = (1U << COMMAND_COUNT) - 1
};

#define SWITCH(field) FLAG_SWITCH, offsetof(options, field)
#define TEXT(field) FLAG_TEXT, offsetof(options, field)
#define SNAKE_SETUP FLAG_SNAKE, 0
#define LADDERS_SETUP FLAG_LADDERS, 0

const flag_spec FLAGS[] = {
    {"mode", "NAME",
     "classic, walls, portals, poison, peaceful, sprint, campaign or daily (classic)", PLAYED_SNAKE,
     SNAKE_SETUP},
    {"level", "NAME|FILE", "A maze that ships, or a level file (none)", PLAYED_SNAKE, SNAKE_SETUP},
    {"size", "WxH", "Board size, each side 1 to 2147483647 (24x16)", PLAYED_SNAKE, SNAKE_SETUP},
    {"size", "WxH", "Board size, each side 2 to 100 (24x16)", SNAKE_SOLVE, SNAKE_SETUP},
    {"width", "N", "Board width alone", ANY_SNAKE, SNAKE_SETUP},
    {"height", "N", "Board height alone", ANY_SNAKE, SNAKE_SETUP},
    {"speed", "N", "Ticks a second: 1 to 60, slow, normal or fast (normal)", ANY_SNAKE,
     SNAKE_SETUP},
    {"rising", NULL, "The speed rises with the score", PLAYED_SNAKE, SNAKE_SETUP},
    {"seed", "N", "The same seed and moves give the same game (random)", ANY_SNAKE, SNAKE_SETUP},
    {"start", "R,C", "Starting row and column, from 0 (the centre)", SNAKE, SNAKE_SETUP},
    {"start", "R,C", "Starting row and column, from 0 (0,0)", SNAKE_RUN, SNAKE_SETUP},
    {"start", "R,C", "Starting row and column, from 0 (random)", SNAKE_SOLVE, SNAKE_SETUP},
    {"food", "N", "Apples on the board at once, 1 to 10 (1)", PLAYED_SNAKE, SNAKE_SETUP},
    {"food-at", "CELLS", "Serve \"R,C R,C ...\" in order; \"\" is no food (random)", PLAYED_SNAKE,
     SNAKE_SETUP},
    {"wrap", NULL, "The edges wrap round", ANY_SNAKE, SNAKE_SETUP},
    {"reverse", "RULE", "Turning back: ignore, allow or crash (ignore)", SNAKE | SNAKE_SOLVE,
     SNAKE_SETUP},
    {"reverse", "RULE", "Turning back: ignore, allow or crash (allow)", SNAKE_RUN, SNAKE_SETUP},
    {"players", "N", "People; 1 to 4 snakes in all (1)", PLAYED_SNAKE, SNAKE_SETUP},
    {"rivals", "N", "Computer snakes, seated last (0)", PLAYED_SNAKE, SNAKE_SETUP},
    {"strength", "NAME", "Of the rivals: easy, normal or hard (normal)", PLAYED_SNAKE, SNAKE_SETUP},
    {"rounds", "N", "Wins that take a match, 1 to 9 (3)", SNAKE, SNAKE_SETUP},
    {"rounds", "N", "Wins that take a match, 1 to 9 (1)", SNAKE_RUN, SNAKE_SETUP},
    {"goal", "N", "Apples in a sprint: 25, 50 or 100 (25)", PLAYED_SNAKE, SNAKE_SETUP},
    {"stage", "N", "The maze where a campaign begins (1)", PLAYED_SNAKE, SNAKE_SETUP},
    {"date", "YYYY-MM-DD", "The day of a daily game (today, in UTC)", PLAYED_SNAKE, SNAKE_SETUP},
    {"moves", "MOVES", "The letters U D L R, or - to read standard input", SNAKE_RUN, TEXT(moves)},
    {"autopilot", NULL, "The computer plays", SNAKE, SNAKE_SETUP},
    {"games", "N", "How many games to play, up to 1000000 (100)", SNAKE_SOLVE, TEXT(games)},
    {"threads", "N", "How many threads play them (one for each core)", SNAKE_SOLVE, TEXT(threads)},
    {"trace", NULL, "Print the game as JSON lines", ANY_SNAKE, SWITCH(trace)},
    {"stdin", NULL, "Also steer with U D L R from standard input", SNAKE, SWITCH(steer_from_stdin)},
    {"board", "BOARD", "A board's name, a file, or random (classic)", ANY_LADDERS, LADDERS_SETUP},
    {"squares", "N", "The size of a random board, 4 to 10000 (100)", ANY_LADDERS, LADDERS_SETUP},
    {"players", "N|NAMES", "How many people, or names such as \"Ada,Ben\" (2)", ANY_LADDERS,
     LADDERS_SETUP},
    {"computers", "N", "Computers, seated last; 1 to 6 players in all (0)", ANY_LADDERS,
     LADDERS_SETUP},
    {"dice", "NdS", "1 to 6 dice of 2 to 100 sides (1d6)", ANY_LADDERS, LADDERS_SETUP},
    {"finish", "RULE", "exact, clamp or bounce (exact; bounce with several dice)", ANY_LADDERS,
     LADDERS_SETUP},
    {"jumps", "RULE", "A jump that ends on another: chain or single (chain)", ANY_LADDERS,
     LADDERS_SETUP},
    {"six-again", NULL, "The highest roll goes again; a third cancels the turn", ANY_LADDERS,
     LADDERS_SETUP},
    {"six-to-enter", NULL, "It takes the highest roll to enter the board", ANY_LADDERS,
     LADDERS_SETUP},
    {"bump", NULL, "Landing on a player sends them back to the start", ANY_LADDERS, LADDERS_SETUP},
    {"seed", "N", "The same seed gives the same board and rolls (random)", LADDERS | LADDERS_RUN,
     LADDERS_SETUP},
    {"seed", "N", "For a random board (random), and for an estimate (0)", LADDERS_ODDS,
     LADDERS_SETUP},
    {"rolls", "TOTALS", "Play these totals, such as \"1 4 6\", and stop (random)", LADDERS_RUN,
     TEXT(rolls)},
    {"trace", NULL, "Print the positions as JSON after each roll", LADDERS, SWITCH(trace)},
    {"json", NULL, "Print the result as one line of JSON", SNAKE_SOLVE | LADDERS_RUN | LADDERS_ODDS,
     SWITCH(json)},
    {"fullscreen", NULL, "Fill the screen", WINDOWS, SWITCH(fullscreen)},
    {"help", NULL, "Show this help", ALL, SWITCH(help)},
    {"version", NULL, "Show the version", ALL, SWITCH(version)},
};

const size_t FLAG_COUNT = COUNT_OF(FLAGS);

_Static_assert(COUNT_OF(FLAGS) <= MAX_FLAGS, "raise MAX_FLAGS");
