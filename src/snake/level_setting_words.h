/* The words of a level's settings, and their limits, for both reading and writing them. */
#ifndef SNAKE_LEVEL_SETTING_WORDS_H
#define SNAKE_LEVEL_SETTING_WORDS_H

#include "snake/level_settings.h"

enum {
    LEVEL_USUAL_SPEED = 8,
    LEVEL_USUAL_LIMIT = 180,
    LEVEL_MAX_SECONDS = 3600,
    LEVEL_MAX_AMOUNT = 1000000
};

typedef struct level_key {
    const char *key, *example;
    bool repeats;
} level_key;

extern const level_key SP_LEVEL_SETTINGS[SETTING_COUNT];

/* A word that a value may begin with, and the range of the number that follows it. */
typedef struct level_choice {
    const char *word;
    int least, most;
} level_choice;

/* A goal's row is one less than its kind, because SP_GOAL_NONE has no word. */
extern const level_choice SP_LEVEL_GOALS[SP_GOAL_RACE];
extern const level_choice SP_LEVEL_STARS[SP_STAR_WARPS + 1];
extern const level_choice SP_LEVEL_STRENGTHS[3];

#endif
