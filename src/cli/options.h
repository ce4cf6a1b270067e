/* The command line, parsed. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "options/command.h"
#include "options/ladders_setup.h"
#include "options/snake_setup.h"

enum {
    EXIT_USAGE = 2
};

enum {
    BOARD_AS_TEXT,
    BOARD_AS_SVG
};

typedef struct options {
    command_id command;
    bool named; /* Whether the command was spelt out. */
    bool home;  /* Neither a command nor a flag asks for one game, so the home screen opens. */
    bool help;
    bool version;
    bool fullscreen;
    bool mute;
    int theme; /* An index into SETTINGS_THEME_WORDS, or -1. */
    bool trace;
    bool bodies;
    bool steer_from_stdin;
    bool json;
    int table;          /* A ladders_table to print as CSV, or -1. */
    int format;         /* Of a board that is printed. */
    const char *file;   /* The one to resume, replay or edit, or NULL. */
    const char *record; /* Where to write one, or NULL. */
    const char *moves;
    const char *rolls;
    const char *games;
    const char *threads;
    const char *bots[SP_SNAKE_MAX_SNAKES]; /* Each --bot, in order. */
    int bot_count;
    int max_ticks; /* Of a game in the arena, or 0. */
    int timeout;   /* In milliseconds. */
    snake_setup snake;
    ladders_setup ladders;
} options;

/* SP_ERR_INVALID means a bad command line. Release `parsed` even then. */
sp_status options_parse(options *parsed, int argc, char **argv, sp_error *error);
void options_release(options *parsed);

#endif
