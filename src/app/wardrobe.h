/* Which skins, hats and fruits a profile has. That follows from its stars and trophies. */
#ifndef APP_WARDROBE_H
#define APP_WARDROBE_H

#include "store/progress.h"
#include "ui/attire.h"

enum {
    WARDROBE_TEXT_SIZE = 96
};

/* How near a profile is to unlocking something. */
typedef struct unlock_progress {
    int64_t have, need; /* The first is never the greater. */
} unlock_progress;

unlock_progress wardrobe_progress(const profile *p, const cosmetic *thing);
bool wardrobe_is_unlocked(const profile *p, const cosmetic *thing);

/* Returns whether it is unlocked, and has yet to be looked at in the wardrobe. */
bool wardrobe_is_new(const profile *p, const cosmetic *thing);
bool wardrobe_has_new(const profile *p);

/* What a profile had unlocked when it was last looked at. Start from zero. */
typedef struct unlock_watch {
    int64_t profile;
    bool had[COSMETICS_MAX];
} unlock_watch;

/*
 * Returns something unlocked since the last call, or NULL. What a profile arrives with is no news.
 */
const cosmetic *wardrobe_watch(unlock_watch *watch, const profile *p);

/* Writes a sentence that says how to earn something that is locked. */
void wardrobe_write_how(const profile *p, const cosmetic *thing, char *text, size_t size);

/* Returns what a profile has on, for outfit_draw_face(). What is unknown or locked is left off. */
outfit wardrobe_outfit(const profile *p);

/*
 * Returns the next unlock, for cosmetic_draw(), and writes words such as "2 more stars: Tiger
 * skin". When nothing is left, it returns NULL and the text is empty.
 */
const cosmetic *wardrobe_next(const profile *p, char text[WARDROBE_TEXT_SIZE]);

/* Draws that picture and those words, side by side in the middle of `area`, which is on a card. */
void wardrobe_draw_next(canvas *c, const ui_context *ui, rect area, const profile *p);

/* Draws the tag of something new, on the corner of `marked`. */
void wardrobe_draw_new(canvas *c, const ui_context *ui, rect marked);

#endif
