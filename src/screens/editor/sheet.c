#include "screens/editor/sheet.h"

#include "base/macros.h"

/* In units. */
static const float LARGEST_CELL = 64;
static const float THINNEST_EDGE = 10;
static const float SPARE = 6;
static const float THICKEST_EDGE = 24;

static const float ZOOM_STEP = 1.5F;

static void keep_in_range(sheet *s)
{
    s->origin.x = clamp(roundf(s->origin.x), 0, (float)s->width - s->field.w / s->cell);
    s->origin.y = clamp(roundf(s->origin.y), 0, (float)s->height - s->field.h / s->cell);
}

void sheet_arrange(sheet *s, rect room, float unit, int32_t width, int32_t height)
{
    const vec cells = {(float)width, (float)height};
    const float rough = lesser(room.w / (cells.x + 2), room.h / (cells.y + 2));
    s->edge = greater(floorf(clamp(rough, THINNEST_EDGE * unit, THICKEST_EDGE * unit)), 1);
    s->room = room;
    room = rect_grow(room, -s->edge - SPARE * unit);
    const float largest = greater(LARGEST_CELL * unit, 1);
    const float fit = clamp(lesser(room.w / cells.x, room.h / cells.y), 1, largest);
    s->closest = (int)(logf(largest / fit) / logf(ZOOM_STEP));
    s->zoom = CLAMP(s->zoom, 0, s->closest);
    s->cell = floorf(fit * powf(ZOOM_STEP, (float)s->zoom));
    s->width = width;
    s->height = height;
    s->field = rect_around(rect_centre(room), s->cell * clamp(floorf(room.w / s->cell), 1, cells.x),
                           s->cell * clamp(floorf(room.h / s->cell), 1, cells.y));
    s->field.x = floorf(s->field.x);
    s->field.y = floorf(s->field.y);
    keep_in_range(s);
}

void sheet_zoom(sheet *s, int step, sp_cell about)
{
    const vec still = {(float)about.col + 0.5F, (float)about.row + 0.5F};
    s->zoom += step;
    s->origin = vec_lerp(still, s->origin, powf(ZOOM_STEP, (float)-step));
}

void sheet_show(sheet *s, sp_cell cell)
{
    const vec at = {(float)cell.col, (float)cell.row};
    s->origin.x = clamp(s->origin.x, at.x + 1 - s->field.w / s->cell, at.x);
    s->origin.y = clamp(s->origin.y, at.y + 1 - s->field.h / s->cell, at.y);
    keep_in_range(s);
}

rect sheet_square(const sheet *s, sp_cell cell)
{
    return (rect){s->field.x + ((float)cell.col - s->origin.x) * s->cell,
                  s->field.y + ((float)cell.row - s->origin.y) * s->cell, s->cell, s->cell};
}

sp_cell sheet_cell_at(const sheet *s, vec point)
{
    const float across = clamp(point.x - s->field.x, 0, s->field.w - 1) / s->cell;
    const float down = clamp(point.y - s->field.y, 0, s->field.h - 1) / s->cell;
    return sheet_clamp(s,
                       (sp_cell){(int32_t)(s->origin.y + down), (int32_t)(s->origin.x + across)});
}

sp_cell sheet_clamp(const sheet *s, sp_cell cell)
{
    return (sp_cell){CLAMP(cell.row, 0, s->height - 1), CLAMP(cell.col, 0, s->width - 1)};
}
