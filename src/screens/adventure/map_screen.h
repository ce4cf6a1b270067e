/* What the map's screen keeps. map_screen_create() is in screens.h. */
#ifndef SCREENS_ADVENTURE_MAP_SCREEN_H
#define SCREENS_ADVENTURE_MAP_SCREEN_H

#include "app/app.h"
#include "screens/adventure/map.h"
#include "screens/adventure/stage_card.h"

typedef struct drag {
    bool held, moved;
    vec from;
    float scroll; /* When it began. */
} drag;

typedef struct map_screen {
    screen base;
    map view;
    stage_card card;
    form buttons;
    float scroll, scroll_goal;
    bool follows; /* The view keeps to the chosen stage, until the player scrolls it. */
    drag pointer;
} map_screen;

#endif
