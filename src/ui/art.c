#include "ui/art.h"

#include <stdio.h>

#include "base/rng.h"

static const float ITEM_SIDE = 1.15F; /* In cells. Its art has a margin. */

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

void art_heart(canvas *c, vec centre, float radius, color paint)
{
    const float r = radius;
    const vec point[] = {{centre.x - 0.88F * r, centre.y + 0.05F * r},
                         {centre.x, centre.y - 0.4F * r},
                         {centre.x + 0.88F * r, centre.y + 0.05F * r},
                         {centre.x, centre.y + 0.95F * r}};
    canvas_polygon(c, point, COUNT_OF(point), 0, paint);
    shape_disc(c, (vec){centre.x - 0.48F * r, centre.y - 0.33F * r}, 0.55F * r, paint);
    shape_disc(c, (vec){centre.x + 0.48F * r, centre.y - 0.33F * r}, 0.55F * r, paint);
}

void art_cross(canvas *c, vec centre, float radius, float width, color paint)
{
    for (int side = -1; side <= 1; side += 2) {
        const vec arm = {radius, radius * (float)side};
        shape_line(c, vec_sub(centre, arm), vec_add(centre, arm), width, paint);
    }
}

static void draw_tongue(canvas *c, const theme *colors, const face *head)
{
    const float r = head->radius;
    const float reach = (0.7F + 0.85F * head->tongue) * r;
    const vec fork = vec_along(head->at, head->facing, reach);
    shape_line(c, head->at, fork, 0.14F * r, colors->apple);
    for (int side = -1; side <= 1; side += 2) {
        shape_line(c, fork, vec_local(fork, head->facing, 0.28F * r, 0.2F * r * (float)side),
                   0.12F * r, colors->apple);
    }
}

void art_snake_head(canvas *c, const theme *colors, const face *head)
{
    const float r = head->radius;
    if (head->tongue > 0) {
        draw_tongue(c, colors, head);
    }
    shape_ellipse(c, head->at, head->facing, (vec){1.14F * r, r}, head->paint);
    for (int side = -1; side <= 1; side += 2) {
        const vec eye = vec_local(head->at, head->facing, 0.16F * r, 0.5F * r * (float)side);
        shape_disc(c, eye, 0.41F * r, colors->eye);
        if (head->dazed) {
            art_cross(c, eye, 0.17F * r, 0.14F * r, colors->pupil);
        } else {
            const vec pupil = vec_along(eye, head->gaze, 0.16F * r);
            shape_disc(c, pupil, 0.23F * r, colors->pupil);
            shape_disc(c, vec_add(pupil, (vec){-0.07F * r, -0.08F * r}), 0.07F * r, colors->eye);
        }
        shape_disc(c, vec_local(head->at, head->facing, 0.86F * r, 0.2F * r * (float)side),
                   0.06F * r, color_fade(colors->pupil, 0.45F));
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
        SIDE = 64,
        PIECES = 12
    };
    const theme *colors = theme_default();
    const color green = colors->skins[0].head;
    canvas_begin(c, SIDE, SIDE, colors->panel);
    vec last = {13, 51};
    for (int bend = 0; bend < 2; bend++) {
        const vec centre = bend == 0 ? (vec){36, 42} : (vec){24, 24};
        for (int i = 0; i <= PIECES; i++) {
            const float swing = PI * (float)i / PIECES;
            const vec next =
                vec_along(centre, vec_from_angle(PI / 2 + (bend == 0 ? -swing : swing)), 9);
            shape_line(c, last, next, 10, green);
            last = next;
        }
    }
    const face head = {{38, 15}, {1, 0}, {1, 0}, .radius = 8, .tongue = 1, .paint = green};
    shape_line(c, last, head.at, 10, green);
    art_snake_head(c, colors, &head);
}
