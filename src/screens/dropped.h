/* Files that are dropped on the window. */
#ifndef SCREENS_DROPPED_H
#define SCREENS_DROPPED_H

#include "app/app.h"

/*
 * Plays a level, offers a board, or replays a record. A replay lies over the screen that was up.
 * The others take its place, and a game saves itself as it goes. Anything else gets a warning.
 * In an editor a level is opened for editing, and the work that was there is kept.
 */
void dropped_open(app_context *app, const char *path);

#endif
