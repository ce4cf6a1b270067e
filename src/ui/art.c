#include "ui/art.h"

#include <stdio.h>

#include "base/rng.h"

static const float ITEM_SIDE = 1.22F; /* In cells. Its art has a margin. */

void art_sprite(canvas *c, const theme *colors, const char *name, rect area, float scale)
{
    canvas_sprite(c, name, area, (sprite_style){.scale = scale, .tint = colors->sprites});
}

void art_item(canvas *c, const theme *colors, const char *kind, vec centre, float cell, float scale)
{
    const float side = ITEM_SIDE * cell;
    char name[64];
    snprintf(name, sizeof name, "items/%s", kind);
    art_sprite(c, colors, name, rect_around(centre, side, side), scale);
}

void art_fruit(canvas *c, const theme *colors, outfit worn, vec centre, float cell, float scale)
{
    const cosmetic *fruit = worn.worn[COSMETIC_FRUIT];
    char kind[48] = "apple";
    if (fruit != NULL) {
        snprintf(kind, sizeof kind, "fruits/%s", fruit->id);
    }
    art_item(c, colors, kind, centre, cell, scale);
}

void art_diamond(canvas *c, rib across, float size, color paint)
{
    const vec corners[] = {vec_local(across.at, across.along, 0.72F * size, 0),
                           vec_local(across.at, across.along, 0, 0.5F * size),
                           vec_local(across.at, across.along, -0.72F * size, 0),
                           vec_local(across.at, across.along, 0, -0.5F * size)};
    canvas_polygon(c, corners, COUNT_OF(corners), 0, paint);
}

void art_cross(canvas *c, vec centre, float radius, float width, color paint)
{
    for (int side = -1; side <= 1; side += 2) {
        const vec arm = {radius, radius * (float)side};
        shape_line(c, vec_sub(centre, arm), vec_add(centre, arm), width, paint);
    }
}

static float random_share(sp_rng *rng)
{
    return (float)sp_rng_below(rng, 1024) / 1024;
}

void art_confetti(canvas *c, const ui_context *ui, rect area, float age)
{
    const float t = age / CONFETTI_SECONDS;
    sp_rng rng = {0};
    for (size_t i = 0; !ui->reduced_motion && t < 1 && i < 90; i++) {
        const float column = random_share(&rng);
        const float lead = random_share(&rng);
        const float spin = (float)i + age * (4 + 6 * random_share(&rng));
        const vec at = {area.x + area.w * column + 14 * ui->unit * sinf(spin / 2),
                        area.y + area.h * (t * (1.1F + 0.6F * lead) - 0.5F * random_share(&rng))};
        const color paint = color_fade(ui->theme->skins[i % THEME_SKINS].head, 4 * (1 - t));
        shape_ellipse(c, at, vec_from_angle(spin), (vec){7 * ui->unit, 3 * ui->unit}, paint);
    }
}

void art_icon(canvas *c)
{
    enum {
        SIDE = 64
    };
    /* A frame has no transparency, so the icon's round corners are filled with its own green. */
    canvas_begin(c, SIDE, SIDE, RGB(0xB9E268));
    canvas_sprite(c, "desktop/serpentine", (rect){0, 0, SIDE, SIDE}, SPRITE_PLAIN);
}
