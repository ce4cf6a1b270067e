/* A snake's pressing gauges, as badges behind its head, where the player is already looking. */
#include <stdio.h>

#include "screens/snake/layers.h"
#include "ui/art.h"

/* In cells. */
static const float RADIUS = 0.44F;
static const float BEHIND = 0.98F;
static const float PITCH = 0.86F;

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
    const actor *a = &on->s->snakes[snake];
    const vec back = vec_scale(vec_from_angle(a->angle), -on->view->cell);
    sp_snake_gauge gauges[SP_SNAKE_MAX_GAUGES];
    const size_t count = sp_snake_get_gauges(on->s->game, snake, gauges);
    vec at = vec_along(camera_head(on->view, a), back, BEHIND);
    for (size_t i = 0; i < count; i++) {
        if (gauges[i].pressing) {
            draw_badge(on, at, &gauges[i]);
            at = vec_along(at, back, PITCH);
        }
    }
}
