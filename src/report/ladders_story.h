/* Snakes and Ladders in words, for the terminal and for the window's log. */
#ifndef REPORT_LADDERS_STORY_H
#define REPORT_LADDERS_STORY_H

#include <serpentine/ladders.h>

enum {
    LADDERS_STORY_SIZE = 768
};

/* Writes a short line such as "Ada rolled 3 and climbed a ladder: 18 → 21 → 42". */
void ladders_story_roll(const sp_ladders_game *game, const sp_ladders_roll *roll,
                        char line[LADDERS_STORY_SIZE]);

#endif
