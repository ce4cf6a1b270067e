/* The ways to play that the home screen offers. Each is a row of HOME_TILES. */
#ifndef SCREENS_MENUS_HOME_TILES_H
#define SCREENS_MENUS_HOME_TILES_H

#include "screens/menus/home_pictures.h"

enum {
    HOME_TILE_COUNT = 7
};

/* Where the player is in a way to play, such as "Best 64". */
typedef struct home_status {
    char text[WIDGET_TEXT_SIZE];
} home_status;

typedef struct home_tile {
    const char *title;
    home_status (*status)(const app_context *app);
    /* The game that it starts, whose world its picture shows. It owns nothing. */
    snake_setup (*game)(const app_context *app);
    /* A tile with `open` opens that screen instead, and `play` or `shortcut` plays at once. */
    screen *(*open)(app_context *app);
    screen *(*play)(app_context *app);
    char shortcut;
    home_scene scene;
} home_tile;

extern const home_tile HOME_TILES[HOME_TILE_COUNT];

/* The big tile. */
extern const home_tile HOME_ADVENTURE;

#endif
