/* The lines of a level file that fill in its sp_level_settings. */
#ifndef SNAKE_LEVEL_SETTINGS_H
#define SNAKE_LEVEL_SETTINGS_H

#include "snake/level_line.h"
#include "snake/level_reader.h"

typedef enum level_setting {
    SETTING_ID,
    SETTING_IDEA,
    SETTING_WORLD,
    SETTING_RULES,
    SETTING_LENGTH,
    SETTING_SPEED,
    SETTING_WRAP,
    SETTING_FOOD,
    SETTING_SEED,
    SETTING_GOAL,
    SETTING_LIMIT,
    SETTING_PAR,
    SETTING_STAR,
    SETTING_RIVAL,
    SETTING_COUNT
} level_setting;

/* Where the value of each setting last was. */
typedef struct setting_places {
    level_place of[SETTING_COUNT];
} setting_places;

bool sp_level_is_setting(level_line key);

/* Takes in the current line, whose key is a setting's. */
sp_status sp_level_settings_read(const level_reader *reader, setting_places *places,
                                 const sp_lines *lines, level_line key, level_line value);

/* Returns the goal with the nearest amount that a file may give it. */
sp_level_goal sp_level_goal_in_range(sp_level_goal goal);

/* Returns the settings of a level with no lines for them, but for its food. */
sp_level_settings sp_level_usual_settings(void);

/* Returns the random apples that a level has if no line says. */
int sp_level_usual_food(const sp_snake_level *level);

/* Once the picture is read: fills in the defaults, and checks the settings against it. */
sp_status sp_level_settings_complete(const level_reader *reader, const setting_places *places);

/*
 * Adds a line for each setting that is not at its default: to `labels` for one that does not bear
 * on play, and otherwise to `text`. Each has room for `size` bytes.
 */
void sp_level_settings_write(const sp_snake_level *level, char *labels, char *text, size_t size);

#endif
