/* What a challenge adds to a game of Snake: earning its medals, and their place in bar and card. */
#ifndef SCREENS_DAILY_CHALLENGE_PLAY_H
#define SCREENS_DAILY_CHALLENGE_PLAY_H

#include "app/app.h"
#include "screens/snake/play.h"

enum {
    CHALLENGE_RESULT_HEIGHT = 74 /* In units. */
};

/* Returns the best medal that the current profile has for a day. */
medal challenge_medal_of_day(const app_context *app, int day);

/* Gives the profile the score and medal so far, if the game counts. Call it after every frame. */
void challenge_award(app_context *app, const play *live);

/* Writes "Bronze 9 · Silver 24 · Gold 45", or in a game with no medals nothing. */
void challenge_write_targets(const play *live, char *text, size_t size);

/* Draws the next medal and its apples in the bar, from `at`. Returns where that ends. */
float challenge_draw_next(canvas *c, const ui_context *ui, const play *live, vec at);

/* Replaces the title of a result with its medal, if it has one. */
void challenge_write_title(const play *live, char *text, size_t size);

/* Draws the medals at the top of `area`. */
void challenge_draw_result(canvas *c, const ui_context *ui, rect area, const play *live);

/* Puts a line about a finished game on the clipboard. */
void challenge_copy_result(app_context *app, const play *live);

#endif
