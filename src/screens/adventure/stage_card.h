/* The card on the map that describes the chosen stage. */
#ifndef SCREENS_ADVENTURE_STAGE_CARD_H
#define SCREENS_ADVENTURE_STAGE_CARD_H

#include "match/objectives.h"
#include "screens/adventure/map_layout.h"
#include "screens/snake/preview.h"
#include "ui/form.h"

/* Start from zero. */
typedef struct stage_card {
    char title[WIDGET_TEXT_SIZE];
    char name[WIDGET_TEXT_SIZE];   /* The title without its world and number, for a narrow card. */
    char idea[SP_LEVEL_IDEA_SIZE]; /* For a locked stage, how to open it. */
    objective_text objectives[JOURNEY_STAGE_STARS];
    unsigned earned;
    bool locked;
    preview board;
} stage_card;

sp_status stage_card_fill(stage_card *card, const journey *j, int stage, sp_error *error);
void stage_card_release(stage_card *card);

/* Returns the place of its button, which the screen adds. */
rect stage_card_button(const map_layout *l);

void stage_card_draw(canvas *c, const ui_context *ui, const map_layout *l, const stage_card *card);

#endif
