/* How a contest between several snakes stands: in words, as a table, and at its end as a podium. */
#ifndef SCREENS_SNAKE_STANDINGS_H
#define SCREENS_SNAKE_STANDINGS_H

#include "match/snake_match.h"
#include "ui/dialog.h"

/* Writes what a seat that has crashed did, to follow its name: "ran into Fang". */
void standings_write_crash(const snake_match *m, size_t seat, char *text, size_t size);

/* Writes how a round that has ended went for a seat. */
void standings_write_fate(const snake_match *m, size_t seat, char *text, size_t size);

/* Returns a seat's place in the match, from 1: by rounds won, and then by this round's apples. */
int standings_place(const snake_match *m, size_t seat);

/* Writes the card's title and detail. Returns the units of height that standings_draw() needs. */
float standings_describe(dialog *box, const snake_match *m);

void standings_draw(canvas *c, const ui_context *ui, rect area, const snake_match *m);

#endif
