/* The animals that the players move. */
#include <stdio.h>

#include "options/ladders_options.h"
#include "screens/ladders/draw.h"
#include "ui/art.h"

static const float SIDE = 2.6F;         /* Of a token's sprite, in radii. */
static const float SQUASH_STEPS = 2;    /* Each way. Every step is a bitmap in the cache. */
static const float MOST_SQUASH = 0.18F; /* As a share of its side. */

typedef struct animal_sprite {
    char name[32];
} animal_sprite;

static animal_sprite sprite_of(int animal)
{
    animal_sprite found;
    snprintf(found.name, sizeof found.name, "ladders/%s", LADDERS_TOKENS[animal].name);
    return found;
}

void ladders_draw_token(canvas *c, const theme *colors, vec at, float radius, int animal)
{
    art_sprite(c, colors, sprite_of(animal).name, rect_around(at, SIDE * radius, SIDE * radius), 1);
}

void ladders_draw_pose(canvas *c, const theme *colors, const viewport *view, pose token, int animal)
{
    const float side = SIDE * TOKEN_RADIUS * view->cell;
    const float radius = token.radius * view->cell;
    const float squash = MOST_SQUASH * roundf(token.squash * SQUASH_STEPS) / SQUASH_STEPS;
    const vec ground = viewport_point(view, token.at);
    const vec middle = {ground.x, ground.y - token.lift * view->cell + squash * radius};
    const float shade = radius * (1 - token.swallowed) / (1 + token.lift);
    shape_ellipse(c, (vec){ground.x, ground.y + 1.05F * radius}, (vec){1, 0},
                  (vec){shade, 0.3F * shade}, color_fade(BLACK, 0.26F));
    canvas_opacity(c, 1 - 0.3F * token.swallowed);
    canvas_sprite(
        c, sprite_of(animal).name, rect_around(middle, side * (1 + squash), side * (1 - squash)),
        (sprite_style){
            .scale = token.radius / TOKEN_RADIUS, .angle = token.lean, .tint = colors->sprites});
    canvas_opacity(c, 1);
}
