/* A snake's pressing gauges, as badges behind its head, where the player is already looking. */
#include <stdio.h>

#include "screens/snake/layers.h"
#include "ui/art.h"

static const float RADIUS = 0.44F; /* In cells. */

static void draw_badge(const scene *on, vec at, const sp_snake_gauge *gauge)
{
    const float radius = RADIUS * on->view->cell;
    char sprite[64];
    snprintf(sprite, sizeof sprite, "hud/%s", gauge->name);
    shape_disc(on->c, at, radius, on->place->bar);
    scene_draw_ring(on, at, 0.9F * radius, (float)gauge->left / greater((float)gauge->full, 1),
                    on->place->gold);
    art_sprite(on->c, on->ui->theme, sprite, rect_around(at, 1.45F * radius, 1.45F * radius), 1);
}

void layer_gauges(const scene *on, size_t snake)
{
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    const size_t count = sp_snake_get_gauges(on->s->game, snake, gauges);
    for (size_t i = 0, back = 1; i < count && back < TRAIL_SPARE; i++) {
        if (gauges[i].pressing) {
            draw_badge(on, camera_segment(on->view, &on->s->snakes[snake], back++), &gauges[i]);
        }
    }
}
