/* Before a teleport: when a head nears one end of a portal or a pair, the other end is lit. */
#include "screens/snake/layers.h"

static const float DOT_SPACING = 0.6F; /* In cells. */

enum {
    MOST_DOTS = 96
};

/* A trail of dots leads the eye from the entrance to the exit. */
static void draw_trail(const scene *on, vec from, vec to, color paint)
{
    const float cell = on->view->cell;
    const vec way = vec_unit(vec_sub(to, from));
    const float dots = (vec_length(vec_sub(to, from)) / cell - 1.2F) / DOT_SPACING;
    for (int i = 2; (float)i < dots && i < MOST_DOTS; i++) {
        shape_disc(on->c, vec_along(from, way, (float)i * DOT_SPACING * cell), 0.075F * cell,
                   color_fade(paint, 0.55F));
    }
}

static void draw_exit(const scene *on, const actor *snake, color paint)
{
    const float cell = greater(on->view->cell, 14 * on->ui->unit);
    const vec at = camera_centre(on->view, snake->passage.exit);
    draw_trail(on, camera_centre(on->view, snake->passage.entrance), at, paint);
    const color light = on->ui->theme->eye;
    shape_disc(on->c, at, 1.45F * cell, color_fade(light, 0.2F));
    shape_disc(on->c, at, 0.95F * cell, color_fade(light, world_is_dark(on->place) ? 0.3F : 0.7F));
    shape_ring(on->c, at, cell, 0.13F * cell, paint);
    for (int i = 0; i < 4; i++) {
        const vec way = vec_from_angle(PI / 4 + (float)i * PI / 2);
        shape_pointer(on->c, vec_along(at, way, 1.32F * cell), vec_scale(way, -1), 0.4F * cell,
                      paint);
    }
}

void layer_exits(const scene *on)
{
    for (size_t i = 0; i < on->s->count; i++) {
        const actor *snake = &on->s->snakes[i];
        const bool watched = on->s->shared || sp_snake_get_info(on->s->game, i).seat == 0;
        if (watched && snake->passage.near) {
            draw_exit(on, snake, world_legible(on->place, scene_skin(on, i).head));
        }
    }
}
