/* A snake's head, seen from above. Lengths are in radii of the head: ahead, and to its right. */
#include <stdio.h>

#include "ui/art.h"

static const vec EYE = {-0.08F, 0.54F};
static const float EYE_RADIUS = 0.41F;
static const float OUTLINE = 0.11F;
static const vec HAT = {-1.2F, 0}; /* The middle of its picture. */
static const float HAT_SIDE = 3;
static const float HAT_SIZE_STEP = 16; /* In pixels. A head that swells needs few bitmaps. */

typedef struct sitter {
    canvas *c;
    const theme *colors;
    const face *head;
} sitter;

static vec point(const sitter *s, vec place)
{
    return vec_local(s->head->at, s->head->facing, place.x * s->head->radius,
                     place.y * s->head->radius);
}

static void oval(const sitter *s, vec place, vec radii, color paint)
{
    shape_ellipse(s->c, point(s, place), s->head->facing, vec_scale(radii, s->head->radius), paint);
}

static void stroke(const sitter *s, vec from, vec to, float width, color paint)
{
    shape_line(s->c, point(s, from), point(s, to), width * s->head->radius, paint);
}

static void draw_tongue(const sitter *s)
{
    const vec fork = {0.85F + 0.85F * s->head->tongue, 0};
    stroke(s, (vec){0, 0}, fork, 0.15F, s->colors->apple);
    stroke(s, fork, (vec){fork.x + 0.28F, -0.2F}, 0.12F, s->colors->apple);
    stroke(s, fork, (vec){fork.x + 0.28F, 0.2F}, 0.12F, s->colors->apple);
}

/* The skull, the snout, which widens as the mouth opens, and a bump under each eye. */
static void draw_shape(const sitter *s, float margin, color paint)
{
    const float open = s->head->mouth;
    const float bump = (EYE_RADIUS + 0.11F + margin) * s->head->radius;
    oval(s, (vec){-0.05F, 0}, (vec){0.95F + margin, 0.92F + margin}, paint);
    oval(s, (vec){0.4F + 0.22F * open, 0},
         (vec){0.76F + 0.04F * open + margin, 0.76F + 0.18F * open + margin}, paint);
    shape_disc(s->c, point(s, EYE), bump, paint);
    shape_disc(s->c, point(s, (vec){EYE.x, -EYE.y}), bump, paint);
}

static void draw_mouth(const sitter *s)
{
    const theme *colors = s->colors;
    const float open = s->head->mouth;
    const vec middle = {0.82F, 0};
    const vec gape = {0.46F * open, 0.4F + 0.3F * open};
    oval(s, middle, gape, color_mix(colors->pupil, colors->apple, 0.25F));
    oval(s, (vec){middle.x + 0.4F * gape.x, 0}, vec_scale(gape, 0.5F),
         color_mix(colors->apple, colors->eye, 0.3F));
    for (int side = -1; side <= 1; side += 2) {
        shape_pointer(s->c, point(s, (vec){middle.x - 0.6F * gape.x, 0.3F * (float)side}),
                      s->head->facing, 0.3F * open * s->head->radius, colors->eye);
    }
}

static void draw_snout(const sitter *s)
{
    if (s->head->mouth > 0.1F) {
        draw_mouth(s);
    } else if (s->head->worried || s->head->dazed) {
        oval(s, (vec){0.8F, 0}, (vec){0.14F, 0.24F}, s->colors->pupil);
    } else {
        const color nostril = color_fade(s->colors->pupil, 0.5F);
        oval(s, (vec){0.84F, -0.22F}, (vec){0.08F, 0.06F}, nostril);
        oval(s, (vec){0.84F, 0.22F}, (vec){0.08F, 0.06F}, nostril);
    }
}

static void draw_shut_eye(const sitter *s, vec eye)
{
    const vec arch = {eye.x - 0.1F, eye.y};
    oval(s, eye, (vec){EYE_RADIUS, EYE_RADIUS}, color_mix(s->head->paint, s->colors->eye, 0.3F));
    stroke(s, (vec){eye.x + 0.1F, eye.y - 0.26F}, arch, 0.14F, s->colors->pupil);
    stroke(s, (vec){eye.x + 0.1F, eye.y + 0.26F}, arch, 0.14F, s->colors->pupil);
}

static void draw_open_eye(const sitter *s, vec eye)
{
    const face *head = s->head;
    const float r = head->radius;
    const float wide = head->worried ? 1.12F : 1;
    oval(s, eye, (vec){EYE_RADIUS * wide * (1 - 0.6F * head->blink), EYE_RADIUS * wide},
         s->colors->eye);
    if (head->dazed) {
        art_cross(s->c, point(s, eye), 0.18F * r, 0.14F * r, s->colors->pupil);
        return;
    }
    const float size = (head->worried ? 0.14F : 0.25F) * r;
    const vec pupil = vec_along(point(s, eye), head->gaze, 0.14F * r * (1 - head->blink));
    shape_disc(s->c, pupil, size, s->colors->pupil);
    shape_disc(s->c, vec_along(pupil, (vec){-0.3F, -0.35F}, size), 0.33F * size, s->colors->eye);
}

static void draw_eye(const sitter *s, float side)
{
    const vec eye = {EYE.x, EYE.y * side};
    if (s->head->blink > 0.6F) {
        draw_shut_eye(s, eye);
    } else {
        draw_open_eye(s, eye);
    }
    if (s->head->worried) {
        stroke(s, (vec){-0.78F, 0.2F * side}, (vec){-0.48F, 0.88F * side}, 0.15F, s->colors->pupil);
    }
}

/* It stands behind the eyes and points at the tail, so it covers only the snake's own neck. */
static void draw_hat(const sitter *s)
{
    const face *head = s->head;
    const float wanted = HAT_SIDE * head->radius;
    const float side = HAT_SIZE_STEP * greater(ceilf(wanted / HAT_SIZE_STEP), 1);
    char name[64];
    snprintf(name, sizeof name, "wardrobe/hats/%s", head->hat);
    canvas_sprite(s->c, name, rect_around(point(s, HAT), side, side),
                  (sprite_style){.scale = wanted / side,
                                 .angle = atan2f(-head->facing.x, head->facing.y),
                                 .tint = s->colors->sprites});
}

void art_snake_head(canvas *c, const theme *colors, const face *head)
{
    const sitter s = {c, colors, head};
    if (head->tongue > 0 && head->mouth <= 0) {
        draw_tongue(&s);
    }
    if (head->outline != 0) {
        draw_shape(&s, OUTLINE, head->outline);
    }
    if (head->outline != 0 && !head->portrait) {
        /* The neck runs into the head, with no line between them. */
        oval(&s, (vec){-0.62F, 0}, (vec){0.56F, 0.7F}, head->paint);
    }
    draw_shape(&s, 0, head->paint);
    if (head->hat != NULL) {
        draw_hat(&s);
    }
    draw_snout(&s);
    draw_eye(&s, -1);
    draw_eye(&s, 1);
    if (head->worried) {
        const vec brow = vec_along(head->at, (vec){1.05F, -1.15F}, head->radius);
        art_sprite(c, colors, "board/sweat", rect_around(brow, head->radius, head->radius), 1);
    }
}
