/* Where the profiles screen puts its cards, and the parts of each. */
#ifndef SCREENS_PROFILES_LAYOUT_H
#define SCREENS_PROFILES_LAYOUT_H

#include "store/progress.h"
#include "ui/ui.h"

typedef struct profiles_layout {
    rect heading;
    rect cards[PROGRESS_MAX_PROFILES];
    rect back;
} profiles_layout;

/* From the top down. */
typedef struct profile_card_layout {
    rect picture; /* It has no height on a card that is too short for one. */
    rect name;
    rect badges;
    rect figures;
    rect rename, discard;
} profile_card_layout;

profiles_layout profiles_layout_of(const ui_context *ui, size_t cards);
profile_card_layout profile_card_layout_of(const ui_context *ui, rect card);

#endif
