/* The games that the Versus screen offers. Each is a row of VERSUS_GAMES. */
#ifndef SCREENS_VERSUS_GAMES_H
#define SCREENS_VERSUS_GAMES_H

#include "screens/menus/home_pictures.h"

enum {
    VERSUS_GAME_COUNT = 6,
    VERSUS_GAME_OPTIONS = 3
};

typedef struct versus_game {
    const char *title;
    const char *explanation;
    const char *world;
    int seats; /* Rivals fill no more than these. People may. */
    struct {
        const char *name, *value;
    } options[VERSUS_GAME_OPTIONS]; /* As flags spell them. */
    home_scene scene;
} versus_game;

extern const versus_game VERSUS_GAMES[VERSUS_GAME_COUNT];

/* Sets the game's board, world and options in a set-up whose seats are filled. */
sp_status versus_game_apply(const versus_game *game, snake_setup *setup, sp_error *error);

/* Returns the game that a set-up was made from, or NULL if it did not begin on this screen. */
const versus_game *versus_game_of(const snake_setup *setup);

#endif
