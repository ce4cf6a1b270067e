/* What stands beside the board, or under it in a tall window: players, dice, log and chart. */
#ifndef SCREENS_LADDERS_PANEL_H
#define SCREENS_LADDERS_PANEL_H

#include "screens/ladders/ladders_play.h"
#include "ui/ui.h"

typedef struct panel {
    rect board; /* The room for it, inside its frame. */
    rect card;  /* It holds all that follows. */
    rect heading;
    rect players;
    rect controls; /* Dice and buttons. */
    rect log;      /* The chart, at the end. */
} panel;

panel panel_layout(const ui_context *ui, const sp_ladders_board *board, int players);

/* Returns the board as it lies in the window now. */
viewport panel_viewport(const panel *places, const ui_context *ui, const ladders_play *live);

/* Draws the world, the board, the tokens and all of the panel but its buttons. */
void panel_draw_play(canvas *c, const ui_context *ui, const panel *places, rect dice,
                     const ladders_play *live);

void panel_draw_heading(canvas *c, const ui_context *ui, rect area, const ladders_play *live);

/* Draws the players in their seats, or at the end in the order of their standings. */
void panel_draw_players(canvas *c, const ui_context *ui, rect area, const ladders_play *live);

void panel_draw_log(canvas *c, const ui_context *ui, rect area, const ladders_play *live);

/* Draws how the chances swung, from the first turn to the last. */
void panel_draw_chart(canvas *c, const ui_context *ui, rect area, const ladders_play *live);

/* Draws the squares that are being counted out, or those that two dice offer. */
void panel_draw_guide(canvas *c, const theme *colors, const viewport *view,
                      const ladders_play *live);

/* Draws everybody on the step of their place, at the foot of `room`. */
void panel_draw_podium(canvas *c, const ui_context *ui, rect room, const ladders_play *live);

/* Returns "1st" for 0, and so on. */
const char *panel_place_name(int place);

#endif
