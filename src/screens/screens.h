/* Every screen. Each function returns NULL, with the cause in the app, if it cannot make one. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "app/app.h"

screen *home_screen_create(app_context *app);
screen *saves_screen_create(app_context *app);

/* Opens the adventure's map, or for a newcomer starts its first stage. */
screen *adventure_screen_create(app_context *app);

/* The map, for a player who has just left the stage `left`, counted from 0, or -1 for none. */
screen *map_screen_create(app_context *app, int left);

/* These are pushed over another screen, and pop themselves. */
screen *help_screen_create(app_context *app);
screen *puzzle_help_screen_create(app_context *app); /* Open at puzzles and the maze editor. */
screen *board_help_screen_create(app_context *app);  /* Open at the board editor and the odds. */
screen *profiles_screen_create(app_context *app);
screen *settings_screen_create(app_context *app);
screen *wardrobe_screen_create(app_context *app);
screen *trophies_screen_create(app_context *app);

/*
 * The editors. Over another screen they pop themselves, and otherwise they lead home. The third
 * opens a level or a board, and takes a file that does not exist for a level. The last opens only a
 * board, and its `path` may be NULL. If a file cannot be read, the cause is left in `problem`.
 */
screen *maze_editor_screen_create(app_context *app);
screen *board_editor_screen_create(app_context *app);
screen *file_editor_screen_create(app_context *app, const char *path, sp_error *problem);
screen *board_file_editor_screen_create(app_context *app, const char *path, sp_error *problem);

/* It opens on the table with that key, or for NULL on the one that last gained a score. */
screen *scores_screen_create(app_context *app, const char *key);

/* It takes over `game`. One of Snake must have its match in `replayed`. */
screen *replay_screen_create(app_context *app, record *game, bool last_seconds);

/* The set-up screens edit the app's choices. */
screen *snake_setup_screen_create(app_context *app);
screen *ladders_setup_screen_create(app_context *app, bool start_at_once);

/* Starts Snake with the app's choices, or, if they cannot be played, shows why. */
screen *snake_start_screen_create(app_context *app);

/*
 * The first offers games for several snakes. The second starts the first of them, for one person.
 */
screen *versus_screen_create(app_context *app);
screen *versus_start_screen_create(app_context *app);

/* Offers the games again, to the people who have played one of them. */
screen *versus_return_screen_create(app_context *app, const snake_setup *played);

/* The calendar of challenges, open at today or at another day, and today's challenge itself. */
screen *daily_screen_create(app_context *app);
screen *daily_return_screen_create(app_context *app, int day);
screen *daily_start_screen_create(app_context *app);

screen *snake_game_screen_create(app_context *app, const snake_setup *setup);
screen *ladders_game_screen_create(app_context *app, const ladders_setup *setup,
                                   const sp_ladders_course *course);

/* The odds of a course, which it copies. It is pushed over another screen, and pops itself. */
screen *odds_screen_create(app_context *app, const ladders_setup *setup,
                           const sp_ladders_course *course);

/* The list of puzzles. The second is for a player who has just left one. */
screen *puzzles_screen_create(app_context *app);
screen *puzzles_return_screen_create(app_context *app, const snake_setup *left);

/* Plays a set-up whose mode is MODE_PUZZLE. */
screen *puzzle_screen_create(app_context *app, const snake_setup *setup);

/* The same for trying a level out. It is pushed, pops itself, and saves and earns nothing. */
screen *puzzle_trial_screen_create(app_context *app, const snake_setup *setup);

/*
 * Plays a level file as what it is: a puzzle, a stage or a maze. If it cannot be played, the result
 * is NULL with the cause in `error`, and the app goes on.
 */
screen *level_screen_create(app_context *app, const char *path, sp_error *error);

/* Goes on with the save of a puzzle, a stage or a challenge, or starts it if there is none. */
screen *continued_screen_create(app_context *app, const snake_setup *setup);

/* Starts a race against a verified record that ghost_can_race_record() accepts. */
screen *snake_race_screen_create(app_context *app, record *game);

/*
 * Each goes on with a record that has been verified, and saves it as `id`. The first takes either.
 */
screen *resumed_screen_create(app_context *app, record *game, save_id id);
screen *snake_resumed_screen_create(app_context *app, record *game, save_id id);
screen *puzzle_resumed_screen_create(app_context *app, record *game, save_id id);
screen *ladders_resumed_screen_create(app_context *app, const record *game, save_id id);

#endif
