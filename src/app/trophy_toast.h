/* Awards trophies to whoever is playing, and announces them and unlocks, one at a time. */
#ifndef APP_TROPHY_TOAST_H
#define APP_TROPHY_TOAST_H

#include "app/wardrobe.h"
#include "trophies/trophies.h"
#include "ui/ui.h"

struct app_context;

/* One of the two is NULL. */
typedef struct award {
    const trophy *won;
    const cosmetic *unlocked;
} award;

/* Start from zero. */
typedef struct trophy_toasts {
    award queue[TROPHY_MAX + COSMETICS_MAX];
    size_t count;
    unlock_watch unlocks;
    bool showing; /* The first in the queue is up. */
    int64_t shown_at;
    float age; /* Of that one, in seconds. */
    bool held; /* A screen sets this in each frame in which a new one would give a result away. */
    bool displaced; /* And this in each in which it needs the strip. A toast then waits. */
} trophy_toasts;

/* Returns the sink for a game in live play. It lasts as long as the app. */
trophy_sink app_trophy_sink(struct app_context *app);

/* Awards what the profile's marks have earned, and runs the toasts. Returns whether any is left. */
bool app_update_trophies(struct app_context *app, int64_t now);

/* Returns the strip that a toast keeps to. It is that of the line of keys, where no board goes. */
rect trophy_toast_area(const ui_context *ui);

void trophy_toasts_draw(canvas *c, const ui_context *ui, const trophy_toasts *t);

#endif
