#include "ui/attire.h"

#include <stdio.h>
#include <string.h>

#include "ui/art.h"

static const double BAND_LENGTH = 1.1;  /* In cells. */
static const float PATTERN_SIDE = 2.4F; /* In radii of the body. */

/* The little snake that shows a skin. Its lengths are shares of the side of its square. */
static const float SAMPLE_RADIUS = 0.115F;
static const float SAMPLE_OUTLINE = 0.018F;
static const float SAMPLE_CELLS = 6;
enum {
    SAMPLE_PIECES = 36,
    SAMPLE_PIECES_A_MARK = 6
};

attire attire_of(const theme *colors, size_t own, outfit worn, bool among_others)
{
    const cosmetic *hide = worn.worn[COSMETIC_SKIN];
    const cosmetic *hat = worn.worn[COSMETIC_HAT];
    attire a = {.colors = colors->skins[own], .hat = hat != NULL ? hat->id : NULL};
    if (hide == NULL) {
        return a;
    }
    a.pattern = hide->pattern;
    if (among_others || colors->sprites.light != 0) {
        const color ink = theme_ink_on(a.colors.head) == WHITE ? colors->eye : colors->pupil;
        a.pattern_colors = (tint){color_mix(a.colors.head, ink, 0.7F), colors->eye};
        return a;
    }
    a.pattern_colors = hide->pattern_colors;
    a.colors.head = hide->flesh[0];
    a.colors.tail = hide->flesh[1];
    a.band_count = hide->flesh_count > 2 ? hide->flesh_count : 0;
    memcpy(a.bands, hide->flesh, sizeof a.bands);
    return a;
}

color attire_band_at(const attire *a, double depth)
{
    const double place = fmax(depth, 0) / BAND_LENGTH;
    const size_t band = (size_t)place;
    return color_mix(a->bands[band % a->band_count], a->bands[(band + 1) % a->band_count],
                     (float)(place - (double)band));
}

void attire_draw_pattern(canvas *c, const attire *a, rib across, float usual_radius)
{
    const float side = ceilf(PATTERN_SIDE * usual_radius);
    char name[64];
    snprintf(name, sizeof name, "wardrobe/patterns/%s", a->pattern);
    canvas_sprite(c, name, rect_around(across.at, side, side),
                  (sprite_style){.scale = PATTERN_SIDE * across.radius / side,
                                 .angle = atan2f(across.along.x, -across.along.y),
                                 .tint = a->pattern_colors});
}

static color outline_of(const theme *colors, color flesh)
{
    return color_mix(flesh, colors->pupil, 0.5F);
}

static face face_of(const theme *colors, const attire *a, vec at, float radius)
{
    return (face){.at = at,
                  .facing = {0, 1},
                  .gaze = {0, 1},
                  .radius = radius,
                  .paint = a->colors.head,
                  .outline = outline_of(colors, a->colors.head),
                  .hat = a->hat};
}

void outfit_draw_face(canvas *c, const ui_context *ui, rect area, outfit worn)
{
    const attire a = attire_of(ui->theme, 0, worn, false);
    const float side = lesser(area.w, area.h);
    const vec at = vec_along(rect_centre(area), (vec){0, side}, a.hat != NULL ? 0.16F : -0.03F);
    face head = face_of(ui->theme, &a, at, (a.hat != NULL ? 0.28F : 0.38F) * side);
    head.portrait = true;
    art_snake_head(c, ui->theme, &head);
}

/* The little snake curls clockwise round its square, and its head is piece 0. */
static rib sample_rib(rect square, int piece, float margin)
{
    const float t = (float)piece / SAMPLE_PIECES;
    const vec out = vec_from_angle(0.25F - 4.9F * t);
    const float taper = lerp(1, 0.3F, t * t * t);
    return (rib){vec_along(rect_centre(square), out, 0.31F * square.w), vec_right(out),
                 (SAMPLE_RADIUS * taper + margin) * square.w};
}

static void draw_sample_coat(canvas *c, const theme *colors, rect square, const attire *a,
                             float margin)
{
    for (int piece = SAMPLE_PIECES; piece > 0; piece--) {
        const float t = (float)piece / SAMPLE_PIECES;
        const color flesh = a->band_count > 0 ? attire_band_at(a, SAMPLE_CELLS * t)
                                              : color_mix(a->colors.head, a->colors.tail, t);
        const color paint = margin > 0 ? outline_of(colors, flesh) : flesh;
        const rib behind = sample_rib(square, piece, margin);
        if (piece == SAMPLE_PIECES) {
            shape_ribbon_cap(c, behind, false, paint);
        }
        shape_ribbon(c, behind, sample_rib(square, piece - 1, margin), paint);
    }
}

static void draw_sample(canvas *c, const theme *colors, rect square, const attire *a)
{
    draw_sample_coat(c, colors, square, a, SAMPLE_OUTLINE);
    draw_sample_coat(c, colors, square, a, 0);
    for (int piece = SAMPLE_PIECES_A_MARK; piece < SAMPLE_PIECES; piece += SAMPLE_PIECES_A_MARK) {
        const rib across = sample_rib(square, piece, 0);
        if (a->pattern != NULL) {
            attire_draw_pattern(c, a, across, SAMPLE_RADIUS * square.w);
        } else {
            art_diamond(c, across, across.radius, a->colors.spots);
        }
    }
    const rib neck = sample_rib(square, 0, 0);
    face head = face_of(colors, a, neck.at, 1.4F * neck.radius);
    head.facing = neck.along;
    art_snake_head(c, colors, &head);
}

void cosmetic_draw(canvas *c, const ui_context *ui, rect area, const cosmetic *thing)
{
    const float side = lesser(area.w, area.h);
    const rect square = rect_around(rect_centre(area), side, side);
    const outfit alone = outfit_with((outfit){0}, thing);
    if (thing->kind == COSMETIC_SKIN) {
        const attire a = attire_of(ui->theme, 0, alone, false);
        draw_sample(c, ui->theme, square, &a);
    } else if (thing->kind == COSMETIC_HAT) {
        outfit_draw_face(c, ui, square, outfit_with(ui->outfit, thing));
    } else {
        art_fruit(c, ui->theme, alone, rect_centre(square), 0.82F * side, 1);
    }
}
