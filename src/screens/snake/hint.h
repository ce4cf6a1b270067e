/* The line that explains a rule, the first time that it is played. */
#ifndef SCREENS_SNAKE_HINT_H
#define SCREENS_SNAKE_HINT_H

#include "app/app.h"

/* Shows a toast for each of `rules` that is new to the player, and notes that in the settings. */
void hint_new_rules(app_context *app, sp_snake_rules rules);

#endif
