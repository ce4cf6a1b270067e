/* Draws the cards of the profiles screen. Their buttons belong to its form. */
#ifndef SCREENS_PROFILES_PROFILE_CARD_H
#define SCREENS_PROFILES_PROFILE_CARD_H

#include "screens/menus/home_pictures.h"

/* The snake in `backdrop` is given the profile's look. */
void profile_card_draw(canvas *c, const ui_context *ui, rect area, const profile *p, bool playing,
                       const home_picture *backdrop);

/* Draws the card that adds a profile. */
void profile_card_draw_new(canvas *c, const ui_context *ui, rect area);

/* Draws a profile's stars, trophies and streak, side by side. */
void profile_card_draw_badges(canvas *c, const ui_context *ui, rect area, const profile *p);

#endif
