/* A board of Snakes and Ladders as a page to print and play on. */
#ifndef REPORT_LADDERS_SVG_H
#define REPORT_LADDERS_SVG_H

#include <serpentine/ladders_board.h>

/* Returns an SVG page that fits both A4 and Letter, to be freed, or NULL for lack of memory. */
char *ladders_svg(const sp_ladders_board *board, const char *title, sp_error *error);

#endif
