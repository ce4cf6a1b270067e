/* Points, rectangles and colours. Lengths are in pixels, with y growing downwards. */
#ifndef GFX_GEOMETRY_H
#define GFX_GEOMETRY_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265F

typedef struct vec {
    float x, y;
} vec;

typedef struct rect {
    float x, y, w, h;
} rect;

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t color;

/*
 * Recolours a picture: its white becomes `light`, its black and pure colours become `dark`, and the
 * rest falls between. A `light` of 0 leaves the picture as it is.
 */
typedef struct tint {
    color dark, light;
} tint;

#define RGB(hex) (0xFF000000U | (hex))
#define WHITE RGB(0xFFFFFFU)
#define BLACK RGB(0x000000U)

/* Unlike fminf and fmaxf these compile to one instruction, because they ignore NaN. */
static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return lesser(greater(value, low), high);
}

static inline float lerp(float from, float to, float t)
{
    return from + (to - from) * t;
}

static inline vec vec_add(vec a, vec b)
{
    return (vec){a.x + b.x, a.y + b.y};
}

static inline vec vec_sub(vec a, vec b)
{
    return (vec){a.x - b.x, a.y - b.y};
}

static inline vec vec_scale(vec v, float factor)
{
    return (vec){v.x * factor, v.y * factor};
}

/* Returns `from` plus `distance` times `along`. */
static inline vec vec_along(vec from, vec along, float distance)
{
    return vec_add(from, vec_scale(along, distance));
}

static inline vec vec_lerp(vec from, vec to, float t)
{
    return vec_along(from, vec_sub(to, from), t);
}

static inline float vec_dot(vec a, vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline float vec_length(vec v)
{
    return sqrtf(vec_dot(v, v));
}

/* Returns the direction of `v`, or zero for zero. */
static inline vec vec_unit(vec v)
{
    const float length = vec_length(v);
    return length > 0 ? vec_scale(v, 1 / length) : v;
}

/* Turns a quarter clockwise, as seen on the screen. */
static inline vec vec_right(vec v)
{
    return (vec){-v.y, v.x};
}

static inline vec vec_from_angle(float radians)
{
    return (vec){cosf(radians), sinf(radians)};
}

/* Returns the point `ahead` along `facing` from `origin`, and `aside` to its right. */
static inline vec vec_local(vec origin, vec facing, float ahead, float aside)
{
    return vec_along(vec_along(origin, facing, ahead), vec_right(facing), aside);
}

static inline vec rect_centre(rect r)
{
    return (vec){r.x + r.w / 2, r.y + r.h / 2};
}

static inline rect rect_around(vec centre, float w, float h)
{
    return (rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

/* A negative `margin` shrinks. */
static inline rect rect_grow(rect r, float margin)
{
    return (rect){r.x - margin, r.y - margin, r.w + 2 * margin, r.h + 2 * margin};
}

static inline rect rect_shift(rect r, vec by)
{
    return (rect){r.x + by.x, r.y + by.y, r.w, r.h};
}

/* Each cuts a strip off one side of `room`, and a gap beside it, and returns the strip. */
static inline rect rect_cut_top(rect *room, float height, float gap)
{
    const rect strip = {room->x, room->y, room->w, height};
    room->y += height + gap;
    room->h -= height + gap;
    return strip;
}

static inline rect rect_cut_bottom(rect *room, float height, float gap)
{
    room->h -= height + gap;
    return (rect){room->x, room->y + room->h + gap, room->w, height};
}

static inline rect rect_cut_left(rect *room, float width, float gap)
{
    const rect strip = {room->x, room->y, width, room->h};
    room->x += width + gap;
    room->w -= width + gap;
    return strip;
}

static inline rect rect_cut_right(rect *room, float width, float gap)
{
    room->w -= width + gap;
    return (rect){room->x + room->w + gap, room->y, width, room->h};
}

static inline bool rect_contains(rect r, vec point)
{
    return point.x >= r.x && point.x < r.x + r.w && point.y >= r.y && point.y < r.y + r.h;
}

static inline bool rect_overlaps(rect a, rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* Scales a colour's opacity. */
static inline color color_fade(color c, float opacity)
{
    return (c & 0xFFFFFFU) | (uint32_t)((float)(c >> 24) * clamp(opacity, 0, 1)) << 24;
}

/* Mixes two colours. `weight`, out of 256, is the second's share. */
static inline color color_weigh(color from, color to, uint32_t weight)
{
    const uint32_t pairs = 0x00FF00FFU;
    const uint32_t low = (from & pairs) * (256 - weight) + (to & pairs) * weight;
    const uint32_t high = (from >> 8 & pairs) * (256 - weight) + (to >> 8 & pairs) * weight;
    return (low >> 8 & pairs) | (high & ~pairs);
}

static inline color color_mix(color from, color to, float t)
{
    return color_weigh(from, to, (uint32_t)(clamp(t, 0, 1) * 256));
}

#endif
