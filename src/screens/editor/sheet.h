/* Where the cells that are being edited lie in the window. It can be zoomed and scrolled. */
#ifndef SCREENS_EDITOR_SHEET_H
#define SCREENS_EDITOR_SHEET_H

#include <serpentine/snake_board.h>

#include "gfx/geometry.h"

/* Start from zero. */
typedef struct sheet {
    int zoom;    /* At 0 every cell is in view. */
    int closest; /* The most that the zoom can be. */
    vec origin;  /* The position, in cells, at the field's top left corner. */
    int32_t width, height;
    float cell; /* A whole number of pixels. */
    float edge; /* The room round the field for a border, in whole pixels. */
    rect room;
    rect field; /* The cells in view, in the middle of the room. */
} sheet;

/* Fits so many cells, with their border, in `room`. */
void sheet_arrange(sheet *s, rect room, float unit, int32_t width, int32_t height);

/* Zooms in for a `step` of 1 and out for -1, about a cell. Arrange it again afterwards. */
void sheet_zoom(sheet *s, int step, sp_cell about);

/* Scrolls as little as brings a cell into view. */
void sheet_show(sheet *s, sp_cell cell);

rect sheet_square(const sheet *s, sp_cell cell);

/* Returns the cell in view that is nearest to a point. */
sp_cell sheet_cell_at(const sheet *s, vec point);

/* Returns the nearest cell that is on the sheet. */
sp_cell sheet_clamp(const sheet *s, sp_cell cell);

#endif
