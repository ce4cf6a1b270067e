/* The layers that a picture of Snake's board is made of. */
#ifndef SCREENS_SNAKE_LAYERS_H
#define SCREENS_SNAKE_LAYERS_H

#include "screens/snake/camera.h"
#include "ui/attire.h"

/* The most that the edge takes on each side of the field, in units. */
#define EDGE_UNITS 32.0F

/* What each layer is drawn from. */
typedef struct scene {
    canvas *c;
    const ui_context *ui;
    const world *place;
    const camera *view;
    const snake_view *s;
    float edge; /* Its thickness, in whole pixels. */
    rect frame; /* The field with room for the edge. A board that scrolls fills that room too. */
    rect board; /* The whole board, cut off some way outside the frame. */
    rect floor; /* As much of it as is in the frame. */
} scene;

scene scene_make(canvas *c, const ui_context *ui, const camera *view, const snake_view *s,
                 float edge);

static inline const sp_snake_board *scene_board(const scene *on)
{
    return sp_snake_get_board(on->s->game);
}

/* Returns the colour of the inside of a portal. */
static inline color scene_hole(const scene *on)
{
    const theme *colors = on->ui->theme;
    return colors->sprites.light != 0 ? colors->sprites.light : colors->pupil;
}

/* Draws the floor's squares over `area`, whose corners have `radius`. It may exceed the board. */
void layer_floor(const scene *on, rect area, float radius);

/* Draws the edge: a wall, or an open verge if it wraps. */
void layer_edge(const scene *on);

/* Draws all that lies on the floor, and the snakes of `phantom`, unless NULL, as a ghost. */
void layer_pieces(const scene *on, const snake_view *phantom);

/* What the pieces are made of, from the floor up. */
void layer_ghost(const scene *on, const snake_view *phantom, size_t snake);
void layer_flat_items(const scene *on);
void layer_blast_zones(const scene *on);
void layer_walls(const scene *on);
void layer_exits(const scene *on);
void layer_items(const scene *on);
void layer_body(const scene *on, size_t snake);
void layer_head(const scene *on, size_t snake);
void layer_passable_items(const scene *on);
void layer_blasts(const scene *on);
void layer_darkness(const scene *on);
void layer_gauges(const scene *on, size_t snake);
void layer_moments(const scene *on, size_t snake); /* A meal, a prize, a crash and the like. */

/* Returns where an item is drawn. One that has just moved is on its way from where it was. */
vec scene_item_centre(const scene *on, const sp_snake_item *item);

/* These draw what shows an item's fields, beneath its sprite and on top of it. */
void scene_draw_signs_under(const scene *on, const sp_snake_item *item, vec at, float scale);
void scene_draw_signs_over(const scene *on, const sp_snake_item *item, vec at, float scale);

/* Draws `share` of a ring, clockwise from the top. */
void scene_draw_ring(const scene *on, vec centre, float radius, float share, color paint);

/* Returns how near an item's time is to being up, from 0 to 1. */
float scene_urgency(const sp_snake_item *item);

/* Returns how solid to draw an item. One with no other sign of its time fades towards the end. */
float scene_item_opacity(const sp_snake_item *item);

/* Returns the colour of a warning. */
color scene_danger(const scene *on);

/* Draws a block of a world's wall or edge, whose art may spill a little over `area`. */
void scene_draw_block(const scene *on, const char *stem, rect area, float scale);

/* Like the floor and the blocks, these need no game in the scene. */
void scene_draw_edge(const scene *on, bool wraps);
void scene_draw_portal(const scene *on, vec centre, size_t pair);

/* Returns whether walls are drawn from sprites: the world has them, and they would be seen. */
bool scene_has_blocks(const scene *on);

/* These return a snake's attire and colours in this world, and the colour of its outline. */
attire scene_attire(const scene *on, size_t snake);
skin scene_skin(const scene *on, size_t snake);
color scene_outline(const scene *on, color flesh);

#endif
