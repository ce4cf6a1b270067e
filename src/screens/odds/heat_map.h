/* A board whose squares are coloured by a figure. */
#ifndef SCREENS_ODDS_HEAT_MAP_H
#define SCREENS_ODDS_HEAT_MAP_H

#include <serpentine/ladders_figures.h>

#include "screens/ladders/grid.h"
#include "ui/ui.h"

typedef struct heat_map {
    const sp_ladders_figures *figures;
    const double *values; /* Those of the figures that it shows, one for each square. */
    double low, high;
    double darkest; /* The value with the last colour. A few high ones must not pale the rest. */
} heat_map;

/* Spreads the colours over the values of the squares on which a turn can end. */
heat_map heat_map_of(const sp_ladders_figures *figures, const double *values);

bool heat_map_has_value(const heat_map *map, int square);

void heat_map_draw(canvas *c, const ui_context *ui, const viewport *view, const heat_map *map);

/* Draws the key to the colours, of what is measured in `units`, and to the lines. */
void heat_map_draw_legend(canvas *c, const ui_context *ui, rect area, const sp_ladders_board *board,
                          const heat_map *map, const char *units);

#endif
