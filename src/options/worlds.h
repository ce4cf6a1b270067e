/* The worlds that a game can be played in. A world changes only how it looks and sounds. */
#ifndef OPTIONS_WORLDS_H
#define OPTIONS_WORLDS_H

#include "options/option.h"

enum {
    WORLD_AUTO =
        0 /* The game or the theme decides. Each later word names a folder of assets/worlds. */
};

extern const option_word WORLD_WORDS[];

/* The row for either game's set-up, whose member is at `at`. */
#define WORLD_OPTION(at, taken_by)                                                                 \
    {                                                                                              \
        "world", &OPTION_WORD, at,                                                                 \
            .traits = OPTION_IN_SETTINGS | OPTION_COSMETIC, .words = WORLD_WORDS, .usual = "auto", \
            .stored = "world", .frozen = "auto", .commands = (taken_by), .value = "NAME",          \
            .help = "Where it is played", .label = "World", .hint = "The scenery and the music."   \
    }

#endif
